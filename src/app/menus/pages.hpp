#pragma once

#include "app/app_context.hpp"
#include "app/menus/menu_stack.hpp"
#include "game/progress/save_data.hpp"

namespace fox {

// The menu pages that are defined outside the screens that open them.

MenuPageFactory options_page(AppContext& app);
// If `skip` is given, the page offers to skip the level.
MenuPageFactory assists_page(AppContext& app, std::function<void()> skip = {});

MenuPageFactory second_assists_page(AppContext& app);

MenuPageFactory controls_page(AppContext& app, int player = 0);

// Returns the page on which a second player joins, leaves and has her options.
MenuPageFactory two_players_page(AppContext& app);
// These two return sentences for the second player, with the names of her own controls.
std::string how_to_join(const AppContext& app);
std::string second_players_help(const AppContext& app);

MenuPageFactory saves_page(AppContext& app);
// Reads a .foxsave file, and asks whether to take its saves and settings.
void offer_to_import(AppContext& app, const std::filesystem::path& backup);

// Opens the list of the lab's rooms or of the custom levels, with the focus on the level `last`.
void open_level_list(AppContext& app, LevelList list, const std::filesystem::path& last = {});
// Opens the list of one folder of the custom levels, and over it the lists of the subfolders that lead to `last`.
void open_folder_list(AppContext& app, const std::filesystem::path& folder, const std::filesystem::path& last = {});
void open_pack_list(AppContext& app, const std::shared_ptr<const PlayablePack>& pack, int focus);

// Opens the shop, where gems buy scarves and trails.
void open_shop(AppContext& app);

// Returns the page that shows a won level's medals, and starts it as a time trial.
MenuPage time_trial_page(AppContext& app, const PlaceInPack& place, const AppContext::RecordStatus& status);

}  // namespace fox
