#include <gtest/gtest.h>

#include <bit>

#include "formats/level/level_bundle.hpp"
#include "game/replay/fingerprint.hpp"
#include "support/test_run.hpp"

namespace fox::test {
namespace {

// Hashes the hero's path through random play from beside each object of a level that never changes.
uint64_t hash_of_play(const LevelBundle& bundle) {
    uint64_t hash = 0;
    Random random(1);
    for (const LevelObject& object : bundle.level.objects) {
        Simulation simulation(bundle.level, bundle.tuning, {.hero_centre = object.at + Vec2{-1.5, 3}});
        for (int press = 0; press < 20; ++press) {
            Input held = random.chance(0.7) ? right : left;
            for (const Input button : {jump, down, shoot, lob}) held = random.chance(0.3) ? held + button : held;
            for (int tick = 0; tick < 15; ++tick) simulation.tick(held);
            const Vec2 centre = simulation.state().hero.motion.centre;
            hash = hash_of(hash, std::bit_cast<uint64_t>(centre.x), std::bit_cast<uint64_t>(centre.y));
        }
    }
    return hash;
}

// This sees only the hero's moves and the kinds that the level has. A change to another kind needs the same care.
TEST(RulesVersion, ChangesWheneverPlayDoes) {
    Diagnostics diagnostics;
    const auto bundle =
        load_bundle(source_folder / "tests/fixtures/format-1.json", source_folder / "assets", diagnostics);
    ASSERT_TRUE(bundle) << diagnostics.report();
    EXPECT_EQ(fingerprint(bundle->level, bundle->tuning), "763ebe9f3a89c507")
        << "The tuning or the rules' version has changed. Put both new values in this test, and run ./run refresh.";
    EXPECT_EQ(hash_of_play(*bundle), 15998693446912164993U)
        << "Play has changed. If the fingerprint has not, raise rules_version.";
}

}  // namespace
}  // namespace fox::test
