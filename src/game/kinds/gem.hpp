#pragma once

#include "game/hero_health.hpp"
#include "game/kind_defaults.hpp"

namespace fox {

struct Gem : KindDefaults {
    static constexpr std::string_view name = "gem";
    static constexpr std::string_view summary = "Taken by touch, and kept through a death. Every 20 mend a heart.";

    static Blueprint blueprint(const Props&, const Site&) {
        return {.size = {0.55, 0.55}, .touch_area = Shape::circle(0.4), .is_collectible = true};
    }

    static void touch(const Props&, Memory&, TickContext& context) {
        context.collect(Event::Type::collected);
        const int gems = ++context.state.progress.gems;
        if (gems % static_cast<int>(context.tuning.health.gems_per_heart) == 0) heal_hero(context);
    }
};

}  // namespace fox
