#include "formats/runs/state_line.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/json/json_writer.hpp"
#include "game/kinds/bosses/boss_health.hpp"

namespace fox {
namespace {

std::string six_decimals(double number) {
    const std::string text = fmt::format("{:.6f}", number);
    return text == "-0.000000" ? text.substr(1) : text;
}

std::string six_decimals(Vec2 point) {
    return fmt::format("[{}, {}]", six_decimals(point.x), six_decimals(point.y));
}

std::vector<std::string> named_objects(const Level& level, const GameState& state) {
    std::vector<std::string> entries;
    for (EntityId id = 0; id < std::ssize(level.objects); ++id) {
        const LevelObject& object = level.objects[id];
        const auto entity = object.name.empty() ? std::nullopt : current_entity(level, state, id);
        if (!entity) continue;
        const Vec2 foot = entity->motion.centre - up * (object.spec.size.y / 2);
        entries.push_back(fmt::format(R"({}: {{"at": {}, "angle": {}}})", json_string(object.name), six_decimals(foot),
                                      six_decimals(degrees(entity->motion.angle_rad))));
    }
    return entries;
}

// Returns the line's "boss" member with its comma, or nothing if no fight is on.
std::string boss_member(const Level& level, const GameState& state) {
    const auto health = boss_health(level, state);
    return health ? fmt::format(R"("boss": {{"health": {}, "full": {}}}, )", health->left, health->full()) : "";
}

std::string hero_object(const Hero& hero, const Tuning& tuning) {
    return fmt::format(R"({{"at": {}, "velocity": {}, "grounded": {}, "health": {}, "mode": "{}", "holding": {}}})",
                       six_decimals(hero.motion.centre - up * tuning.hero.radius_m), six_decimals(hero.motion.velocity),
                       hero.ground.grounded, hero.health, hero_mode_names[static_cast<size_t>(hero.mode)],
                       hero.is_holding());
}

// Returns the line's "heroes" member with its comma, or nothing if there is only one hero.
std::string heroes_member(const GameState& state, const Tuning& tuning) {
    if (!state.second_hero) return "";
    return fmt::format(R"("heroes": [{}, {}], )", hero_object(state.hero, tuning),
                       hero_object(*state.second_hero, tuning));
}

}  // namespace

std::string state_line(const Simulation& simulation) {
    const GameState& state = simulation.state();
    std::vector<std::string> shots;
    for (const Shot& shot : state.shots) shots.push_back(six_decimals(shot.at));
    return fmt::format(R"({{"tick": {}, "outcome": "{}", "deaths": {}, "gems": {}, "bodies": {}, )"
                       R"("hero": {}, {}{}"objects": {{{}}}, "shots": [{}]}})",
                       state.tick, state.is_won() ? "won" : "playing", state.progress.deaths, state.progress.gems,
                       simulation.world().body_count(), hero_object(state.hero, simulation.tuning()),
                       heroes_member(state, simulation.tuning()), boss_member(simulation.level(), state),
                       fmt::join(named_objects(simulation.level(), state), ", "), fmt::join(shots, ", "));
}

}  // namespace fox
