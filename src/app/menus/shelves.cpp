#include "app/menus/shelves.hpp"

#include <fmt/core.h>

#include "formats/asset_files.hpp"
#include "formats/encoding.hpp"
#include "formats/level_summary.hpp"
#include "view/wording.hpp"

namespace fox {
namespace {

Row row_for(Lobby& lobby, const ToLevel& level) {
    Row row{
        {summary_of(level.file).name}, level.file.filename().string(), [&lobby, level] { lobby.destination = level; }};
    if (const auto best = lobby.profile.save().record_of(level.key).best) {
        row.line.value = clock_text(best->ticks);
        row.line.icon = best->is_assisted ? Icon::assist : Icon::clock;
    }
    return row;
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
    int focus = 0;
    for (const std::string& name : file_names_in(folder, ".json")) {
        const ToLevel level{.file = folder / (name + ".json"),
                            .key = is_lab ? "" : "own/" + to_utf8(name).value_or(""),
                            .shelf = shelf};
        if (level.file.filename() == last.filename()) focus = static_cast<int>(page.rows.size());
        page.rows.push_back(row_for(lobby, level));
    }
    if (!is_lab)
        page.add(
            "Make a new level", [&lobby] { lobby.destination = ToEditor{}; },
            "The editor needs a mouse and a keyboard. F2 opens any level in it.");
    page.add("Back", [&lobby] { lobby.menus.close(); });
    lobby.menus.open([page] { return page; }, focus);
}

}  // namespace fox
