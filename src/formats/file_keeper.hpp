#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "formats/object_reader.hpp"

namespace fox {

// Sentences for the player.
using News = std::vector<std::string>;

// While it lasts, no other copy of the game can hold one on that folder. Making one waits for its turn.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

private:
    int descriptor_;
};

// Reads and then replaces one of the player's JSON files, with its previous good copy beside it. Whatever it could
// not read in full is copied aside before it is replaced.
class FileKeeper {
public:
    // It is given the file's version, unless that is unreadable. It says whether the file was of any use.
    using Reader = std::function<bool(ObjectReader&, std::optional<int> version)>;

    // `version` is the one that this program writes.
    FileKeeper(std::filesystem::path file, int version, News& news);

    // Says whether the last object that `read` was given is to be used. It changes nothing on the disk.
    bool read(const Reader& read);
    // These three are for after read().
    bool may_write() const { return may_write_; }
    bool found_damage() const { return !damaged_.empty(); }
    bool write(std::string_view text);

    static std::filesystem::path previous_of(const std::filesystem::path& file) { return file.string() + ".previous"; }

private:
    enum class Finding { missing, usable, damaged, forbidden };
    struct Damage {
        std::filesystem::path file;
        std::string cause;
    };

    Finding examine(const std::filesystem::path& file, const Reader& read);
    bool keep_originals(Diagnostics& diagnostics);

    std::filesystem::path file_;
    int version_;
    News& news_;
    bool may_write_ = true;
    std::vector<Damage> damaged_;

    // The file that was used, which is the previous copy if the latest is damaged.
    struct Used {
        std::filesystem::path file;
        std::string text;
        int version = 0;
        bool has_bad_values = false;
    };
    std::optional<Used> used_;
};

// Copies the file to NAME.WHY-1, or the first such name that is free or already holds the same bytes. Returns that
// name, or nothing after an error.
std::string copy_aside(const std::filesystem::path& file, std::string_view why, Diagnostics& diagnostics);

}  // namespace fox
