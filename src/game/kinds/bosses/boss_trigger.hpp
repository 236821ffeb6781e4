#pragma once

#include "game/kinds/bosses/boss_config.hpp"
#include "game/kinds/bosses/boss_state.hpp"

namespace fox {

// The boss that targets a trigger sets it, so a trigger works at any distance from the hero.
struct BossTrigger : KindDefaults {
    static constexpr std::string_view name = "boss_trigger";
    static constexpr std::string_view summary =
        "A boss trigger is invisible, and changes an arena as a fight goes on. Name it in the `targets` of a boss's "
        "phase. It activates its own targets when the event that it waits for happens in that phase.";
    static constexpr bool can_be_activated = true;

    enum class On { blow, fight, hurt, attack };
    struct Config {
        On on = On::blow;
        double number = 1;
    };

    static void describe(FieldVisitor& fields, Config& config) {
        static constexpr std::array<std::string_view, 4> names{"blow", "fight", "hurt", "attack"};
        fields.choice("on", config.on, names,
                      "When it is on: from a \"blow\" for good, unless a death restarts the phase; all through the "
                      "phase's \"fight\"; while the boss is \"hurt\" by each blow; or during an \"attack\"");
        fields.number("number", config.number, {1, 16}, "Which of the phase's blows or attacks it waits for");
        fields.links("targets", "The ids of the objects that it activates");
    }

    static EntitySpec make_spec(const Config&, const EntitySpecArguments&) {
        return {.size = {1, 1}, .ground_snap = GroundSnap::as_placed};
    }

    static std::string_view activity(const State&) { return "absent"; }
};

// Turns each trigger of the context's boss on or off, to match this state of the boss.
void update_boss_triggers(const BossConfig& config, const BossState& state, const EntityContext& context);

}  // namespace fox
