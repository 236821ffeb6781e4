#pragma once

#include "game/entities/area_effects.hpp"
#include "game/entities/kind_defaults.hpp"

namespace fox {

struct Spawner : FixedKindDefaults {
    static constexpr std::string_view name = "spawner";
    static constexpr std::string_view summary =
        "A spawner makes a loose thing or an enemy at once, and another after each period while too few are left. It "
        "waits until its place is clear. If anything targets it, it makes them only while it is activated.";
    static constexpr bool can_be_activated = true;
    static constexpr EventType made_event{"spawner_made"};
    static constexpr std::array<std::string_view, 10> makeable{
        "crate", "frail_crate", "keg", "boulder", "beetle", "bristler", "hopper", "charger", "shielder", "swooper"};

    struct Config {
        size_t makes = 0;
        double period_s = 3;
        double most = 1;
        bool inverted = false;
    };
    struct State {
        int wait_ticks = 0;
    };

    static void describe(FieldVisitor& fields, Config& config) {
        fields.choice("makes", config.makes, makeable,
                      "The kind of object that it makes, with that kind's default fields");
        fields.number("period", config.period_s, {0.2, 600}, "The time that it takes to make another, in seconds");
        fields.number("most", config.most, {1, 50}, "How many of its objects can exist at once");
        describe_inverted(fields, config.inverted);
    }

    static EntitySpec make_spec(const Config& config, const EntitySpecArguments&) {
        return {.size = {1.4, 1.4}, .spawns = {makeable[config.makes], static_cast<int>(config.most)}};
    }

    static std::optional<EntityId> first_absent(const EntityContext& context) {
        const EntityId first = context.object.first_spawned;
        for (EntityId id = first; first != no_entity && id < first + context.object.spec.spawns.count; ++id) {
            // One that was destroyed in this very tick is still in the list of loaded entities.
            if (context.game.removed.contains(id) && std::ranges::count(context.game.loaded, id, &Entity::id) == 0)
                return id;
        }
        return std::nullopt;
    }

    static void tick(const Config& config, State& state, EntityContext& context) {
        const auto id = first_absent(context);
        if (!id) return;
        count_down(state.wait_ticks);
        if (state.wait_ticks > 0 || !context.is_running(config.inverted)) return;
        Entity made = context.level.initial_entity(*id);
        made.motion.centre += context.self.motion.centre - context.object.centre();
        const Shape place = Shape::box(context.level.objects[*id].spec.size, made.motion.centre).shrunk(0.05);
        if (context.any_hero_touches(place) || !movables_in(context, place).empty() ||
            !context.level.terrain.has_room_for(place.shrunk(0.2)))
            return;
        context.game.removed.erase(*id);
        context.game.unloaded[*id] = made;
        context.game.arrivals.insert(*id);
        state.wait_ticks = ticks_in(config.period_s);
        context.report_event(made_event);
    }
};

}  // namespace fox
