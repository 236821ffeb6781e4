#pragma once

#include <map>

#include "app/profile/work_queue.hpp"
#include "formats/player/backed_up_file.hpp"

namespace fox {

// Reads and writes the files of the player's best runs. Writes go through the work queue, and a change can be read back
// before it reaches the disk.
class GhostStore {
public:
    GhostStore(WorkQueue& queue, PlayerMessages& messages) : queue_(queue), messages_(messages) {}

    bool exists(const std::filesystem::path& file) const;
    std::optional<SourceText> read(const std::filesystem::path& file, Diagnostics& diagnostics) const;

    void write(const std::filesystem::path& file, std::string text);
    // Moves the file to NAME.outdated-1. The message that tells the player so begins with the sentence `why`.
    void set_aside(const std::filesystem::path& file, std::string why);
    // Treats a folder's files as deleted until the jobs that are already queued are done.
    void hide_all_in(const std::filesystem::path& folder);
    // Queues again the writes that failed.
    void retry();

private:
    struct Change {
        std::optional<std::string> text;  // This is empty if the file is to be removed.
        int number = 0;
        bool has_failed = false;
    };
    // Records a change and queues `job` to carry it out. The job returns whether it succeeded.
    void change(const std::filesystem::path& file, std::optional<std::string> text,
                std::function<bool(PlayerMessages&)> job);

    WorkQueue& queue_;
    PlayerMessages& messages_;
    std::map<std::filesystem::path, Change> unwritten_;
    int changes_ = 0;
};

}  // namespace fox
