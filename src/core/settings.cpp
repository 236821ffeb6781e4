#include "core/settings.hpp"

namespace fox {
namespace {

void describe_own_assists(FieldVisitor& fields, AssistSettings& assists) {
    fields.flag("no_damage", assists.no_damage, "");
    fields.flag("pit_rescue", assists.pit_rescue, "");
    fields.flag("extra_jump", assists.extra_jump, "");
    fields.flag("toggle_down", assists.toggle_down, "");
    fields.flag("toggle_grab", assists.toggle_grab, "");
}

void describe(FieldVisitor& fields, AssistSettings& assists) {
    fields.number("speed", assists.speed, speed_range, "");
    fields.flag("rewind", assists.rewind, "");
    describe_own_assists(fields, assists);
}

void describe(FieldVisitor& fields, InputBindings& bindings) {
    for (size_t action = 0; action < action_names.size(); ++action) {
        const auto slots = [&](FieldVisitor& inner) {
            for (size_t slot = 0; slot < InputBindings::slot_names.size(); ++slot)
                inner.text(InputBindings::slot_names[slot], bindings.all[action][slot], "");
        };
        fields.group(action_names[action], slots, "");
    }
}

}  // namespace

Input AssistSettings::as_input() const {
    const auto bit = [](bool is_on, Assist assist) { return is_on ? Input::of(assist) : Input{}; };
    return bit(no_damage, Assist::no_damage)
        .with(bit(pit_rescue, Assist::pit_rescue))
        .with(bit(extra_jump, Assist::extra_jump))
        .with(bit(speed < 1, Assist::slow));
}

void describe(FieldVisitor& fields, Settings& settings) {
    fields.flag("full_screen", settings.full_screen, "");
    fields.flag("vsync", settings.vsync, "");
    fields.flag("high_dpi", settings.high_dpi, "");
    fields.choice("quality", settings.graphics.quality, GraphicsSettings::quality_names, "");
    fields.number("shake", settings.graphics.shake, {0, 1}, "");
    fields.flag("zoom", settings.graphics.zoom, "");
    fields.flag("reduced_flashing", settings.graphics.reduced_flashing, "");
    fields.flag("high_contrast", settings.graphics.high_contrast, "");
    fields.flag("timer", settings.timer, "");
    fields.flag("ghost", settings.ghost, "");
    fields.number("music", settings.music, {0, 1}, "");
    fields.number("effects", settings.effects, {0, 1}, "");
    fields.number("dead_zone", settings.dead_zone, dead_zone_range, "");
    fields.flag("rumble", settings.rumble, "");
    fields.number("touch_size", settings.touch_size, touch_size_range, "");
    fields.number("slot", settings.slot, {1, save_slots}, "");
    fields.group(
        "assists", [&](FieldVisitor& inner) { describe(inner, settings.assists); }, "");
    fields.group(
        "controls", [&](FieldVisitor& inner) { describe(inner, settings.bindings); }, "");
    fields.group(
        "second_assists", [&](FieldVisitor& inner) { describe_own_assists(inner, settings.second_assists); }, "");
    fields.group(
        "second_controls", [&](FieldVisitor& inner) { describe(inner, settings.second_bindings); }, "");
}

}  // namespace fox
