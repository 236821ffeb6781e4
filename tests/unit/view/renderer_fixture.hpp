#pragma once

#include "app/play/level_run.hpp"
#include "support/test_run.hpp"

namespace fox::test {

// A run of a test level, with its renderer.
struct RendererFixture {
    explicit RendererFixture(const TestLevel& level)
        : run(DrawableLevel::create(
                  load_bundle(folder.write("a.json", level.json()), source_folder / "assets", diagnostics), diagnostics)
                  .value(),
              {}) {}

    // Holds the input for some ticks, and returns the sound cues with this name that were played.
    SoundList play(int ticks, Input input, std::string_view sound) {
        for (int tick = 0; tick < ticks; ++tick) run.tick(input);
        SoundList cues = run.renderer().take_sounds();
        std::erase_if(cues, [&](const SoundCue& cue) { return cue.name != sound; });
        return cues;
    }

    TempFolder folder;
    Diagnostics diagnostics;
    LevelRun run;
};

}  // namespace fox::test
