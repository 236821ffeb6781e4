#include <gmock/gmock.h>

#include "support/test_levels.hpp"

namespace fox::test {
namespace {

using testing::HasSubstr;

TestLevel crossing_bars(int each_way) {
    TestLevel level;
    for (int i = 0; i < each_way; ++i) {
        level.terrain.push_back(block(10 + i, 5, 10.3 + i, 10 + each_way));
        level.terrain.push_back(block(5, 8 + i, 15 + each_way, 8.3 + i));
    }
    return level;
}

TestLevel overlapping_hills(int count) {
    TestLevel level;
    for (int i = 0; i < count; ++i) {
        Polyline points;
        for (int j = 0; j < 50; ++j) points.push_back({10.0 + 5 * j, 2 + 2 * std::sin(j + 0.37 * i)});
        level.terrain.push_back(ground(points));
    }
    return level;
}

// The bridges hang in columns of a hundred.
TestLevel bridges(int count, double column_spacing_m, const std::string& fields = "") {
    TestLevel level;
    for (int i = 0; i < count; ++i)
        level.objects.push_back(
            object("bridge", {10 + std::floor(i / 100.0) * column_spacing_m, 3 + i % 100 * 0.5}, "", fields));
    return level;
}

TEST(LevelLimits, TerrainThatCrossesTooOftenIsRefused) {
    for (const TestLevel& level : {crossing_bars(170), overlapping_hills(200), TestLevel{std::vector(1000, flat())}})
        EXPECT_THAT(diagnostics_for(level.json()),
                    HasSubstr("error: the terrain's edges pass the limit of 100000 crossings"));
}

TEST(LevelLimits, TerrainThatCrossesOftenOrIsMadeOfTilesLoads) {
    TestLevel tiles;
    for (int column = 0; column < 100; ++column) {
        for (int row = 5; row < 25; ++row) tiles.terrain.push_back(block(column, row, column + 1, row + 1));
    }
    for (const TestLevel& level : {crossing_bars(40), overlapping_hills(30), tiles})
        EXPECT_EQ(diagnostics_for(level.json()), "");
}

TEST(LevelLimits, TooManyEdgesAboveEachOtherAreRefused) {
    Polyline zigzag;
    for (int i = 0; i < 12'000; ++i) zigzag.push_back({10.0 + i % 2 * 50, 5 + i % 2 * 50 + i * 0.02});
    for (const TestLevel& level : {TestLevel{{flat(), polygon(zigzag)}}, overlapping_hills(1000)})
        EXPECT_THAT(diagnostics_for(level.json()),
                    HasSubstr("error: the terrain passes the limit of 50 million pairs"));
}

TEST(LevelLimits, ACrowdOfBridgesIsWarnedOfAndThenRefused) {
    EXPECT_EQ(diagnostics_for(bridges(30, 9).json()), "");
    EXPECT_THAT(diagnostics_for(bridges(300, 9).json()),
                HasSubstr("warning: with this bridge, a square of 80 m holds over 2400"));
    EXPECT_THAT(diagnostics_for(bridges(700, 9).json()),
                HasSubstr("error: with this bridge, a square of 80 m holds over 40000"));
    EXPECT_THAT(diagnostics_for(bridges(4200, 40, R"("width": 24)").json()), HasSubstr("the limit of 200000 slats"));
}

}  // namespace
}  // namespace fox::test
