// Prints a line for each of many random runs, with a hash of every bit of the terrain, and another of every position,
// velocity and event on every tick. `./run sanitize` and `./run ports` compare the lines of two builds.
//
// Usage: trace [RUNS]

#include <fmt/format.h>

#include <iostream>

#include "formats/runs/run_checksum.hpp"
#include "physics/geometry/polygons.hpp"
#include "support/random_levels.hpp"
#include "support/test_run.hpp"

namespace fox::test {
namespace {

uint64_t hash_of_outlines(const std::vector<Polyline>& outlines) {
    RunChecksum hasher;
    for (const Polyline& outline : outlines) {
        for (const Vec2 point : outline) hasher.add(point);
    }
    return hasher.hash();
}

std::string trace_of_random_run(uint64_t seed) {
    RunChecksum hasher;
    TestRun run(random_level(seed));
    run.after_each_tick = [&] { hasher.add(run.simulation()); };
    Random random(seed);
    run.mash_buttons(random, 3000);
    return fmt::format("{} grid {:016x} terrain {:016x} play {:016x}", seed,
                       hash_of_outlines(merged_outlines(random_grid_polygons(seed))),
                       hash_of_outlines(run.level().terrain.outlines()), hasher.hash());
}

}  // namespace
}  // namespace fox::test

int main(int argc, char** argv) try {
    const uint64_t random_runs = argc > 1 ? std::stoull(argv[1]) : 8;
    for (uint64_t seed = 1; seed <= random_runs; ++seed) std::cout << fox::test::trace_of_random_run(seed) << '\n';
} catch (const std::exception& problem) {
    std::cerr << problem.what() << '\n';
    return 1;
}
