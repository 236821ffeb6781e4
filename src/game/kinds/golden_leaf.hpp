#pragma once

#include "game/kind_defaults.hpp"

namespace fox {

struct GoldenLeaf : KindDefaults {
    static constexpr std::string_view name = "golden_leaf";
    static constexpr std::string_view summary = "A secret to hide. Taken by touch, and kept through a death.";

    static Blueprint blueprint(const Props&, const Site&) {
        return {.size = {0.9, 0.9}, .touch_area = Shape::circle(0.55), .is_collectible = true};
    }

    static void touch(const Props&, Memory&, TickContext& context) { context.collect(Event::Type::found_secret); }
};

}  // namespace fox
