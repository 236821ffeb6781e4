#pragma once

#include <map>

#include "app/work_queue.hpp"
#include "formats/file_keeper.hpp"

namespace fox {

// The files of the player's own ghosts. The queue writes them, and a change can be read back before it has.
class BestRuns {
public:
    BestRuns(WorkQueue& queue, News& news) : queue_(queue), news_(news) {}

    bool exists(const std::filesystem::path& file) const;
    std::optional<SourceText> read(const std::filesystem::path& file, Diagnostics& diagnostics) const;

    void write(const std::filesystem::path& file, std::string text);
    // Moves it to NAME.outdated-1, and tells the player so after the sentence `why`.
    void set_aside(const std::filesystem::path& file, std::string why);
    // Treats a folder's files as gone until the jobs that are queued by now are done.
    void hide_all_in(const std::filesystem::path& folder);
    // Queues again the writes that failed.
    void retry();

private:
    struct Change {
        std::optional<std::string> text;  // Nothing if the file is to go.
        int number = 0;
        bool has_failed = false;
    };
    // `job` says whether it worked.
    void change(const std::filesystem::path& file, std::optional<std::string> text, std::function<bool(News&)> job);

    WorkQueue& queue_;
    News& news_;
    std::map<std::filesystem::path, Change> unwritten_;
    int changes_ = 0;
};

}  // namespace fox
