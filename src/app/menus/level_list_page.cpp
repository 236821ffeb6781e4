#include <fmt/format.h>

#include <algorithm>

#include "app/menus/pages.hpp"
#include "app/profile/custom_levels.hpp"
#include "formats/art/asset_lookup.hpp"
#include "formats/level/level_summary.hpp"
#include "view/drawing/text_format.hpp"

namespace fox {
namespace {

std::vector<MenuRow> lab_rows(AppContext& app, const std::filesystem::path& folder) {
    std::vector<MenuRow> rows;
    for (const std::string& name : file_names_in(folder, ".json")) {
        const PlayLevelRequest request{.file = folder / (name + ".json"), .list = LevelList::lab};
        rows.push_back({{load_level_summary(request.file).name}, name + ".json", [&app, request] {
                            app.screen_request = request;
                        }});
    }
    return rows;
}

void label_record(PlayerProfile& profile, const CustomLevel& level) {
    const LevelAchievements& record = profile.save().record_of(level.save_key);
    if (record.file != level.name_in_save || record.id != level.summary.id)
        profile.change_save([level](SaveData& save) { level.label_record(save); });
}

std::vector<MenuRow> custom_rows(AppContext& app, const std::filesystem::path& folder) {
    std::vector<MenuRow> rows;
    for (const CustomLevel& level : custom_levels_in(folder, app.profile.save())) {
        if (app.profile.save().levels.contains(level.save_key)) label_record(app.profile, level);
        MenuRow row{{level.summary.name}, level.file.filename().string(), [&app, level] {
                        label_record(app.profile, level);
                        app.screen_request =
                            PlayLevelRequest{.file = level.file, .save_key = level.save_key, .list = LevelList::custom};
                    }};
        const BestTimes times = app.record_status(level.file, level.save_key).times;
        if (const auto best = times.current ? times.current : times.earlier) {
            row.line.value = (times.current ? "" : "earlier ") + clock_text(best->ticks);
            row.line.icon = best->is_assisted ? Icon::assist : Icon::clock;
        }
        rows.push_back(std::move(row));
    }
    return rows;
}

}  // namespace

void open_level_list(AppContext& app, LevelList list, const std::filesystem::path& last) {
    const bool is_lab = list == LevelList::lab;
    const std::filesystem::path folder = is_lab ? app.data.levels() / "lab" : app.profile.folders().custom_levels();
    std::error_code ignored;
    if (!is_lab) std::filesystem::create_directories(folder, ignored);

    MenuPage page{
        {.board = MenuViewModel::Board::wide,
         .title = is_lab ? "The lab" : "Your levels",
         .subtitle =
             is_lab ? with_key_names(
                          "Rooms to try things in. Tab goes to the next, {rewind} rewinds, and F1 shows the physics.",
                          app.key_names())
                    : fmt::format("Put them in {}, or drop one on the window.", shown_path(folder))}};
    page.rows = is_lab ? lab_rows(app, folder) : custom_rows(app, folder);
    const auto last_row = std::ranges::find(page.rows, last.filename().string(), &MenuRow::help);
    const int focus = last_row == page.rows.end() ? 0 : static_cast<int>(last_row - page.rows.begin());
    if (!is_lab)
        page.add(
            "Make a new level", [&app] { app.screen_request = OpenEditor{}; },
            "The editor needs a mouse and a keyboard. F2 opens any level in it.");
    page.add("Back", [&app] { app.menus.close(); });
    app.menus.open([page] { return page; }, focus);
}

}  // namespace fox
