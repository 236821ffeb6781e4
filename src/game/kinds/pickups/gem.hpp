#pragma once

#include "game/entities/kind_defaults.hpp"
#include "game/hero/hero.hpp"

namespace fox {

struct Gem : FixedKindDefaults {
    static constexpr std::string_view name = "gem";
    static constexpr std::string_view summary =
        "The fox collects a gem by touching it, and keeps it after a death. Every 20 gems restore one heart.";

    static void describe(FieldVisitor& fields, Config&) {
        fields.links("targets", "The ids of the objects that are activated for good when it is collected");
    }

    static EntitySpec make_spec(const Config&, const EntitySpecArguments&) {
        return {.size = {0.55, 0.55}, .touch_area = Shape::circle(0.4), .is_collectible = true};
    }

    static void on_touch(const Config&, State&, EntityContext& context) {
        context.collect(events::collected);
        const int gems = ++context.game.progress.gems;
        if (gems % static_cast<int>(context.tuning.health.gems_per_heart) == 0) context.for_each_hero(heal_hero);
    }
};

}  // namespace fox
