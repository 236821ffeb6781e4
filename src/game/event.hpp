#pragma once

#include "core/ids.hpp"
#include "core/vec2.hpp"

namespace fox {

// The rules report what happened; the view decides what that looks and sounds like.
struct Event {
    enum class Type {
        jumped,
        landed,
        dropped,
        fired,
        threw,
        shove_began,
        stomped,
        hurt,
        healed,
        died,
        respawned,
        won,
        shot_spent,
        acorn_bounced,
        shot_faded,
        defeated,
        collected,
        found_secret,
        checkpoint_reached,
        sign_read,
        switched,
        door_moved,
        thudded,
        curled,
        bowled,
        splashed,
        gusted,
        creaked,
        lift_turned,
        slammed,
        bumped,
        cannon_fired,
        sprang,
        cracked,
        crumbled,
        splintered,
        rumbled,
        fuse_lit,
        exploded,
        plate_moved,
        warned,
        attacked,
        spat,
        deflected,
        roared,
        boss_hurt,
        boss_beaten,
        unhooked,
    };

    Type type;
    Vec2 at;
    Vec2 direction = up;
    double speed_mps = 0;
    ThingId thing = no_thing;
};

}  // namespace fox
