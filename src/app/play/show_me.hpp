#pragma once

#include "app/play/fixed_timestep.hpp"
#include "app/play/level_run.hpp"

namespace fox {

// Notices a place where the player keeps dying.
class DeathTracker {
public:
    // Call this after each tick. Returns whether a death on this tick has created a trouble spot.
    bool update(const Simulation& simulation);
    // Returns the last safe ground before the repeated deaths, as long as the hero has reached no other checkpoint.
    std::optional<Vec2> trouble_spot(const GameState& state) const;

private:
    std::vector<Vec2> places_;  // The last safe ground before each death since the last checkpoint.
    EntityId checkpoint_ = no_entity;
};

// Replays part of the level's stored run in a simulation of its own, for the pause menu's "Show me".
class ShowMeReplay {
public:
    // The replay runs from just before `place` to the next checkpoint. In a boss fight, it shows the phase that the
    // player has reached.
    ShowMeReplay(DrawableLevel loaded, const InputRecording& recording, Vec2 place, const AttemptProgress& progress);

    void advance(double frame_s);
    bool is_over() const { return run_.simulation().state().tick >= last_tick_; }
    const LevelRun& run() const { return run_; }
    double interpolation() const { return timestep_.interpolation(); }

private:
    void tick();

    LevelRun run_;
    InputPlayback playback_;
    FixedTimestep timestep_;
    int last_tick_ = 0;
};

}  // namespace fox
