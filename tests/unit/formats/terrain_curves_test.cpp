#include "formats/level/terrain_curves.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <fstream>

#include "formats/level/level_bundle.hpp"
#include "formats/level/level_checks.hpp"
#include "game/level/hot_reload.hpp"
#include "game/replay/fingerprint.hpp"
#include "support/test_run.hpp"

namespace fox::test {
namespace {

using testing::HasSubstr;

TestLevel field_with(std::vector<std::string> pieces) {
    pieces.insert(pieces.begin(), flat());
    return {std::move(pieces), {object("goal", {78, 0})}};
}

Level field_level(std::vector<std::string> pieces) {
    return level_from(field_with(std::move(pieces)).json());
}

std::string curve(std::string_view type, Vec2 at, std::string_view fields = "") {
    return object(type, at, "", fields);
}

std::string findings_for(const TestLevel& level) {
    Diagnostics diagnostics;
    const JsonDocument document = JsonDocument::parse({"level.json", level.json()}, diagnostics).value();
    if (const auto bundle = read_bundle(document, source_folder / "assets", diagnostics))
        lint_level(document, bundle->level, diagnostics);
    return diagnostics.report();
}

double ground_y(const Level& level, double x) {
    return level.terrain.ground_below({x, 60}, 200).value().y;
}

// Returns the sharpest inner corner, which is what a roll would jolt against.
double sharpest_inner_corner_deg(const Level& level, const Bounds& area = world_bounds) {
    double sharpest = 0;
    for (const TerrainEdge& edge : level.terrain.edges()) {
        if (edge.is_solid() && area.contains(edge.to))
            sharpest = std::max(sharpest, degrees(angle_of(unrotated(edge.after - edge.to, edge.to - edge.from))));
    }
    return sharpest;
}

TEST(TerrainCurves, APipeRisesFromTheGroundWithNoStepAtAnyAngle) {
    for (const double angle : {10.0, 45.0, 90.0, 91.0, 135.0, 180.0}) {
        for (const double radius : {1.0, 4.0, 20.0}) {
            const Level level = field_level(
                {curve("pipe", {40, 0}, fmt::format(R"("angle": {}, "radius": {}, "floor": 2)", angle, radius))});
            EXPECT_LT(sharpest_inner_corner_deg(
                          level, {{0, -1}, {41 + radius * sine(radians(std::min(angle, 90.0))) + 0.1, 50}}),
                      sharpest_bend_deg + 0.1)
                << angle << " " << radius;
            const Vec2 lip = Vec2{41, radius} + direction(radians(angle - 90)) * radius;
            EXPECT_TRUE(level.terrain.touches(Shape::circle(0.01, lip))) << angle << " " << radius;
        }
    }
}

TEST(TerrainCurves, APipeHasItsWallOnTheSideThatItNames) {
    for (const auto& [side, left_y, right_y] : {std::tuple{"right", 0, 4}, {"left", 4, 0}, {"both", 4, 4}}) {
        const Level level = field_level({curve("pipe", {40, 0}, fmt::format(R"("side": "{}", "floor": 6)", side))});
        EXPECT_NEAR(ground_y(level, 31.1), left_y, 1e-4) << side;
        EXPECT_NEAR(ground_y(level, 48.9), right_y, 1e-4) << side;
        for (const double x : {30.9, 37.1, 42.9, 49.1}) EXPECT_NEAR(ground_y(level, x), 0, 1e-4) << side;
    }
}

TEST(TerrainCurves, ABowlIsSmoothAndAsWideAndDeepAsItSays) {
    for (const auto& [width, depth, floor] : {std::tuple{8, 4, 0}, {14, 4, 6}, {30, 2, 0}, {6, 50, 0}}) {
        const Level level = field_level(
            {curve("bowl", {40, 0}, fmt::format(R"("width": {}, "depth": {}, "floor": {})", width, depth, floor))});
        EXPECT_NEAR(ground_y(level, 40), -depth, 1e-4);
        EXPECT_NEAR(level.extent.min.y, -depth, 1e-4) << "or he would die in it, as in a pit";
        EXPECT_NEAR(ground_y(level, 40.01 + width / 2.0), 0, 1e-4);
        EXPECT_LT(ground_y(level, 39.9 + width / 2.0), -0.01);
        EXPECT_LT(sharpest_inner_corner_deg(level), sharpest_bend_deg + 0.1) << width;
    }
}

TEST(TerrainCurves, ABowlDigsOnlyEarlierPiecesAndOnlyUpToItsClearance) {
    const Level level =
        field_level({block(30, 1, 50, 6), curve("bowl", {40, 0}, R"("material": "ice")"), block(39.5, -5, 40.5, -2)});
    EXPECT_FALSE(level.terrain.contains({40, 2.9}));
    EXPECT_TRUE(level.terrain.contains({40, 3.1}));
    EXPECT_EQ(level.terrain.ground_below({40, 0}, 9)->y, -2);
    EXPECT_EQ(level.terrain.ground_below({40, 0}, 9)->edge->material(), Material::earth);
    EXPECT_EQ(level.terrain.ground_below({42, 0}, 9)->edge->material(), Material::ice);
    EXPECT_EQ(level.terrain.ground_below({46, 0.5}, 9)->edge->material(), Material::earth);
}

TEST(TerrainCurves, ABowlCanBeACaveAndCanCrossPiecesThatOverlap) {
    const Level cave = field_level({curve("bowl", {40, -10})});
    EXPECT_EQ(ground_y(cave, 40), 0);
    EXPECT_FALSE(cave.terrain.contains({40, -11}));
    const Level joined = field_level({block(37.3, -9, 41.7, 0), block(41.7, -3, 50, 0), curve("bowl", {40, 0})});
    EXPECT_EQ(joined.terrain.outlines().size(), 1U);
    EXPECT_LT(sharpest_inner_corner_deg(joined), sharpest_bend_deg + 0.1);
}

TEST(TerrainCurves, APointIsSolidIfTheLastPieceThatCoversItIsNotABowl) {
    Random random(1);
    for (int trial = 0; trial < 40; ++trial) {
        std::vector<Polyline> solids;
        std::vector<Hollow> hollows;
        std::vector<std::pair<Polyline, bool>> pieces;
        for (int count = 0; count < 10; ++count) {
            // Whole numbers make many edges touch exactly, which is the hard case.
            const auto whole = [&](int least, int most) { return std::round(random.between(least, most)); };
            const bool is_solid = count == 0 || random.chance(0.6);
            Polyline outline = !is_solid ? BowlShape{whole(4, 12), whole(1, 5), whole(0, 2)}.outline()
                               : random.chance(0.5)
                                   ? ArcShape{whole(2, 4), 0, 90 * whole(1, 4), whole(1, 4)}.outline()
                                   : PipeShape{whole(2, 4), PipeShape::Side::both, 45 * whole(1, 4)}.outline();
            const Vec2 at{whole(-5, 5), whole(-3, 3)};
            for (Vec2& point : outline) point += at;
            is_solid ? solids.push_back(outline) : hollows.push_back({outline, solids.size()});
            pieces.emplace_back(outline, is_solid);
        }
        const Terrain terrain(solids, {}, {}, -50, 50, hollows);
        for (int sample = 0; sample < 200; ++sample) {
            const Vec2 point{random.between(-12, 12), random.between(-9, 9)};
            bool is_expected = false;
            for (const auto& [outline, is_solid] : pieces)
                is_expected = encloses(outline, point) ? is_solid : is_expected;
            EXPECT_TRUE(terrain.contains(point) == is_expected || terrain.touches(Shape::circle(0.02, point))) << trial;
        }
    }
}

TEST(TerrainCurves, AnArcCoversTheAnglesBetweenItsEnds) {
    for (const char* ends : {R"("from": -90, "to": 90)", R"("from": 90, "to": -90)"}) {
        const Level level = field_level({curve("arc", {40, 10}, ends)});
        EXPECT_TRUE(level.terrain.contains({44.5, 10.1}));
        for (const double x : {35.5, 43.9, 45.1}) EXPECT_FALSE(level.terrain.contains({x, 10.1}));
        EXPECT_LT(sharpest_inner_corner_deg(level), sharpest_bend_deg + 0.1);
    }
    const Level ring = field_level({curve("arc", {40, 10}, R"("to": 360)")});
    EXPECT_EQ(ring.terrain.outlines().size(), 3U);
    EXPECT_FALSE(ring.terrain.contains({40.1, 10}));
}

TEST(TerrainCurves, RoundingFillsInnerCornersAndLeavesOuterOnes) {
    for (
        const char* piece :
        {R"("heightfield", "points": [[0, 0], [20, 0], [20, 6], [30, 6], [30, 0], [32, 0], [32, 6], [40, 6]])",
         R"("polygon", "points": [[0, 0], [20, 0], [20, 6], [30, 6], [30, 0], [32, 0], [32, 6], [40, 6], [40, -3], [0, -3]])",
         R"("polygon", "points": [[0, -3], [40, -3], [40, 6], [32, 6], [32, 0], [30, 0], [30, 6], [20, 6], [20, 0], [0, 0]])"}) {
        const Level level = level_from(TestLevel{{fmt::format(R"({{"type": {}, "round": 4}})", piece)}}.json());
        EXPECT_LT(sharpest_inner_corner_deg(level), sharpest_bend_deg + 0.1);
        EXPECT_NEAR(ground_y(level, 18), 4 - std::sqrt(12), 0.01);
        EXPECT_NEAR(ground_y(level, 20.01), 6, 1e-4);
        EXPECT_NEAR(ground_y(level, 31.6), 0.2, 0.01) << "the slot has room for a radius of only 1 m";
    }
}

TEST(TerrainCurves, AWoundUpRollGoesRoundALoop) {
    TestLevel level = field_with({curve("loop", {40, 0}, R"("radius": 2)")});
    level.start = {34, 0};
    TestRun run(level);
    run.wait(10).hold(90, down).hold_until(down + right, [&] { return run.feet().x > 46; });
    EXPECT_GT(run.visited().max.y, 2.8);
    EXPECT_NEAR(run.feet().y, 0, 0.1);
}

TEST(TerrainCurves, ARollLeavesAPipeStraightUp) {
    TestLevel level = field_with({curve("pipe", {40, 0}, R"("radius": 2)")});
    level.start = {36, 0};
    TestRun run(level);
    run.wait(10).hold(90, down).hold_until(down + right, [&] { return run.feet().y > 1; });
    run.hold_until(down, [&] { return !run.grounded(); });
    EXPECT_GT(run.velocity().y, 4);
    EXPECT_NEAR(run.velocity().x, 0, 0.1);
}

TEST(TerrainCurves, TheHeroKeepsHisPlaceWhenACurveIsAddedInPlay) {
    TestLevel before = field_with({});
    before.start = {40, 0};
    TestRun run(before);
    run.wait(10);
    for (const auto& [piece, feet_y] :
         {std::pair{curve("loop", {38.5, 0}), 0.0}, {curve("bowl", {40, 0}), -4.0}, {curve("pipe", {35, 0}), 4.0}}) {
        const Level edited = field_level({piece});
        EXPECT_NE(fingerprint(edited, shipped_tuning()), fingerprint(run.level(), shipped_tuning()));
        Simulation resumed(edited, shipped_tuning(), carry_over(run.simulation(), edited, shipped_tuning()));
        for (int tick = 0; tick < 240; ++tick) resumed.tick(nothing);
        EXPECT_NEAR(resumed.hero_feet().x, 40, 0.5) << piece;
        EXPECT_NEAR(resumed.hero_feet().y, feet_y, 0.1) << piece;
    }
}

TEST(TerrainCurves, TheManualsExampleLoadsWithNoWarning) {
    std::ifstream file(source_folder / "docs/level-format.md");
    const std::string page(std::istreambuf_iterator<char>(file), {});
    const size_t from = page.find("```json\n[", page.find("## Curves")) + 9;
    const std::string pieces = page.substr(from, page.find("]\n```", from) - from);
    EXPECT_EQ(findings_for({{pieces}, {object("goal", {70, 0})}, {2, 12}}), "");
}

TEST(TerrainCurves, MistakesAreLocatedAndExplained) {
    const std::string loop = curve("loop", {40, 0});
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{R"({"type": "loop"})"}, R"(error: this loop needs the key "at")"},
        {{curve("loop", {40, 0}, R"("radius": 13)")}, "must be from 2 to 12"},
        {{loop, curve("loop", {48, 0})},
         "error: this loop is too close to the one at [40, 0]; put their centres more than 8.2 m"},
        {{curve("loop", {40, 0.3})}, "warning: this loop does not stand on level ground"},
        {{loop, curve("bowl", {45, 0})}, "it needs ground at y = 0 from x = 37 to 43"},
        {{loop, block(41, 2, 50, 3)}, "warning: other terrain reaches into this loop"},
        {{curve("pipe", {40, 0.2})},
         "warning: this pipe begins with a step, which stops a roll; the ground there is at y = 0"},
        {{curve("pipe", {1999, 0})}, "error: this pipe reaches past the limit of 2000 m"},
        {{curve("pipe", {40, 0}, R"("side": "lfet")")}, R"(did you mean "left")"},
        {{curve("halfpipe", {40, 0})}, R"(did you mean "pipe")"},
        {{curve("bowl", {40, 0}, R"("floor": 8)")}, R"(with a "width" of 8, it can be at most 7)"},
        {{curve("bowl", {40, 9})}, "warning: this bowl has no ground under its middle"},
        {{curve("bowl", {40, 0}), flat()}, "warning: a later piece of terrain fills this bowl"},
        {{curve("arc", {40, 9}, R"("from": 180)")}, R"("from" and "to" must be 1 to 360 apart)"},
        {{curve("arc", {40, 9}, R"("from": -200)")}, "error: this arc goes from -200 to 180 degrees"},
    };
    for (const auto& [pieces, message] : cases)
        EXPECT_THAT(findings_for(field_with(pieces)), testing::AllOf(HasSubstr(message), HasSubstr("level.json:")));
    EXPECT_EQ(findings_for(field_with({loop, curve("loop", {48.3, 0}), curve("pipe", {60, 0}), curve("bowl", {20, 0}),
                                       curve("arc", {20, 5})})),
              "");
}

TEST(TerrainCurves, TooManyCutsOrRoundedCornersAreRefused) {
    std::vector<std::string> pieces(80, block(39, -3, 41, -2));
    pieces.insert(pieces.end(), 80, curve("bowl", {40, 0}));
    EXPECT_THAT(diagnostics_for(field_with(pieces).json()), HasSubstr("the limit of 5000 cuts"));
    Polyline comb;
    for (int tooth = 0; tooth < 100'000; ++tooth) comb.push_back({4.0 * tooth, 4.0 * (tooth % 2)});
    EXPECT_LT(with_rounded_corners(comb, LineEnds::open, 1, 1000).size(), comb.size() + 1100);
}

TEST(LevelTimer, ALevelMayAskForTheTimerWithoutChangingItsFingerprint) {
    const Level plain = level_from(TestLevel{}.json());
    const Level timed = level_from(TestLevel{.more = R"("timer": true)"}.json());
    EXPECT_FALSE(plain.scenery.shows_timer);
    EXPECT_TRUE(timed.scenery.shows_timer);
    EXPECT_EQ(fingerprint(plain, shipped_tuning()), fingerprint(timed, shipped_tuning()));
    EXPECT_THAT(diagnostics_for(TestLevel{.more = R"("timer": 60)"}.json()),
                HasSubstr(R"(warning: the level's "timer")"));
}

}  // namespace
}  // namespace fox::test
