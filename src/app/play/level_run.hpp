#pragma once

#include "formats/level/level_bundle.hpp"
#include "game/replay/recording.hpp"
#include "game/replay/rewind_history.hpp"
#include "view/level_renderer.hpp"

namespace fox {

// A level with its assets and its renderer. This is everything that a reload replaces.
struct DrawableLevel {
    std::shared_ptr<const LevelBundle> bundle;
    std::unique_ptr<UsedAssets> assets;
    std::unique_ptr<LevelRenderer> renderer;

    // Returns nothing if the bundle is null, or if its art lacks something that the renderer needs.
    static std::optional<DrawableLevel> create(std::shared_ptr<const LevelBundle> bundle, Diagnostics& diagnostics,
                                               const Outfit& outfit = {});
};

// One run of a level: its simulation, its renderer and its recording. It needs no window and no clock.
class LevelRun {
public:
    LevelRun(DrawableLevel loaded, const RunStart& spawn);

    void tick(Input input);

    // Turns the rewind history on or off. Turning it off discards the stored states.
    void enable_history(bool enabled);
    // Goes back to the last stored state from that tick or before. The recording is cut there, and is marked as rewound
    // from then on.
    void rewind_to(int tick);
    // Rebuilds the simulation by replaying the recording. A state restored by rewinding does not continue bit for bit
    // as a replay would, and this makes the two agree.
    void replay_recording();

    // Continues in an edited version of the level, and returns whether the rules changed. If they did, the simulation
    // is rebuilt around the hero and the recording starts again there, because the old inputs would not lead to the
    // same place.
    bool apply_level_edit(DrawableLevel edited);

    const LevelBundle& bundle() const { return *loaded_.bundle; }
    const std::shared_ptr<const LevelBundle>& simulated_bundle() const { return simulated_bundle_; }
    const Simulation& simulation() const { return *simulation_; }
    LevelRenderer& renderer() const { return *loaded_.renderer; }
    bool was_rewound() const { return was_rewound_; }
    SoundList sound_loops() const { return loaded_.renderer->sound_loops(*simulation_); }
    bool is_won() const { return simulation_->state().outcome == Outcome::won; }

    // The recording and the state line both stop at the win, although the simulation continues.
    const InputRecording& recording() const { return recording_; }
    std::string last_state_line() const;

private:
    void begin(const RunStart& spawn);

    DrawableLevel loaded_;
    // The simulation points into this bundle. An edit that changes only the level's appearance does not replace it.
    std::shared_ptr<const LevelBundle> simulated_bundle_;
    std::unique_ptr<Simulation> simulation_;
    InputRecording recording_;
    std::string line_at_win_;
    std::optional<RewindHistory> history_;
    bool was_rewound_ = false;
};

}  // namespace fox
