#include "app/menus/shelves.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/own_levels.hpp"
#include "formats/asset_files.hpp"
#include "formats/level_summary.hpp"
#include "view/wording.hpp"

namespace fox {
namespace {

std::vector<Row> lab_rows(Lobby& lobby, const std::filesystem::path& folder) {
    std::vector<Row> rows;
    for (const std::string& name : file_names_in(folder, ".json")) {
        const ToLevel way{.file = folder / (name + ".json"), .shelf = Shelf::lab};
        rows.push_back({{summary_of(way.file).name}, name + ".json", [&lobby, way] { lobby.destination = way; }});
    }
    return rows;
}

void label_record(Profile& profile, const OwnLevel& level) {
    const LevelRecord& record = profile.save().record_of(level.key);
    if (record.file != level.name_in_save || record.id != level.summary.id)
        profile.change_save([level](Save& save) { level.label_record(save); });
}

std::vector<Row> own_rows(Lobby& lobby, const std::filesystem::path& folder) {
    std::vector<Row> rows;
    for (const OwnLevel& level : own_levels_in(folder, lobby.profile.save())) {
        if (lobby.profile.save().levels.contains(level.key)) label_record(lobby.profile, level);
        Row row{{level.summary.name}, level.file.filename().string(), [&lobby, level] {
                    label_record(lobby.profile, level);
                    lobby.destination = ToLevel{.file = level.file, .key = level.key, .shelf = Shelf::own};
                }};
        const BestTimes times = lobby.standing_in(level.file, level.key).times;
        if (const auto best = times.current ? times.current : times.earlier) {
            row.line.value = (times.current ? "" : "earlier ") + clock_text(best->ticks);
            row.line.icon = best->is_assisted ? Icon::assist : Icon::clock;
        }
        rows.push_back(std::move(row));
    }
    return rows;
}

}  // namespace

void open_shelf(Lobby& lobby, Shelf shelf, const std::filesystem::path& last) {
    const bool is_lab = shelf == Shelf::lab;
    const std::filesystem::path folder = is_lab ? lobby.data.levels() / "lab" : lobby.profile.folders().own_levels();
    std::error_code ignored;
    if (!is_lab) std::filesystem::create_directories(folder, ignored);

    Page page{
        {.board = MenuPicture::Board::wide,
         .title = is_lab ? "The lab" : "Your levels",
         .subtitle =
             is_lab ? with_key_names(
                          "Rooms to try things in. Tab goes to the next, {rewind} rewinds, and F1 shows the physics.",
                          lobby.key_names())
                    : fmt::format("Put them in {}, or drop one on the window.", shown_path(folder))}};
    page.rows = is_lab ? lab_rows(lobby, folder) : own_rows(lobby, folder);
    const auto last_row = std::ranges::find(page.rows, last.filename().string(), &Row::help);
    const int focus = last_row == page.rows.end() ? 0 : static_cast<int>(last_row - page.rows.begin());
    if (!is_lab)
        page.add(
            "Make a new level", [&lobby] { lobby.destination = ToEditor{}; },
            "The editor needs a mouse and a keyboard. F2 opens any level in it.");
    page.add("Back", [&lobby] { lobby.menus.close(); });
    lobby.menus.open([page] { return page; }, focus);
}

}  // namespace fox
