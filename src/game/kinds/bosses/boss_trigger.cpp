#include "game/kinds/bosses/boss_trigger.hpp"

#include "game/kinds/bosses/boss.hpp"

namespace fox {
namespace {

bool is_trigger_due(const BossTrigger::Config& trigger, const BossConfig& config, const BossState& state) {
    const int number = static_cast<int>(trigger.number);
    switch (trigger.on) {
        case BossTrigger::On::blow:
            return state.blows_taken >= number;
        case BossTrigger::On::fight:
            return state.has_begun && state.is_fighting();
        case BossTrigger::On::hurt:
            return state.activity == BossActivity::hurt;
        case BossTrigger::On::attack:
            break;
    }
    return state.activity == BossActivity::attack && std::cmp_equal(current_attack_index(config, state) + 1, number);
}

}  // namespace

void update_boss_triggers(const BossConfig& config, const BossState& state, const EntityContext& context) {
    for (const EntityId id : context.object.targets) {
        const LevelObject& object = context.level.objects[id];
        if (object.kind->name() != BossTrigger::name) continue;
        const BossTrigger::Config& trigger = object.config_of<BossTrigger>();
        const bool is_due = is_trigger_due(trigger, config, state);
        if (trigger.on != BossTrigger::On::blow) {
            set_source(context, id, is_due);
        } else if (is_due != context.game.is_on(id)) {
            // A blow is latched, so that it outlasts its phase and so that a route can name it.
            is_due ? turn_on_for_good(context, id) : turn_off_again(context, id);
        }
    }
}

}  // namespace fox
