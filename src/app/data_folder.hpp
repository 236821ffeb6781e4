#pragma once

#include <filesystem>

namespace fox {

// The folder of the game's shipped files: $TUMBLEFOX_DATA, `data` beside the program, or else the installed folder.
class DataFolder {
public:
    explicit DataFolder(std::filesystem::path root) : root_(std::move(root)) {}
    static DataFolder find();

    std::filesystem::path assets() const;
    std::filesystem::path font() const { return root_ / "fonts" / "Comfortaa-Bold.ttf"; }
    std::filesystem::path levels() const;  // This folder is the campaign's pack.
    std::filesystem::path levels_for_two() const { return levels() / "together"; }  // This is a pack too.
    std::filesystem::path first_level() const;

private:
    std::filesystem::path root_;
};

}  // namespace fox
