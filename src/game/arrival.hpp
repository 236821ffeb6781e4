#pragma once

#include <optional>

#include "game/simulation.hpp"

// Chooses where the hero is put. A place is tried by playing on from it, with no button held, in a copy of the world.
// That finds every danger, whatever its kind and however it got there.
namespace fox {

// The time that the player is given to react.
inline constexpr double reaction_s = 1;
// How far to the side he may be moved from a place that is not fair.
inline constexpr double farthest_shift_m = 8;

// What happens at a start or a checkpoint.
struct Arrival {
    enum class Danger { none, hurts, kills };

    Danger danger = Danger::none;  // Within the time to react, were he put exactly there.
    std::optional<Vec2> centre;    // Where he is put. There is none if he would die everywhere near it.
};

// At the checkpoint of this progress, or at the start if it has none.
Arrival arrival_for(const Level& level, const Tuning& tuning, const Progress& progress);

// His centre as a run begins or after a death. A checkpoint with no fair place near it gives way to the start.
Vec2 respawn_centre(const Level& level, const Tuning& tuning, const Progress& progress);

// The nearest place to `centre` at which he lands and stays unhurt, in the world as `state` has it. This is for places
// that no author chose: after a rescue, after an edit, or under the editor's pointer.
std::optional<Vec2> safe_centre_near(const Level& level, const Tuning& tuning, const State& state, Vec2 centre);
// The same in a world that is built afresh with this progress.
std::optional<Vec2> safe_centre_near(const Level& level, const Tuning& tuning, const Progress& progress, Vec2 centre);

}  // namespace fox
