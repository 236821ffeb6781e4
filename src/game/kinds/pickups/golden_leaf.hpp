#pragma once

#include "game/entities/kind_defaults.hpp"

namespace fox {

struct GoldenLeaf : FixedKindDefaults {
    static constexpr std::string_view name = "golden_leaf";
    static constexpr std::string_view summary =
        "A golden leaf is a secret for you to hide in the level. The fox collects it by touching it, and keeps it "
        "after a death.";

    static void describe(FieldVisitor& fields, Config&) {
        fields.links("targets", "The ids of the objects that are activated for good when it is collected");
    }

    static EntitySpec make_spec(const Config&, const EntitySpecArguments&) {
        return {.size = {0.9, 0.9}, .touch_area = Shape::circle(0.55), .is_collectible = true};
    }

    static void on_touch(const Config&, State&, EntityContext& context) { context.collect(events::found_secret); }
};

}  // namespace fox
