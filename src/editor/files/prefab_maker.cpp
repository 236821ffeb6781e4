#include "editor/files/prefab_maker.hpp"

#include "editor/document/links.hpp"
#include "formats/io/file_io.hpp"
#include "formats/level/prefab_editing.hpp"
#include "formats/pack/pack.hpp"

namespace fox {
namespace {

ChosenEntries chosen_entries(const EditSession& session) {
    const auto texts_in = [&](LevelSection section) {
        std::vector<std::string> texts;
        for (const LevelEntryRef ref : session.selection) {
            if (ref.section == section) texts.push_back(session.document.json(ref));
        }
        return texts;
    };
    return {texts_in(LevelSection::terrain), texts_in(LevelSection::objects), texts_in(LevelSection::props),
            texts_in(LevelSection::cameras), texts_in(LevelSection::prefabs)};
}

// The origin is in the middle, so that a placing flips where it stands. It is level with the lowest foot, so that a
// placing snaps to the ground as its objects would.
Vec2 origin_of_selection(const EditSession& session) {
    Bounds all;
    Bounds feet;
    for (const LevelEntryRef ref : session.selection) {
        if (session.entry_index()[ref].layer != nullptr) continue;
        all = all.with(session.entry_index()[ref].bounds);
        if (const auto foot = session.entry(ref).point("at")) feet = feet.with(*foot);
    }
    if (all.empty()) return session.camera.centre();
    return {std::round(all.centre().x * 4) / 4, feet.empty() ? all.min.y : feet.min.y};
}

bool selection_uses_prefab(const EditSession& session, const std::filesystem::path& file_name) {
    return std::ranges::any_of(session.selection, [&](LevelEntryRef ref) {
        if (ref.section != LevelSection::prefabs) return false;
        const PrefabEntries prefab(session.entry_index()[ref].type, session.level_folder());
        return std::ranges::count(prefab.entries.placings(), file_name, &Placing::file) > 0;
    });
}

}  // namespace

std::filesystem::path prefab_path(const EditSession& session, const std::string& name) {
    if (name.empty() || name.starts_with('.') || name.find_first_of("/\\:") != std::string::npos) return {};
    return session.level_folder() / (name.ends_with(prefab_ending) ? name : name + std::string(prefab_ending));
}

std::optional<std::string> make_prefab_of_selection(EditSession& session, const std::string& name) {
    session.selection.erase(level_entry);
    const std::filesystem::path file = prefab_path(session, name);
    if (session.selection.empty()) return "Select what the prefab should hold first.";
    if (file.empty()) return "A prefab's name cannot be empty, begin with a full stop, or have /, \\ or : in it.";
    if (selection_uses_prefab(session, file.filename())) return "A prefab cannot hold itself. Choose another name.";
    const std::string stem = id_from_name(short_type(LevelSection::prefabs, file.filename().string())).substr(0, 40);
    const std::string id = session.entry_index().unused_id(stem);
    const MadePrefab made = make_prefab(chosen_entries(session), origin_of_selection(session), file.filename(), id);
    std::error_code ignored;
    std::filesystem::create_directories(file.parent_path(), ignored);
    if (Diagnostics diagnostics; !write_file(file, made.file_text, diagnostics))
        return first_message(diagnostics, Severity::error);

    Renamings moved_inside;
    for (const LevelEntryRef ref : std::set(session.selection)) {
        if (const std::string old = link_name(ref.section, session.entry_index()[ref].id); !old.empty())
            moved_inside[old] = link_name(LevelSection::prefabs, id).append(old);
        session.document.set(ref, "");
    }
    session.reload_assets();
    relink_all(session, moved_inside);
    session.selection = {session.document.add(LevelSection::prefabs, made.placing)};
    return std::nullopt;
}

}  // namespace fox
