// Prints a line for each of many runs, with a hash of every bit of the terrain, and another of every position,
// velocity and event on every tick. `./run sanitize` and `./run portability` compare the lines of two builds.
//
// Usage: trace [RANDOM_RUNS [LEVEL...]]. Each level that is named is played with the inputs that are stored beside it.

#include <fmt/format.h>

#include <bit>
#include <iostream>

#include "formats/level/level_bundle.hpp"
#include "formats/runs/inputs_file.hpp"
#include "physics/geometry/polygons.hpp"
#include "support/random_levels.hpp"
#include "support/test_run.hpp"

namespace fox::test {
namespace {

class BitHasher {
public:
    void add(Vec2 v) { hash_ = hash_of(hash_, std::bit_cast<uint64_t>(v.x), std::bit_cast<uint64_t>(v.y)); }
    void add(const Motion& motion) {
        for (const Vec2 v : {motion.centre, motion.velocity, Vec2{motion.angle_rad, motion.spin_radps}}) add(v);
    }
    void add(const Simulation& simulation) {
        const GameState& state = simulation.state();
        hash_ = hash_of(hash_, state.hero.health, state.progress.gems, state.removed.size(), state.unloaded.size());
        add(state.hero.motion);
        for (const Shot& shot : state.shots) {
            add(shot.at);
            add(shot.velocity);
        }
        for (const Entity& entity : state.loaded) {
            add(entity.motion);
            for (const Motion& part : entity.parts) add(part);
        }
        for (const GameEvent& event : simulation.events()) add(event.at);
    }
    uint64_t hash() const { return hash_; }

private:
    uint64_t hash_ = 0;
};

uint64_t hash_of_outlines(const std::vector<Polyline>& outlines) {
    BitHasher hasher;
    for (const Polyline& outline : outlines) {
        for (const Vec2 point : outline) hasher.add(point);
    }
    return hasher.hash();
}

std::string trace_of_random_run(uint64_t seed) {
    BitHasher hasher;
    TestRun run(random_level(seed));
    run.after_each_tick = [&] { hasher.add(run.simulation()); };
    Random random(seed);
    run.mash_buttons(random, 3000);
    return fmt::format("{} grid {:016x} terrain {:016x} play {:016x}", seed,
                       hash_of_outlines(merged_outlines(random_grid_polygons(seed))),
                       hash_of_outlines(run.level().terrain.outlines()), hasher.hash());
}

std::string trace_of_stored_run(const std::filesystem::path& file) {
    Diagnostics diagnostics;
    const auto bundle = load_bundle(file, source_folder / "assets", diagnostics);
    if (!bundle) throw std::runtime_error(diagnostics.report());
    const auto run = load_inputs(stored_run_path(file), bundle->level, bundle->tuning, diagnostics);
    if (!run) throw std::runtime_error(diagnostics.report());
    BitHasher hasher;
    Simulation simulation(bundle->level, bundle->tuning, run->spawn);
    for (InputPlayback playback(run->spans); !playback.finished();) {
        simulation.tick(playback.next());
        hasher.add(simulation);
    }
    return fmt::format("{} terrain {:016x} play {:016x} {}", file.string(),
                       hash_of_outlines(bundle->level.terrain.outlines()), hasher.hash(),
                       simulation.state().is_won() ? "won" : "not won");
}

}  // namespace
}  // namespace fox::test

int main(int argc, char** argv) try {
    const uint64_t random_runs = argc > 1 ? std::stoull(argv[1]) : 8;
    for (uint64_t seed = 1; seed <= random_runs; ++seed) std::cout << fox::test::trace_of_random_run(seed) << '\n';
    for (int i = 2; i < argc; ++i) std::cout << fox::test::trace_of_stored_run(argv[i]) << '\n';
} catch (const std::exception& problem) {
    std::cerr << problem.what() << '\n';
    return 1;
}
