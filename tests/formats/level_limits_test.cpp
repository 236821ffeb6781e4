#include <gmock/gmock.h>

#include "support/levels.hpp"

namespace fox::test {
namespace {

using testing::HasSubstr;

Sketch crossing_bars(int each_way) {
    Sketch sketch;
    for (int i = 0; i < each_way; ++i) {
        sketch.terrain.push_back(block(10 + i, 5, 10.3 + i, 10 + each_way));
        sketch.terrain.push_back(block(5, 8 + i, 15 + each_way, 8.3 + i));
    }
    return sketch;
}

Sketch overlapping_hills(int count) {
    Sketch sketch;
    for (int i = 0; i < count; ++i) {
        Polyline points;
        for (int j = 0; j < 50; ++j) points.push_back({10.0 + 5 * j, 2 + 2 * std::sin(j + 0.37 * i)});
        sketch.terrain.push_back(ground(points));
    }
    return sketch;
}

// They hang in columns of a hundred.
Sketch bridges(int count, double column_spacing_m, const std::string& fields = "") {
    Sketch sketch;
    for (int i = 0; i < count; ++i)
        sketch.objects.push_back(
            object("bridge", {10 + std::floor(i / 100.0) * column_spacing_m, 3 + i % 100 * 0.5}, "", fields));
    return sketch;
}

TEST(LevelLimits, TerrainThatCrossesTooOftenIsRefused) {
    for (const Sketch& sketch : {crossing_bars(170), overlapping_hills(200), Sketch{std::vector(1000, flat())}})
        EXPECT_THAT(complaints_about(sketch.json()),
                    HasSubstr("error: the terrain's edges pass the limit of 100000 crossings"));
}

TEST(LevelLimits, TerrainThatCrossesOftenOrIsMadeOfTilesLoads) {
    Sketch tiles;
    for (int column = 0; column < 100; ++column) {
        for (int row = 5; row < 25; ++row) tiles.terrain.push_back(block(column, row, column + 1, row + 1));
    }
    for (const Sketch& sketch : {crossing_bars(40), overlapping_hills(30), tiles})
        EXPECT_EQ(complaints_about(sketch.json()), "");
}

TEST(LevelLimits, TooManyEdgesAboveEachOtherAreRefused) {
    Polyline zigzag;
    for (int i = 0; i < 12'000; ++i) zigzag.push_back({10.0 + i % 2 * 50, 5 + i % 2 * 50 + i * 0.02});
    for (const Sketch& sketch : {Sketch{{flat(), polygon(zigzag)}}, overlapping_hills(1000)})
        EXPECT_THAT(complaints_about(sketch.json()),
                    HasSubstr("error: the terrain passes the limit of 50 million pairs"));
}

TEST(LevelLimits, ACrowdOfBridgesIsWarnedOfAndThenRefused) {
    EXPECT_EQ(complaints_about(bridges(30, 9).json()), "");
    EXPECT_THAT(complaints_about(bridges(300, 9).json()),
                HasSubstr("warning: with this bridge, a square of 80 m holds over 2400"));
    EXPECT_THAT(complaints_about(bridges(700, 9).json()),
                HasSubstr("error: with this bridge, a square of 80 m holds over 40000"));
    EXPECT_THAT(complaints_about(bridges(4200, 40, R"("width": 24)").json()), HasSubstr("the limit of 200000 slats"));
}

}  // namespace
}  // namespace fox::test
