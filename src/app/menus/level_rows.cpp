#include "app/menus/level_rows.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/menus/pages.hpp"
#include "app/profile/custom_levels.hpp"
#include "app/profile/level_folder.hpp"
#include "formats/player/player_files.hpp"
#include "view/drawing/text_format.hpp"

namespace fox {
namespace {

namespace fs = std::filesystem;

std::string count_text(size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

ThumbnailSource thumbnail_of(const FoundFile& file) {
    return {file.path, fmt::format("{} {}", file.path.string(), file.stamp)};
}

// Returns a level's name with what the player has achieved in it.
MenuLine line_of_level(AppContext& app, const fs::path& file, const std::string& key, const LevelSummary& summary) {
    MenuLine line{.label = summary.name, .has_picture = true};
    const BestTimes times = app.record_status(file, key).times;
    const LevelAchievements& record = app.profile.save().record_of(key);
    const Medal medal = record.medal_with(times, summary.medals);
    if (const auto best = times.current ? times.current : times.earlier) {
        const bool beats_par = times.current && best->ticks <= summary.par_ticks;
        line.value = (times.current ? "" : "earlier ") + clock_text(best->ticks);
        line.icon = best->is_assisted      ? Icon::assist
                    : medal != Medal::none ? icon_of(medal)
                    : beats_par            ? Icon::tick
                                           : Icon::clock;
    }
    const auto add_detail = [&](const std::string& text) { line.detail += (line.detail.empty() ? "" : ", ") + text; };
    if (summary.needs_two_players) add_detail("needs two players");
    if (times.for_two) add_detail(clock_text(times.for_two->ticks) + " for two");
    if (record.is_skipped) add_detail("skipped");
    if (!summary.leaves.empty())
        add_detail(fmt::format("{} of {} golden {}", count_found(record.leaves, summary.leaves), summary.leaves.size(),
                               summary.leaves.size() == 1 ? "leaf" : "leaves"));
    if (summary.gems > 0)
        add_detail(fmt::format("{} of {}", std::min(record.gems, summary.gems), count_text(summary.gems, "gem")));
    if (const Medal next = summary.medals.next_after(medal); next != Medal::none)
        add_detail(fmt::format("{} at {}", name_of(next), target_text(summary.medals.ticks_for(next))));
    if (summary.par_ticks > 0 && !summary.medals.exist()) add_detail("par " + par_text(summary.par_ticks));
    if (record.is_won && summary.has_secret_exit)
        add_detail(record.found_secret_exit ? "secret exit found" : "secret exit not found");
    return line;
}

MenuRow row_of_level(AppContext& app, const CustomLevel& level) {
    return {line_of_level(app, level.file, level.save_key, level.summary), level.file.filename().string(),
            [&app, level] { app.play_custom_level(level); }};
}

MenuRow row_of_pack(AppContext& app, const fs::path& path) {
    MenuRow row{{.label = file_name_to_utf8(path.filename().string()), .has_picture = true},
                path.filename().string(),
                [&app, path] { app.screen_request = OpenPackRequest{path}; }};
    Diagnostics diagnostics;
    const auto pack = peek_at_pack(path, diagnostics);
    if (!pack) {
        row.line.detail = "This pack cannot be opened";
        row.help = first_message(diagnostics, Severity::error);
        return row;
    }
    const auto won = std::ranges::count_if(pack->levels, [&](const PackLevel& level) {
        return app.profile.save().record_of(save_key_in(*pack, level)).is_won;
    });
    if (!pack->name.empty()) row.line.label = pack->name;
    row.line.detail = fmt::format("A pack of {}{}", count_text(pack->levels.size(), "level"),
                                  pack->author.empty() ? "" : ", by " + pack->author);
    if (won > 0) row.line.value = fmt::format("{} of {} won", won, pack->levels.size());
    if (won == std::ssize(pack->levels)) row.line.icon = Icon::tick;
    return row;
}

MenuRow row_of_subfolder(AppContext& app, const fs::path& folder, const std::vector<FoundFile>& found) {
    size_t levels = 0;
    size_t packs = 0;
    for (const FoundFile& file : found) {
        if (file.path.string().starts_with((folder / "").string())) ++(file.is_a_pack ? packs : levels);
    }
    const std::string contents = (levels > 0 ? count_text(levels, "level") : "") +
                                 (levels > 0 && packs > 0 ? " and " : "") +
                                 (packs > 0 ? count_text(packs, "pack") : "");
    return {{.label = file_name_to_utf8(folder.filename().string()),
             .detail = "A folder of " + contents,
             .has_picture = true},
            shown_path(folder),
            [&app, folder] { open_folder_list(app, folder); }};
}

}  // namespace

LevelListRows rows_of_folder(AppContext& app, const fs::path& folder) {
    const fs::path top = app.profile.folders().custom_levels();
    const std::vector<FoundFile> found = scan_level_folder(top);
    const std::vector<CustomLevel> levels = custom_levels_in(top, found, app.profile.save());
    for (const CustomLevel& level : levels) {
        if (app.profile.save().levels.contains(level.save_key)) level.label_record(app.profile);
    }
    LevelListRows rows;
    for (const FoundFile& file : found) {
        const fs::path within = file.path.lexically_relative(folder);
        const fs::path child = folder / *within.begin();
        if (*within.begin() == ".." || (!rows.empty() && rows.back().path == child)) continue;
        MenuRow row = child != file.path ? row_of_subfolder(app, child, found)
                      : file.is_a_pack   ? row_of_pack(app, child)
                                         : row_of_level(app, *std::ranges::find(levels, child, &CustomLevel::file));
        rows.push_back({std::move(row), child, thumbnail_of(file)});
    }
    return rows;
}

LevelListRows rows_of_pack(AppContext& app, const std::shared_ptr<const PlayablePack>& pack) {
    const OpenPack& files = pack->files();
    LevelListRows rows;
    for (int index = 0; index < std::ssize(pack->entries()); ++index) {
        const PlayablePack::Entry& entry = pack->entries()[index];
        MenuRow row{line_of_level(app, entry.file, entry.save_key, entry.summary)};
        if (pack->is_open(index, app.profile.save())) {
            row.choose = [&app, pack, index] { app.screen_request = PlayLevelRequest::in(pack, index); };
        } else {
            row.line.icon = Icon::lock;
            row.line.detail = pack->how_to_open(index, app.profile.save());
        }
        const std::string key = fmt::format("{} {}", files.with_shown_paths(entry.file.string()),
                                            stamp_of_file(files.unpacked ? files.source : entry.file));
        rows.push_back({std::move(row), entry.file, {entry.file, key, pack}});
    }
    return rows;
}

}  // namespace fox
