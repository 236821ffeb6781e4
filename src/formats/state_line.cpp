#include "formats/state_line.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace fox {
namespace {

std::string written(double number) {
    const std::string text = fmt::format("{:.6f}", number);
    return text == "-0.000000" ? text.substr(1) : text;
}

std::string written(Vec2 point) {
    return fmt::format("[{}, {}]", written(point.x), written(point.y));
}

std::string json_string(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : text) {
        const bool is_plain = static_cast<unsigned char>(letter) >= ' ' && letter != '"' && letter != '\\';
        quoted += is_plain ? std::string(1, letter) : fmt::format("\\u{:04x}", static_cast<int>(letter));
    }
    return quoted + '"';
}

std::vector<std::string> named_objects(const Level& level, const State& state) {
    std::vector<std::string> entries;
    for (ThingId id = 0; id < std::ssize(level.objects); ++id) {
        const Placement& placement = level.objects[id];
        const auto thing = placement.name.empty() ? std::nullopt : current_thing(level, state, id);
        if (!thing) continue;
        const Vec2 foot = thing->motion.centre - up * (placement.blueprint.size.y / 2);
        entries.push_back(fmt::format(R"({}: {{"at": {}, "angle": {}}})", json_string(placement.name), written(foot),
                                      written(degrees(thing->motion.angle_rad))));
    }
    return entries;
}

}  // namespace

std::string state_line(const Simulation& simulation) {
    const State& state = simulation.state();
    const Hero& hero = state.hero;
    std::vector<std::string> shots;
    for (const Shot& shot : state.shots) shots.push_back(written(shot.at));
    return fmt::format(R"({{"tick": {}, "outcome": "{}", "deaths": {}, "gems": {}, "bodies": {}, )"
                       R"("hero": {{"at": {}, "velocity": {}, "grounded": {}, "health": {}}}, )"
                       R"("objects": {{{}}}, "shots": [{}]}})",
                       state.tick, state.is_won() ? "won" : "playing", state.progress.deaths, state.progress.gems,
                       simulation.world().body_count(), written(simulation.hero_feet()), written(hero.motion.velocity),
                       hero.footing.grounded, hero.health, fmt::join(named_objects(simulation.level(), state), ", "),
                       fmt::join(shots, ", "));
}

}  // namespace fox
