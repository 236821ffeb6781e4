// Prints a line for each of many runs, with a hash of every bit of every position and velocity on every tick.
// `./run sanitize` compares the lines of a debug build with those of an optimised one.

#include <bit>
#include <iostream>

#include "support/random_levels.hpp"
#include "support/test_run.hpp"

namespace fox::test {
namespace {

uint64_t trace_of(uint64_t seed) {
    uint64_t hash = 0;
    const auto add = [&](Vec2 v) { hash = hash_of(hash, std::bit_cast<uint64_t>(v.x), std::bit_cast<uint64_t>(v.y)); };
    const auto add_motion = [&](const Motion& motion) {
        for (const Vec2 v : {motion.centre, motion.velocity, Vec2{motion.angle_rad, motion.spin_radps}}) add(v);
    };
    TestRun run(random_level(seed));
    run.after_each_tick = [&] {
        add_motion(run.hero().motion);
        for (const Shot& shot : run.state().shots) add(shot.at);
        for (const Entity& entity : run.state().loaded) {
            add_motion(entity.motion);
            std::for_each(entity.parts.begin(), entity.parts.end(), add_motion);
        }
    };
    Random random(seed);
    run.mash_buttons(random, 3000);
    return hash;
}

}  // namespace
}  // namespace fox::test

int main() try {
    for (uint64_t seed = 1; seed <= 8; ++seed) std::cout << seed << ' ' << fox::test::trace_of(seed) << '\n';
} catch (const std::exception& problem) {
    std::cerr << problem.what() << '\n';
    return 1;
}
