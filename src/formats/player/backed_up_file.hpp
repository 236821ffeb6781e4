#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "formats/json/json_object_reader.hpp"

namespace fox {

// Whole sentences to show to the player.
using PlayerMessages = std::vector<std::string>;

// Reads and then replaces one of the player's JSON files, and keeps the previous good copy beside it. A file that could
// not be read in full is backed up before it is replaced.
class BackedUpFile {
public:
    // Reads the file's fields, and returns whether the file was usable. `version` is empty if it could not be read.
    using Reader = std::function<bool(JsonObjectReader&, std::optional<int> version)>;

    // `version` is the version of the format that this program writes.
    BackedUpFile(std::filesystem::path file, int version, PlayerMessages& messages);

    // Calls `read` on the file, and on the previous copy if the file is damaged. Returns whether the result of the last
    // call should be used. Nothing on the disk is changed.
    bool read(const Reader& read);
    // Call read() before any of these three methods.
    bool may_write() const { return may_write_; }
    bool found_damage() const { return !damaged_.empty(); }
    bool write(std::string_view text);

    static std::filesystem::path previous_copy_path(const std::filesystem::path& file) {
        return file.string() + ".previous";
    }

private:
    // A forbidden file is unreadable or comes from a later version, and must not be replaced.
    enum class FileStatus { missing, usable, damaged, forbidden };
    struct Damage {
        std::filesystem::path file;
        std::string cause;
    };

    FileStatus examine(const std::filesystem::path& file, const Reader& read);
    bool back_up_originals(Diagnostics& diagnostics);

    std::filesystem::path file_;
    int version_;
    PlayerMessages& messages_;
    bool may_write_ = true;
    std::vector<Damage> damaged_;

    // The file that was loaded. It is the previous copy if the latest one is damaged.
    struct LoadedFile {
        std::filesystem::path file;
        std::string text;
        int version = 0;
        bool has_bad_values = false;
    };
    std::optional<LoadedFile> loaded_;
};

// Copies the file to NAME.WHY-N, with the lowest N for which that name is free or already holds the same bytes. Returns
// that name, or an empty string after an error.
std::string make_backup(const std::filesystem::path& file, std::string_view why, Diagnostics& diagnostics);

}  // namespace fox
