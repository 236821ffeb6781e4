#pragma once

#include <gmock/gmock.h>

#include <fstream>

#include "editor/commands.hpp"
#include "support/trial.hpp"

namespace fox::test {

inline std::string text_in(const std::filesystem::path& file) {
    std::ifstream stream(file);
    return {std::istreambuf_iterator<char>(stream), {}};
}

// The editor but for its panels, told in an author's words.
class Editing : public testing::Test {
protected:
    using Question = OpenLevel::Question;

    OpenLevel opened(const std::filesystem::path& level) const {
        Diagnostics diagnostics;
        auto open_level = OpenLevel::open(folders, level, diagnostics);
        if (!open_level) throw std::runtime_error(diagnostics.report());
        return std::move(*open_level);
    }
    // Any editor that is running is killed.
    void open_file(const std::filesystem::path& level) {
        desk.reset();
        desk.emplace(folders,
                     Clipboard{[this] { return clipboard; }, [this](const std::string& text) { clipboard = text; }},
                     opened(level));
        wait();
    }
    void open(const std::string& json) { open_file(folder.write("level.json", json)); }
    void open(const Sketch& sketch) { open(sketch.json()); }
    // Long enough for it to look at its files.
    void wait() { desk->advance(1, true); }

    void press(std::string_view keys) {
        command_for(keys)->run(*desk);
        desk->advance(0, true);
    }
    void point_at(Vec2 at) { desk->tool().move({*(desk->pointer = at)}, false); }
    void drag(const Polyline& way, bool adds = false) {
        point_at(way.front());
        desk->tool().press({way.front(), adds});
        for (const Vec2 at : way) desk->tool().move({at, adds}, true);
        desk->tool().release({*(desk->pointer = way.back()), adds});
        desk->advance(0, true);
    }
    void click(Vec2 at) { drag({at}); }
    void place(const std::string& type, Vec2 at, Part part = Part::objects) {
        desk->place(part, type);
        click(at);
    }

    Workbench& bench() { return desk->bench(); }
    JsonText selected() { return bench().entry(*bench().selection.begin()); }
    std::string text() { return bench().manuscript.text(); }
    const Checker::Report& report() { return desk->checker.finish(bench(), desk->level.home()); }
    const Level& level() {
        if (!report().bundle) throw std::runtime_error(report().findings.front().message);
        return report().bundle->level;
    }

    Scratch folder;
    std::filesystem::path file = folder.path() / "level.json";
    EditorFolders folders{source_folder / "assets", source_folder / "levels", folder.path() / "own",
                          folder.path() / "drafts"};
    std::string clipboard;
    std::optional<Desk> desk;
};

}  // namespace fox::test
