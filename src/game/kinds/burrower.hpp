#pragma once

#include "game/enemy.hpp"

namespace fox {

struct Burrower : EnemyDefaults {
    static constexpr std::string_view name = "burrower";
    static constexpr std::string_view summary =
        "Follows the hero under a mound of earth, which shots pass over, trembles, and bursts out. A roll through the "
        "mound defeats it, and so does any blow while it is out. It cannot dig in stone, ice or wood.";
    static constexpr double speed_mps = 3;

    enum class Act { out, dig, warn, leap };
    using Memory = Routine<Act>;

    static Blueprint blueprint(const Props&, const Site&) { return enemy_blueprint(0.45); }
    static std::string_view activity(const Memory& memory) { return memory.clip({"out", "walk", "warn", "leap"}); }

    static bool is_on_earth(const Footing& footing) { return footing.grounded && footing.material == Material::earth; }

    static void dig(Memory& memory, const TickContext& context) {
        const Thing& self = context.self;
        if (!sees_hero(context, {9, 4})) return;
        if (std::abs(to_hero(context).x) < 0.8) return memory.warn(context);
        face_hero(context);
        const auto ahead = context.level.terrain.ground_below(self.motion.centre + Vec2{0.6 * self.facing, 0.6}, 2);
        if (ahead && ahead->edge->material() == Material::earth) walk_at(context, speed_mps);
    }

    static void tick(const Props&, Memory& memory, TickContext& context) {
        const Footing& footing = context.self.footing;
        walk_at(context, 0);
        const bool is_time_up = memory.is_time_up();
        if (memory.act == Act::leap) {
            if (footing.grounded) memory.begin(Act::out, 1.2);
        } else if (!is_on_earth(footing)) {
            memory.act = Act::out;
        } else if (memory.act == Act::dig) {
            dig(memory, context);
        } else if (is_time_up && memory.act == Act::out) {
            memory.begin(Act::dig);
        } else if (is_time_up) {
            leap(context, 2, 0);
            memory.begin(Act::leap);
            context.announce(Event::Type::attacked);
        }
        const bool is_under = memory.act == Act::dig || memory.act == Act::warn;
        if (is_under != context.self.bodiless) context.set_bodiless(is_under);
    }

    static void touch(const Props&, Memory&, TickContext& context) {
        if (!context.self.bodiless || meeting_with_hero(context) == Meeting::bowl) meet_hero(context);
    }
    static void hit(const Props&, Memory&, TickContext& context, const Blow&) { defeat(context); }
};

}  // namespace fox
