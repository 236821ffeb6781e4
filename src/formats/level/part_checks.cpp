#include <fmt/format.h>

#include "formats/level/level_checks.hpp"
#include "game/kinds/bosses/boss_trigger.hpp"
#include "game/kinds/machines/balloon.hpp"
#include "game/kinds/machines/portal.hpp"

namespace fox {
namespace {

// A timer that repeats costs time in every tick, wherever it is.
constexpr int most_timers = 1000;
constexpr int most_spawned = 2000;

std::string link_problem(const Level& level, const LevelObject& object) {
    const std::string_view kind = object.kind->name();
    if (object.carrier != no_entity) {
        const LevelObject& carrier = level.objects[object.carrier];
        if (!carrier.spec.can_carry_riders())
            return fmt::format(
                R"(this {} cannot ride on a {}, which does not move by itself; name a lift or another mover in "rides")",
                kind, carrier.kind->name());
    }
    if (object.partner == no_entity) return "";
    const LevelObject& partner = level.objects[object.partner];
    if (kind == Portal::name && (partner.kind != object.kind || &partner == &object))
        return R"(this portal's "to" must be the id of another portal)";
    if (kind == Balloon::name && (!partner.spec.is_free() || partner.spec.is_boss))
        return fmt::format(R"(this balloon cannot lift a {}; name a loose thing or an enemy in "lifts")",
                           partner.kind->name());
    return "";
}

}  // namespace

bool check_parts(const Level& level, const LevelSourceLocations& locations) {
    int timers = 0;
    int spawned = 0;
    bool is_sound = true;
    for (size_t id = 0; id < level.objects.size(); ++id) {
        const LevelObject& object = level.objects[id];
        timers += static_cast<int>(object.spec.timer.has_value());
        spawned += object.spec.spawns.count;
        if (timers > most_timers || spawned > most_spawned) {
            locations.objects[id].error(
                timers > most_timers
                    ? fmt::format("the level passes the limit of {} timers here", most_timers)
                    : fmt::format(R"(the "most" of the level's spawners add up to more than the limit of {} here)",
                                  most_spawned));
            return false;
        }
        if (const std::string problem = link_problem(level, object); !problem.empty()) {
            locations.objects[id].error(problem);
            is_sound = false;
        }
    }
    return is_sound;
}

void lint_logic(const LevelObject& object, const JsonValueReader& location) {
    const std::string_view kind = object.kind->name();
    const auto sources = static_cast<int>(object.sources.size());
    if (object.needs > std::max(1, sources))
        location.warning(
            fmt::format(R"(this {} needs {} things to be on, but only {} name it in their "targets")", kind,
                        object.needs, sources),
            fmt::format("this {} needs {} things to be on, but only {} link to it; link more, or lower its needs", kind,
                        object.needs, sources));
    if (object.spec.is_toggle && sources == 0)
        location.warning(R"(nothing flips this toggle; name its "id" in the "targets" of a switch, a plate or a zone)",
                         "nothing flips this toggle; drag the pink arrow of a switch, a plate or a zone here");
    if (object.spec.needs_targets && object.targets.empty())
        location.warning(fmt::format(R"(this {} activates nothing; put an id in its "targets")", kind),
                         fmt::format("this {} activates nothing; drag its pink arrow to a door or a machine", kind));
    if (kind == BossTrigger::name && sources == 0)
        location.warning(R"(no boss sets this trigger; name its "id" in the "targets" of a boss's phase)",
                         "no boss sets this trigger; drag the pink arrow of a boss here");
    if (kind == Portal::name && object.partner == no_entity && !object.is_a_partner)
        location.warning(R"(this portal leads nowhere, and no portal leads to it; put another portal's id in its "to")",
                         "this portal leads nowhere, and no portal leads to it; drag its green arrow to another");
}

}  // namespace fox
