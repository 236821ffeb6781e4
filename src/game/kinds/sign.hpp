#pragma once

#include "game/kind_defaults.hpp"

namespace fox {

struct Sign : KindDefaults {
    static constexpr std::string_view name = "sign";
    static constexpr std::string_view summary = "Shows its words while the hero is near.";

    struct Props {
        std::string text;
    };

    static void describe(Fields& fields, Props& props) {
        fields.text("text", props.text,
                    "Its words. {left}, {right}, {up}, {down}, {jump}, {shoot}, {bounce} (lob an acorn), {reset}, "
                    "{rewind} and {pause} become the player's own keys");
    }

    static Blueprint blueprint(const Props&, const Site&) {
        return {.size = {1, 1.3}, .touch_area = Shape::box({5, 4.5}, {0, 1.4})};
    }

    static void touch(const Props&, Memory&, TickContext& context) {
        if (context.just_touched()) context.announce(Event::Type::sign_read);
    }
};

}  // namespace fox
