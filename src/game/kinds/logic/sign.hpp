#pragma once

#include "game/entities/kind_defaults.hpp"

namespace fox {

struct Sign : KindDefaults {
    static constexpr std::string_view name = "sign";
    static constexpr std::string_view summary = "A sign shows its text while the fox is near.";
    static constexpr EventType read_event{"sign_read"};

    struct Config {
        std::string text;
    };

    static void describe(FieldVisitor& fields, Config& config) {
        fields.text("text", config.text,
                    "The words that the sign shows. {left}, {right}, {up}, {down}, {jump}, {shoot}, {bounce} (lob an "
                    "acorn), {grab}, {reset}, {rewind} and {pause} are replaced by the player's own keys");
    }

    static EntitySpec make_spec(const Config&, const EntitySpecArguments&) {
        return {.size = {1, 1.3}, .touch_area = Shape::box({5, 4.5}, {0, 1.4})};
    }

    static void on_touch(const Config&, State&, EntityContext& context) {
        if (context.just_touched()) context.report_event(read_event);
    }
};

}  // namespace fox
