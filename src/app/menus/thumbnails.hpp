#pragma once

#include <filesystem>
#include <map>
#include <memory>

#include "app/profile/playable_pack.hpp"
#include "app/profile/work_queue.hpp"
#include "formats/io/temporary_folder.hpp"
#include "platform/render/cpu_canvas.hpp"

namespace fox {

// What a thumbnail shows: a level's start, or a pack's picture.
struct ThumbnailSource {
    std::filesystem::path file;                 // A level or a pack.
    std::string key;                            // This names the file and its version.
    std::shared_ptr<const PlayablePack> owner;  // This keeps a level of an archive unpacked while it is drawn.
};

// Draws the small pictures in the lists of levels, one at a time on another thread, and keeps them until the game ends.
class Thumbnails {
public:
    explicit Thumbnails(std::filesystem::path assets) : assets_(std::move(assets)) {}

    // Returns null until the picture is drawn, and for good if its file is broken.
    const Sprite* find(const ThumbnailSource& source) const;
    // Starts drawing the picture, unless it has been tried or another is being drawn.
    void request(const ThumbnailSource& source);
    // Returns whether a picture has arrived since the last call.
    bool collect();
    // Waits for the picture that is being drawn.
    void finish() { queue_.finish(); }

private:
    std::filesystem::path assets_;
    std::map<std::string, std::optional<Sprite>> pictures_;
    int drawings_ = 0;
    bool is_drawing_ = false;
    bool has_news_ = false;
    std::unique_ptr<TemporaryFolder> folder_;
    // Only the queue's thread paints on this, but only the main thread may start and stop the font library with it.
    std::unique_ptr<CpuCanvas> canvas_;
    WorkQueue queue_;  // This is last, so that its job ends before the rest is destroyed.
};

}  // namespace fox
