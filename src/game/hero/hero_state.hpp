#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "core/input/input.hpp"
#include "physics/movement/character_controller.hpp"

namespace fox {

// The states of the hero's state machine. state_machine.cpp has every way from one to another that a button causes.
enum class HeroMode {
    on_foot,     // He stands, runs, jumps, falls, pushes or carries.
    winding_up,  // He spins on the spot, and stores speed for a roll.
    rolling,     // He is a ball, on a surface or in the air.
    diving,      // He is a ball that drops hard until it lands.
    swimming,
    pulling,
    hanging,    // He holds a rope.
    in_barrel,  // A barrel holds him, and moves him until it fires him.
    stunned,    // He has just been hurt, and ignores the buttons.
    dying,
    carried,    // His partner holds him overhead.
    in_bubble,  // He floats after his partner, and nothing in the level can touch him.
};

inline constexpr std::array<std::string_view, 12> hero_mode_names{"on_foot",  "winding_up", "rolling", "diving",
                                                                  "swimming", "pulling",    "hanging", "in_barrel",
                                                                  "stunned",  "dying",      "carried", "in_bubble"};

// The top of the hero's head is this far above his centre. A load or his partner rests there.
inline constexpr double head_height_m = 0.65;

// Why the hero is in the air, which decides how gravity acts on him.
enum class AirKind {
    fall,    // He fell or was thrown, and gravity is normal.
    jump,    // The height follows the jump button.
    flight,  // He rolled off a surface, and gravity is weaker.
    fired,   // A barrel or his partner fired him. Gravity is normal, and he stays curled until he lands.
};

// The hero's current push of a crate or another pushable entity.
struct PushState {
    EntityId entity = no_entity;
    int ticks = 0;        // The time since the push began.
    int slack_ticks = 0;  // The time since the hero last touched the entity.

    Vec2 forward;  // The direction into the face that the hero leans on.

    friend bool operator==(const PushState&, const PushState&) = default;
};

// The water that the hero is in.
struct SwimState {
    double surface_y = 0;
    double current_mps = 0;
    bool touched = false;  // Whether the hero touched water in the last tick.

    friend bool operator==(const SwimState&, const SwimState&) = default;
};

// Where an assist puts the hero back instead of letting him die.
struct RescuePoint {
    Vec2 centre;
    Vec2 next_centre;  // This replaces `centre` once the hero is well past it, so he is never put on a brink.
    bool is_due = false;

    friend bool operator==(const RescuePoint&, const RescuePoint&) = default;
};

// The hero's attempts to get away from machines that may be holding him. See track_trap_escape in hero.hpp.
struct TrapEscapeState {
    // These describe the current attempt: its direction, its age, where it began, and the heights that it has covered.
    int heading = 0;
    int ticks = 0;
    double from_x = 0;
    double low_y = 0;
    double high_y = 0;
    bool was_moved = false;  // Whether a machine moved the hero during this attempt.

    // These count down the time for which a failed attempt is remembered, and for which machines leave him alone.
    int failed_left_ticks = 0;
    int failed_right_ticks = 0;
    int released_ticks = 0;

    friend bool operator==(const TrapEscapeState&, const TrapEscapeState&) = default;
};

// What the hero holds with the grab button.
struct GrabState {
    EntityId entity = no_entity;  // The thing that he carries, pulls or hangs from.
    // The thing that he last let go of. Until he is clear of it, he passes through it and does not catch it again.
    EntityId released = no_entity;
    int ticks = 0;           // The time since he took hold.
    int lowering_ticks = 0;  // The time left for setting down what he carries.
    Vec2 lowering_offset;    // Where it is going, measured from his centre.
    double rope_m = 0;       // The length of rope between his centre and its top.
    bool needs_fresh_press = false;
    bool has_partner = false;  // He carries the other hero.

    friend bool operator==(const GrabState&, const GrabState&) = default;
};

// Speed that the hero has lost for a moment, and may have back.
struct KeptSpeed {
    // A roll's jump leaves along the surface's normal. These hold the velocity that he would have had without it.
    double forward_mps = 0;
    double rise_mps = 0;
    // A wall took this horizontal speed. He gets it back if he is clear of the wall before the timer ends.
    double blocked_mps = 0;
    int blocked_ticks = 0;

    friend bool operator==(const KeptSpeed&, const KeptSpeed&) = default;
};

// Where a dive began, and how fast.
struct DiveStart {
    double y = 0;
    double speed_mps = 0;

    friend bool operator==(const DiveStart&, const DiveStart&) = default;
};

// The loop that the hero is in, if any.
struct LoopState {
    int index = -1;
    int solid_side = 0;  // This is 1 while the right ramp is solid for him, and -1 while the left one is.

    friend bool operator==(const LoopState&, const LoopState&) = default;
};

// The bubble that the hero floats in.
struct BubbleState {
    int least_ticks = 0;  // It does not pop before it is this old.
    bool wants_out = false;
    bool is_locked_out = false;  // A shut door keeps it from the partner.
    // His last firm ground, until the bubble has reached his partner. No door is between that place and him.
    std::optional<Vec2> last_ground;
    std::optional<Vec2> left_behind_at;  // Where he stood, if the bubble took him from firm ground against his will.

    friend bool operator==(const BubbleState&, const BubbleState&) = default;
};

// The state of a player's character. Fields that end in `_ticks` are timers.
struct Hero {
    Motion motion;
    GroundContact ground;
    Input held;
    int player = 0;
    HeroMode mode = HeroMode::on_foot;
    int mode_ticks = 0;  // The time since the mode began.
    AirKind air = AirKind::fall;
    int facing = 1;
    int health = 0;
    // Whether something has moved into the hero that he could not get out of.
    bool pinned = false;
    bool extra_jump_spent = false;
    PushState push;
    GrabState grab;
    SwimState swim;
    KeptSpeed kept;
    DiveStart dive;
    LoopState loop;
    BubbleState bubble;
    // The barrel that holds him or has just fired him, and the portal that he has come out of. Neither takes him again
    // until he has left it.
    EntityId barrel = no_entity;
    EntityId portal = no_entity;
    RescuePoint rescue;
    TrapEscapeState trap_escape;
    Vec2 last_ground_normal = up;
    int coyote_ticks = 0;
    int jump_buffer_ticks = 0;
    int pellet_cooldown_ticks = 0;
    int acorn_cooldown_ticks = 0;
    int invulnerable_ticks = 0;

    void set_mode(HeroMode next) {
        if (next != mode) mode_ticks = 0;
        mode = next;
    }
    bool alive() const { return mode != HeroMode::dying; }
    bool is_in_bubble() const { return mode == HeroMode::in_bubble; }
    // Returns whether he moves by the level's rules, which he does unless he is dying or in a bubble.
    bool is_active() const { return alive() && !is_in_bubble(); }
    bool is_curled() const { return mode == HeroMode::rolling || mode == HeroMode::diving; }
    bool is_swimming() const { return mode == HeroMode::swimming; }
    bool is_jumping() const { return air == AirKind::jump; }
    bool is_carrying() const { return mode == HeroMode::on_foot && is_holding(); }
    bool is_holding() const { return grab.entity != no_entity || grab.has_partner; }
    // Returns whether he is pushing, pulling or carrying this entity, or hanging from it.
    bool is_moving(EntityId id) const { return push.entity == id || grab.entity == id; }
    bool is_supported() const { return ground.grounded || is_swimming(); }
    // On the ground, `motion` has the last tick's velocity until he has moved.
    Vec2 coming_velocity() const {
        return ground.grounded ? ground.ground_velocity + ground.tangent() * ground.speed_mps : motion.velocity;
    }
    friend bool operator==(const Hero&, const Hero&) = default;
};

// Returns a hero who has just been put into the level.
inline Hero standing_hero(Vec2 centre, int health, int player = 0) {
    return {.motion = {centre}, .player = player, .health = health, .rescue = {centre, centre}};
}

}  // namespace fox
