#pragma once

#include <optional>

#include "game/sim/simulation.hpp"

// Chooses where the hero spawns. A position is tested by simulating a copy of the world with no button held. That finds
// every danger, whatever its kind and however it got there.
namespace fox {

// The time that the player is given to react.
inline constexpr double reaction_s = 1;
// How far sideways the hero may be moved from an unsafe position.
inline constexpr double max_spawn_shift_m = 8;

// The result of testing a start or a checkpoint.
struct SpawnSafetyResult {
    enum class Danger { none, hurts, kills };

    Danger danger = Danger::none;  // What happens within `reaction_s` if the hero spawns exactly there.
    std::optional<Vec2> centre;    // Where he spawns. It is empty if he would die everywhere nearby.
};

// Tests the checkpoint of this progress, or the start if it has none.
SpawnSafetyResult find_spawn(const Level& level, const Tuning& tuning, const AttemptProgress& progress);

// Returns the hero's centre as a run begins or after a death. If there is no safe position near the checkpoint, the
// start is used.
Vec2 respawn_centre(const Level& level, const Tuning& tuning, const AttemptProgress& progress);

// Returns the nearest position to `centre` at which the hero lands and stays unhurt, in the world of `state`. This is
// for positions that no author chose: after a rescue, after an edit, or under the editor's pointer.
std::optional<Vec2> safe_centre_near(const Level& level, const Tuning& tuning, const GameState& state, Vec2 centre);
// Does the same in a world that is newly built with this progress.
std::optional<Vec2> safe_centre_near(const Level& level, const Tuning& tuning, const AttemptProgress& progress,
                                     Vec2 centre);

}  // namespace fox
