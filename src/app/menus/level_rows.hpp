#pragma once

#include "app/app_context.hpp"

// The rows of the lists of levels, and the page that shows such rows with their pictures.
namespace fox {

// A row for a level, a pack or a folder.
struct LevelListRow {
    MenuRow row;
    std::filesystem::path path;  // This is empty for a row that stands for no file, such as Back.
    ThumbnailSource thumbnail;
};

using LevelListRows = std::vector<LevelListRow>;

// Returns the rows for the levels, packs and subfolders in one folder of the player's levels.
LevelListRows rows_of_folder(AppContext& app, const std::filesystem::path& folder);

LevelListRows rows_of_pack(AppContext& app, const std::shared_ptr<const PlayablePack>& pack);

}  // namespace fox
