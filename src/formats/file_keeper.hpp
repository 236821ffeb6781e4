#pragma once

#include <filesystem>

#include "formats/object_reader.hpp"

namespace fox {

// Sentences for the player.
using News = std::vector<std::string>;

// Looks after one of the player's JSON files, with its previous good copy beside it. It never destroys one that it
// cannot read. While it lasts, no other copy of the game can have one in that folder.
class FileKeeper {
public:
    FileKeeper(std::filesystem::path file, int version, News& news);
    FileKeeper(const FileKeeper&) = delete;
    FileKeeper& operator=(const FileKeeper&) = delete;
    ~FileKeeper();

    // Says whether the last object that `read` was given is good.
    bool read(const std::function<void(ObjectReader&)>& read);
    // These two only after read().
    bool may_write() const { return may_write_; }
    bool write(std::string_view text);

private:
    enum class Finding { missing, good, damaged, forbidden };

    Finding examine(const std::filesystem::path& file, const std::function<void(ObjectReader&)>& read);
    void clear_away_drafts() const;

    std::filesystem::path file_;
    std::filesystem::path previous_;
    int version_;
    News& news_;
    int lock_;
    std::optional<std::string> good_text_;
    Diagnostics faults_;  // Of the last file that was examined.
    bool may_write_ = true;
};

// Renames it to NAME.WHY-1, or the first such name that is free. Returns that, or nothing if it could not.
std::string set_aside(const std::filesystem::path& file, std::string_view why);

}  // namespace fox
