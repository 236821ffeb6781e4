#include "game/sim/logic.hpp"

namespace fox {
namespace {

// A timer ticks once a second, and faster in its last two.
constexpr int hurry_ticks = 2 * ticks_per_second;

void make_targets_due(const GameContext& context, EntityId source) {
    for (const EntityId target : context.level.objects[source].targets) {
        if (context.level.objects[target].spec.is_logic()) context.game.logic.due.insert(target);
    }
}

// Returns the timers and toggles that have become activated since the last tick.
std::vector<EntityId> take_newly_activated(const GameContext& context) {
    LogicState& logic = context.game.logic;
    std::vector<EntityId> newly_activated;
    for (const EntityId id : std::exchange(logic.due, {})) {
        const LevelObject& object = context.level.objects[id];
        // A timer with no source starts with the level.
        if (sources_lacking(object, context.game) > 0 && !(object.spec.timer && object.sources.empty())) {
            logic.activated.erase(id);
        } else if (!logic.activated.contains(id)) {
            logic.activated.insert(id);
            newly_activated.push_back(id);
        }
    }
    return newly_activated;
}

// Returns whether the timer is still running.
bool step_timer(const GameContext& context, EntityId id, int& ticks) {
    const LevelObject& object = context.level.objects[id];
    const TimerSpec& timer = object.spec.timer.value();
    const int end_ticks = timer.delay_ticks + timer.on_ticks;
    if (ticks == end_ticks && timer.repeats && context.game.logic.activated.contains(id)) ticks = 0;
    const int left_ticks = end_ticks - ticks;
    const bool is_on = ticks >= timer.delay_ticks && left_ticks > 0;
    set_source(context, id, is_on);
    // A countdown is heard wherever the hero has run to, but a timer that repeats for ever would never be quiet.
    const Vec2 heard_at = timer.repeats ? object.centre() : context.hero.motion.centre;
    const int beat_ticks = left_ticks > hurry_ticks ? ticks_per_second : ticks_per_second / 4;
    if (left_ticks == 0) context.report({.type = events::timer_ran_out, .at = heard_at, .entity = id});
    if (is_on && !timer.repeats && left_ticks % beat_ticks == 0)
        context.report({.type = events::timer_ticked, .at = heard_at, .entity = id});
    return ticks++ < end_ticks;
}

}  // namespace

int sources_lacking(const LevelObject& object, const GameState& state) {
    const int sources = static_cast<int>(object.sources.size());
    int lacking = object.needs == LevelObject::needs_all ? std::max(1, sources) : object.needs;
    for (const EntityId source : object.sources) {
        if (state.is_on(source) && --lacking == 0) break;
    }
    return lacking;
}

void set_source(const GameContext& context, EntityId source, bool is_on) {
    IdSet& on = context.game.logic.on;
    if (on.contains(source) == is_on) return;
    if (is_on) {
        on.insert(source);
    } else {
        on.erase(source);
    }
    make_targets_due(context, source);
}

void turn_on_for_good(const GameContext& context, EntityId source) {
    context.game.progress.latched.insert(source);
    make_targets_due(context, source);
}

void turn_off_again(const GameContext& context, EntityId source) {
    context.game.progress.latched.erase(source);
    make_targets_due(context, source);
}

LogicState initial_logic(const Level& level) {
    LogicState logic{.on = level.pressed_at_start};
    for (const EntityId id : level.logic_objects) logic.due.insert(id);
    return logic;
}

void step_logic(const GameContext& context) {
    LogicState& logic = context.game.logic;
    for (const EntityId id : take_newly_activated(context)) {
        const LevelObject& object = context.level.objects[id];
        if (object.spec.timer) {
            logic.timer_ticks[id] = 0;
        } else {
            set_source(context, id, !logic.on.contains(id));
            context.report({.type = events::toggle_flipped, .at = object.centre(), .entity = id});
        }
    }
    for (auto timer = logic.timer_ticks.begin(); timer != logic.timer_ticks.end();)
        timer = step_timer(context, timer->first, timer->second) ? std::next(timer) : logic.timer_ticks.erase(timer);
}

double timer_share_left(const LevelObject& timer, EntityId id, const GameState& state) {
    const auto running = state.logic.timer_ticks.find(id);
    if (running == state.logic.timer_ticks.end() || !state.is_on(id)) return 0;
    const TimerSpec& spec = timer.spec.timer.value();
    return 1 - static_cast<double>(running->second - spec.delay_ticks) / spec.on_ticks;
}

}  // namespace fox
