#pragma once

#include "game/hero/hero.hpp"

// The parts that the hero's state machine is made of. Each heading names the file that defines them.
namespace fox {

// The buttons that are down in this tick, and those of them that have just gone down.
struct HeroInput {
    Input held;
    Input pressed;

    int heading() const { return held.horizontal(); }
};

// running.cpp
void steer_on_foot(const GameContext& context, HeroInput input);
// Gives back the speed that a wall took a moment ago, if the player still steers that way.
void restore_blocked_speed(Hero& hero, int heading);
// Remembers the speed that a wall has taken, or forgets it once the way is clear.
void track_blocked_speed(const GameContext& context, Vec2 velocity_before, const WalkResult& walk_result);

// jumping.cpp
// Updates the timers that forgive an early or a late press, and returns whether a jump begins in this tick.
bool take_jump_press(const GameContext& context, HeroInput input);
// Jumps, or drops through a platform, if a press is due.
void jump_if_pressed(const GameContext& context, HeroInput input);
void steer_and_fall(Hero& hero, Input held, const Tuning& tuning);

// rolling.cpp. A rolling hero is a ball: slopes decide his speed, crests throw him off, and he knocks things over.
void steer_winding_up(const GameContext& context, HeroInput input);
void launch_wind_up(const GameContext& context);
void steer_rolling(const GameContext& context, HeroInput input);
bool keeps_rolling(const Hero& hero, Input held, const Tuning& tuning);
// Handles a roll into a wall or an entity. A fast roll hits the entity, and knocks it away if it is dynamic.
void bowl_into(const GameContext& context, const WalkResult::Collision& wall);

// diving.cpp
void begin_dive(const GameContext& context);
void steer_diving(const GameContext& context, HeroInput input);
// Turns the dive into speed along a downslope, or else into a slam.
void land_from_dive(const GameContext& context, Vec2 velocity, const WalkResult::Collision& ground);

// swimming.cpp
// Returns whether the water that the hero touched in the last tick floats him. A fast roll skips off it instead.
bool meet_water(const GameContext& context);
void begin_swimming(Hero& hero);
void steer_swimming(const GameContext& context, HeroInput input);
bool can_jump_from_water(const Hero& hero);

// pushing.cpp. Mere contact never moves anything: whatever the hero walks into acts as a wall. Leaning on a pushable
// entity from the ground starts a push, which waits a moment and then applies a limited force.
void track_push(const GameContext& context, int heading, const WalkResult& walk_result);
void apply_push_force(const GameContext& context, int heading);
void steer_pulling(const GameContext& context, HeroInput input);
bool can_keep_pulling(const GameContext& context);

// grabbing.cpp
// Takes hold of a rope or a loose thing that is in reach, and returns the mode that follows. Returns nothing if there
// is no such thing.
std::optional<HeroMode> grab_if_held(const GameContext& context, HeroInput input);
// Ends the hold without giving anything a push.
void let_go(Hero& hero);
// Forgets a released thing once the hero is clear of it. Call it once a tick.
void track_grab(const GameContext& context, HeroInput input);

// carrying.cpp. A carried thing stays a dynamic body, so walls and other bodies still stop it.
bool can_lift(const GameContext& context, const Entity& load);
// Holds the load above the hero, or throws it, sets it down or loses it.
void carry(const GameContext& context, HeroInput input);

// hanging.cpp. The hero swings as a pendulum from the rope's top, and the rope's links are drawn along with him.
bool is_within_reach_of_rope(const GameContext& context, const Entity& rope);
void catch_rope(const GameContext& context);
bool can_keep_hanging(const GameContext& context, HeroInput input);
void steer_hanging(const GameContext& context, HeroInput input);

// shooting.cpp
void fire_hero_shots(const GameContext& context, Input held);

// movement.cpp
// Presses the hero's weight on the body under him, as if he had met it at this speed.
void apply_weight_to_ground(const GameContext& context, double speed_mps);
GroundMovementSettings hero_movement_settings(const GameContext& context);

// health.cpp
// Returns whether the hero stands on terrain where he could rest.
bool is_on_firm_ground(const Hero& hero);
// Remembers safe ground for the rescue assists.
void update_rescue_point(Hero& hero);

// trap_escape.cpp. Springs, bumpers, winds and currents can be set so that together they hold the hero in one place.
// Once he has tried in vain to leave both to the left and to the right, they let go of him until he is clear of them.
// Call it once a tick, with the way that the player steers.
void track_trap_escape(Hero& hero, int heading);

}  // namespace fox
