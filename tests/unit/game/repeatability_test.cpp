#include <box2d/box2d.h>
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cstring>

#include "game/kinds/machines/spring.hpp"
#include "game/progress/object_ref.hpp"
#include "physics/geometry/canonical_outlines.hpp"
#include "physics/geometry/polygons.hpp"
#include "support/random_levels.hpp"
#include "support/test_run.hpp"

namespace fox::test {
namespace {

// A C library's sinf and cosf differ from ours at about one angle in a hundred.
TEST(Repeatability, Box2DTurnsBodiesWithOurSineAndCosine) {
    b2World world({0, 0});
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    definition.angularVelocity = 0.1F;
    const b2Body& body = *world.CreateBody(&definition);
    for (int step = 0; step < 5000; ++step) {
        world.Step(0.1F, 1, 1);
        ASSERT_EQ(body.GetTransform().q.s, static_cast<float>(sine(body.GetAngle()))) << step;
        ASSERT_EQ(body.GetTransform().q.c, static_cast<float>(cosine(body.GetAngle()))) << step;
    }
    EXPECT_GT(body.GetAngle(), 4 * pi);
}

// Another order of the pieces puts the ties of Clipper's sorts in another order, as another std::sort would.
TEST(Repeatability, MergedTerrainDoesNotDependOnTheOrderOfItsPieces) {
    for (uint64_t seed = 1; seed <= 300; ++seed) {
        std::vector<Polyline> polygons = random_grid_polygons(seed);
        const std::vector<Polyline> outlines = merged_outlines(polygons);
        std::ranges::reverse(polygons);
        EXPECT_TRUE(merged_outlines(polygons) == outlines) << seed;
    }
}

TEST(Repeatability, OutlinesJoinAlongAnEdgeAndPartAtAPoint) {
    const GridOutline square{{0, 0}, {0, 2}, {2, 2}, {2, 0}};
    EXPECT_EQ(canonical_outlines({{{2, 1}, {4, 1}, {4, 0}, {2, 0}}, square}),
              (std::vector<GridOutline>{{{0, 0}, {0, 2}, {2, 2}, {2, 1}, {4, 1}, {4, 0}}}));
    const GridOutline with_triangle_on_its_tip{{2, 0}, {0, 0}, {0, 2}, {1, 2}, {0, 3}, {2, 3}, {1, 2}, {2, 2}};
    EXPECT_EQ(canonical_outlines({with_triangle_on_its_tip}),
              (std::vector<GridOutline>{square, {{0, 3}, {2, 3}, {1, 2}}}));
}

TEST(Repeatability, ThePaddingOfAStateIsNotCompared) {
    KindStateStorage clean;
    clean.start<Spring::State>();
    KindStateStorage dirty = clean;
    auto& state = dirty.as<Spring::State>();
    std::memset(static_cast<void*>(&state), 0xff, sizeof(state));
    state.sprung_ticks = 0;
    state.waits_for_hero_to_leave = {};
    state.thrown_from = {};
    EXPECT_TRUE(dirty == clean);
    state.thrown_from[0].y = 1;
    EXPECT_FALSE(dirty == clean);
}

TEST(Repeatability, ASavedPlaceRoundsAsPrintingDoes) {
    for (int twentieths = -40'000; twentieths <= 40'000; ++twentieths) {
        const double x = twentieths / 20.0;
        ASSERT_NEAR(ObjectRef::at("gem", {x, 0}).position().x, std::stod(fmt::format("{:.1f}", x)), 1e-9) << x;
    }
}

}  // namespace
}  // namespace fox::test
