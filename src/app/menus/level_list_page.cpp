#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "app/menus/level_rows.hpp"
#include "app/menus/pages.hpp"
#include "app/profile/level_folder.hpp"
#include "formats/art/asset_lookup.hpp"
#include "formats/level/level_summary.hpp"
#include "formats/player/player_files.hpp"
#include "platform/os/browser.hpp"
#include "view/drawing/text_format.hpp"

namespace fox {
namespace {

namespace fs = std::filesystem;

constexpr double rescan_every_s = 1;

// An open list of levels. It fills in the pictures as they are drawn, and notices when the player's files change.
class LiveLevelList {
public:
    // If `folder` is empty, the rows never change.
    LiveLevelList(AppContext& app, MenuViewModel heading, fs::path folder, LevelListRows rows)
        : app_(app), heading_(std::move(heading)), folder_(std::move(folder)), rows_(std::move(rows)) {
        heading_.board = MenuViewModel::Board::wide;
        if (!folder_.empty()) rescan();
    }

    MenuPage page() const {
        MenuPage page{heading_};
        for (const LevelListRow& row : rows_) {
            page.rows.push_back(row.row);
            page.rows.back().line.picture = app_.thumbnails.find(row.thumbnail);
        }
        if (folder_ == app_.profile.folders().custom_levels())
            page.add(
                "Make a new level", [&app = app_] { app.screen_request = OpenEditor{}; },
                "The editor needs a mouse and a keyboard. F2 opens any level in it.");
        if (browser::is_present && !folder_.empty())
            page.add("Open a file", browser::choose_file, "Choose a level or a pack.");
        page.add("Back", [&app = app_] { app.menus.close(); });
        return page;
    }

    std::optional<int> index_of(const fs::path& path) const {
        const auto found = std::ranges::find(rows_, path, &LevelListRow::path);
        return found == rows_.end() ? std::nullopt : std::optional(static_cast<int>(found - rows_.begin()));
    }

    bool update(double seconds, MenuStack::Position& position) {
        constexpr int most_rows_shown = 8;
        const bool has_a_new_picture = app_.thumbnails.collect();
        const int end = std::min(position.first_shown + most_rows_shown, static_cast<int>(rows_.size()));
        for (int index = position.first_shown; index < end; ++index) app_.thumbnails.request(rows_[index].thumbnail);
        until_rescan_s_ -= seconds;
        if (folder_.empty() || until_rescan_s_ > 0) return has_a_new_picture;

        // The focus stays on its row, so that a file that arrives cannot take a press that was meant for another.
        const int past_the_end = position.focus - static_cast<int>(rows_.size());
        const fs::path focused = past_the_end < 0 ? rows_[position.focus].path : "";
        if (!rescan()) return has_a_new_picture;
        position.focus = past_the_end < 0 ? index_of(focused).value_or(position.focus)
                                          : static_cast<int>(rows_.size()) + past_the_end;
        return true;
    }

private:
    bool rescan() {
        until_rescan_s_ = rescan_every_s;
        std::vector<FoundFile> found = scan_level_folder(app_.profile.folders().custom_levels());
        if (found == found_) return false;
        found_ = std::move(found);
        rows_ = rows_of_folder(app_, folder_);
        return true;
    }

    AppContext& app_;
    MenuViewModel heading_;
    fs::path folder_;
    LevelListRows rows_;
    std::vector<FoundFile> found_;
    double until_rescan_s_ = 0;
};

void show_list(AppContext& app, const std::shared_ptr<LiveLevelList>& list, int focus) {
    app.menus.open([list] { return list->page(); }, focus,
                   [list](double seconds, MenuStack::Position& position) { return list->update(seconds, position); });
}

void open_lab_list(AppContext& app, const fs::path& last) {
    const fs::path folder = app.data.levels() / "lab";
    MenuPage page{{.board = MenuViewModel::Board::wide,
                   .title = "The lab",
                   .subtitle = with_key_names(
                       "Rooms to try things in. Tab goes to the next, {rewind} rewinds, and F1 shows the physics.",
                       app.key_names())}};
    int focus = 0;
    for (const std::string& name : file_names_in(folder, ".json")) {
        const PlayLevelRequest request{.file = folder / (name + ".json"), .list = LevelList::lab};
        if (request.file.filename() == last.filename()) focus = static_cast<int>(page.rows.size());
        page.add(
            load_level_summary(request.file).name, [&app, request] { app.screen_request = request; }, name + ".json");
    }
    page.add("Back", [&app] { app.menus.close(); });
    app.menus.open([page] { return page; }, focus);
}

}  // namespace

void open_folder_list(AppContext& app, const fs::path& folder, const fs::path& last) {
    const bool is_top = folder == app.profile.folders().custom_levels();
    const auto list = std::make_shared<LiveLevelList>(
        app,
        MenuViewModel{.title = is_top ? "Your levels" : file_name_to_utf8(folder.filename().string()),
                      .subtitle = browser::is_present
                                      ? "Drop a level or a pack on the page."
                                      : fmt::format("Put levels and packs in {}, or drop one on the window.",
                                                    shown_path(folder))},
        folder, LevelListRows{});
    std::error_code ignored;
    fs::path within = last.lexically_relative(folder);
    if (within.empty() || *within.begin() == "..") within = fs::relative(last, folder, ignored);
    const fs::path child = within.empty() ? within : folder / *within.begin();
    const auto focus = list->index_of(child);
    show_list(app, list, focus.value_or(0));
    if (focus && within.has_parent_path() && !names_a_pack(child)) open_folder_list(app, child, last);
}

void open_pack_list(AppContext& app, const std::shared_ptr<const PlayablePack>& pack, int focus) {
    const Pack& manifest = pack->files().manifest;
    const MenuViewModel heading{.title = manifest.name,
                                .subtitle = manifest.author.empty() ? "" : "by " + manifest.author};
    show_list(app, std::make_shared<LiveLevelList>(app, heading, "", rows_of_pack(app, pack)), focus);
}

void open_level_list(AppContext& app, LevelList list, const fs::path& last) {
    if (list == LevelList::lab) return open_lab_list(app, last);
    std::error_code ignored;
    fs::create_directories(app.profile.folders().custom_levels(), ignored);
    open_folder_list(app, app.profile.folders().custom_levels(), last);
}

}  // namespace fox
