#pragma once

#include <string_view>

#include "core/entity_id.hpp"
#include "core/math/vec2.hpp"

namespace fox {

// A type of event, identified by its name. An event that only one kind reports is declared in that kind, and its name
// begins with the kind's name.
struct EventType {
    std::string_view name;

    friend auto operator<=>(EventType, EventType) = default;
};

// The rules report what happened, and the view decides what that looks and sounds like.
struct GameEvent {
    EventType type;
    Vec2 at;
    Vec2 direction = up;
    double speed_mps = 0;
    EntityId entity = no_entity;
    int player = 0;  // The player of the hero whom the rule that reported it was about.
};

// The events that several kinds, or the game itself, can report.
namespace events {

// These events concern the hero.
inline constexpr EventType jumped{"jumped"};
inline constexpr EventType landed{"landed"};
inline constexpr EventType dropped{"dropped"};
inline constexpr EventType curled{"curled"};
inline constexpr EventType wound_up{"wound_up"};  // A wind-up is full.
inline constexpr EventType launched{"launched"};  // A wind-up is let go.
inline constexpr EventType dived{"dived"};
inline constexpr EventType dive_sped{"dive_sped"};  // A dive has landed on a downslope.
inline constexpr EventType dive_slammed{"dive_slammed"};
inline constexpr EventType skipped{"skipped"};  // A roll has bounced off water.
inline constexpr EventType grabbed{"grabbed"};
inline constexpr EventType threw_load{"threw_load"};
inline constexpr EventType set_down{"set_down"};
inline constexpr EventType caught_rope{"caught_rope"};
inline constexpr EventType bowled{"bowled"};
inline constexpr EventType stomped{"stomped"};
inline constexpr EventType fired{"fired"};
inline constexpr EventType threw{"threw"};
inline constexpr EventType push_began{"push_began"};
inline constexpr EventType hurt{"hurt"};
inline constexpr EventType healed{"healed"};
inline constexpr EventType died{"died"};
inline constexpr EventType respawned{"respawned"};
inline constexpr EventType teleported{"teleported"};
inline constexpr EventType won{"won"};
inline constexpr EventType collected{"collected"};
inline constexpr EventType found_secret{"found_secret"};

// These events concern two heroes.
inline constexpr EventType joined{"joined"};
inline constexpr EventType left_the_game{"left_the_game"};
inline constexpr EventType bubble_formed{"bubble_formed"};
inline constexpr EventType bubble_popped{"bubble_popped"};

// These events concern a level's logic.
inline constexpr EventType timer_ticked{"timer_ticked"};
inline constexpr EventType timer_ran_out{"timer_ran_out"};
inline constexpr EventType toggle_flipped{"toggle_flipped"};

// These events concern shots.
inline constexpr EventType shot_spent{"shot_spent"};
inline constexpr EventType acorn_bounced{"acorn_bounced"};
inline constexpr EventType shot_faded{"shot_faded"};

// These events concern enemies and bosses.
inline constexpr EventType warned{"warned"};
inline constexpr EventType attacked{"attacked"};
inline constexpr EventType spat{"spat"};
inline constexpr EventType deflected{"deflected"};
inline constexpr EventType defeated{"defeated"};
inline constexpr EventType roared{"roared"};
inline constexpr EventType boss_hurt{"boss_hurt"};
inline constexpr EventType boss_beaten{"boss_beaten"};

// Any entity can report these events.
inline constexpr EventType thudded{"thudded"};
inline constexpr EventType slammed{"slammed"};
inline constexpr EventType creaked{"creaked"};
inline constexpr EventType gusted{"gusted"};
inline constexpr EventType crumbled{"crumbled"};
inline constexpr EventType splintered{"splintered"};
inline constexpr EventType exploded{"exploded"};

}  // namespace events
}  // namespace fox
