#pragma once

#include <gmock/gmock.h>

#include <fstream>

#include "editor/commands.hpp"
#include "support/test_run.hpp"

namespace fox::test {

inline std::string text_in(const std::filesystem::path& file) {
    std::ifstream stream(file);
    return {std::istreambuf_iterator<char>(stream), {}};
}

// Drives the editor, without its panels, through the actions that an author would take.
class EditorFixture : public testing::Test {
protected:
    using Question = LevelFileController::Question;

    LevelFileController open_controller(const std::filesystem::path& level) const {
        Diagnostics diagnostics;
        auto controller = LevelFileController::open(folders, level, diagnostics);
        if (!controller) throw std::runtime_error(diagnostics.report());
        return std::move(*controller);
    }
    // Starts a new editor. Any running one ends without saving, as if it were killed.
    void open_file(const std::filesystem::path& level) {
        editor.reset();
        editor.emplace(folders,
                       Clipboard{[this] { return clipboard; }, [this](const std::string& text) { clipboard = text; }},
                       open_controller(level));
        wait();
    }
    void open(const std::string& json) { open_file(folder.write("level.json", json)); }
    void open(const TestLevel& test_level) { open(test_level.json()); }
    // Advances far enough for the editor to poll its files.
    void wait() { editor->advance(1, true); }

    void press(std::string_view keys) {
        command_for(keys)->run(*editor);
        editor->advance(0, true);
    }
    void choose(std::string_view name) {
        const auto is_named = [&](const EditorMenuCommand& command) {
            return command.name != nullptr && command.name == name;
        };
        std::ranges::find_if(all_commands(), is_named)->run(*editor);
        editor->advance(0, true);
    }
    void point_at(Vec2 at) { editor->tool().move({*(editor->pointer = at)}, false); }
    void drag(const Polyline& points, bool adds = false) {
        point_at(points.front());
        editor->tool().press({points.front(), adds});
        for (const Vec2 at : points) editor->tool().move({at, adds}, true);
        editor->tool().release({*(editor->pointer = points.back()), adds});
        editor->advance(0, true);
    }
    void click(Vec2 at) { drag({at}); }
    void place(const std::string& type, Vec2 at, LevelSection section = LevelSection::objects) {
        editor->use_place_tool(section, type);
        click(at);
    }

    EditSession& session() { return editor->session(); }
    static LevelEntryRef nth_object(int index) { return {LevelSection::objects, index}; }
    const Level& shown() { return session().preview().level(); }
    EditableJson selected() { return session().entry(*session().selection.begin()); }
    std::string text() { return session().document.text(); }
    const BackgroundChecker::Report& report() {
        return editor->checker.finish(session(), editor->level.file_or_default());
    }
    const Level& level() {
        if (!report().bundle) throw std::runtime_error(report().findings.front().message);
        return report().bundle->level;
    }

    TempFolder folder;
    std::filesystem::path file = folder.path() / "level.json";
    EditorFolders folders{source_folder / "assets", source_folder / "levels", folder.path() / "own",
                          folder.path() / "drafts"};
    std::string clipboard;
    std::optional<EditorState> editor;
};

}  // namespace fox::test
