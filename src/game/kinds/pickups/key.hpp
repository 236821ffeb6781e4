#pragma once

#include "game/entities/kind_defaults.hpp"

namespace fox {

struct Key : FixedKindDefaults {
    static constexpr std::string_view name = "key";
    static constexpr std::string_view summary =
        "The fox takes a key by touching it, and it then activates its targets for good.";
    static constexpr EventType taken_event{"key_taken"};

    static void describe(FieldVisitor& fields, Config&) {
        fields.required().links("targets", "The ids of the objects that it activates");
    }

    static EntitySpec make_spec(const Config&, const EntitySpecArguments&) {
        return {.size = {0.9, 0.9}, .touch_area = Shape::circle(0.55), .is_collectible = true, .needs_targets = true};
    }

    static void on_touch(const Config&, State&, EntityContext& context) { context.collect(taken_event); }
};

}  // namespace fox
