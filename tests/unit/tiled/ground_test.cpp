#include <fmt/format.h>

#include "core/math/random.hpp"
#include "unit/tiled/test_maps.hpp"

namespace fox::test {
namespace {

// A ramp that rises to the right, where it is half as tall as its tile.
constexpr std::string_view ramp =
    R"(<tile id="1"><objectgroup><object y="10"><polygon points="0,0 10,-5 10,0"/></object></objectgroup></tile>)";

TEST(TiledGround, TilesAndSlopesMergeIntoOneOutlineWithNoSparePoints) {
    const ImportedMap map(tmx(tileset(R"(<tile id="1"><objectgroup><object x="0.2" y="9.9">
                                      <polygon points="0,0 9.7,-9.8 9.9,0"/></object></objectgroup></tile>)") +
                              tile_layer("Ground", {"....2##", "...2###", "#######"})));
    EXPECT_THAT(map.text(), HasSubstr(R"({"type": "heightfield", "points": [[0, -2], [3, -2], [5, 0], [7, 0]]})"));
    EXPECT_EQ(map.level().terrain.outlines().size(), 1);
}

TEST(TiledGround, ShapesFlipWithTheirTiles) {
    const auto solid_corners = [](uint32_t flips) {
        const ImportedMap map(tmx(
            tileset(ramp) + floor_layer() +
            fmt::format(R"(<layer width="1" height="1"><data encoding="csv">{}</data></layer>)", (flips << 28U) + 2)));
        std::string corners;  // Each probe is near a corner, and nearer one side than the other.
        for (const Vec2 at : {Vec2{0.9, -0.65}, {0.1, -0.65}, {0.9, -0.35}, {0.1, -0.35}, {0.65, -0.9}, {0.35, -0.9}})
            corners += map.is_solid(at) ? '#' : '.';
        return corners;
    };
    EXPECT_EQ(solid_corners(0), "#...##");
    EXPECT_EQ(solid_corners(8), ".#..##");
    EXPECT_EQ(solid_corners(4), "..#...");
    EXPECT_EQ(solid_corners(12), "...#..");
    EXPECT_EQ(solid_corners(2), "#.#.#.");
    EXPECT_EQ(solid_corners(10), ".#.#.#");
    EXPECT_EQ(solid_corners(1), solid_corners(0));  // The fourth bit is for hexagons.
}

TEST(TiledGround, RandomCavesAreSolidExactlyWhereTheirTilesAre) {
    Random random(7);
    for (int round = 0; round < 10; ++round) {
        std::vector<std::string> rows(10);
        for (std::string& row : rows) {
            while (row.size() < 30) row += random.chance(0.62) ? '#' : '.';
        }
        const ImportedMap map(tmx(tile_layer("Collision", rows)));
        for (int row = 0; row < 10; ++row) {
            std::string found;
            for (int column = 0; column < 30; ++column) found += map.is_solid({column + 0.4, -row - 0.5}) ? '#' : '.';
            EXPECT_EQ(found, rows[row]);
        }
    }
}

TEST(TiledGround, AMapThatIsMergedInStripsHasNoSeams) {
    std::vector<std::string> rows(20, std::string(1600, '.'));
    for (size_t row = 0; row < 18; row += 2) {
        for (size_t column = 0; column < 1600; column += 2) rows[row][column] = '#';
    }
    rows[18] = std::string(1600, '#');
    for (size_t column = 0; column < 1600; column += 2) rows[19][column] = '#';
    const ImportedMap map(tmx(tile_layer("Collision", rows)));
    EXPECT_EQ(map.level().terrain.outlines().size(), 9 * 800 + 1);
}

TEST(TiledGround, ACaveWithANarrowMouthHasABackWallButTheAirAmongIslandsHasNone) {
    const auto back_walls = [](const std::vector<std::string>& rows) {
        return ImportedMap(tmx(tile_layer("Walls", rows))).level().scenery.backdrops.size();
    };
    const std::string room = "#........#";
    EXPECT_EQ(back_walls({"####..####", room, room, room, room, "##########"}), 1);
    const std::string air = "..........";
    EXPECT_EQ(back_walls({"#..#..#..#", air, air, room, air, air, "##########"}), 0);
}

TEST(TiledGround, ACaveKeepsItsIslandAndGetsABackWall) {
    const ImportedMap map(tmx(tile_layer("Walls", {"#######", "#.....#", "#..#..#", "#.....#", "#######"})));
    EXPECT_THAT(map.floors_at(3.4), ElementsAre(0, -2, -4));
    EXPECT_EQ(map.level().scenery.backdrops.size(), 1);
    EXPECT_LT(map.level().start.y, -1);
}

TEST(TiledGround, ObjectsTurnAboutTheirOwnCorner) {
    const ImportedMap map(tmx(tileset("") + floor_layer() + object_layer("Collision", R"(
        <object x="50" y="20" width="40" height="10" rotation="90"/>
        <object gid="1" x="100" y="20" width="40" height="10" rotation="90"/>
        <object x="150" y="20" width="60" height="20"><ellipse/></object>
        <object x="230" y="50"><polyline points="0,0 20,-10"/></object>
        <object x="0" y="90" width="300" height="10"/>)")));
    EXPECT_TRUE(map.is_solid({4.5, -5.5}));
    EXPECT_TRUE(map.is_solid({10.5, -5.5}));
    EXPECT_THAT(map.floors_at(18), ElementsAre(-2, -9));
    EXPECT_FALSE(map.is_solid({15.3, -2.2}));
    EXPECT_THAT(map.floors_at(24), ElementsAre(-4.5, -9));
}

TEST(TiledGround, ATilesetCanAlignItsObjectsAndHaveLargerTiles) {
    const ImportedMap map(tmx(R"(<tileset firstgid="1" tilewidth="10" tileheight="10"/>
                              <tileset firstgid="2" tilewidth="20" tileheight="20" objectalignment="center"/>)" +
                              floor_layer() + tile_layer("Walls", {"...", "...", "..2"}) +
                              object_layer("Walls", R"(<object gid="2" x="100" y="50"/>)")));
    EXPECT_THAT(map.floors_at(3.5), ElementsAre(-1, -9));
    EXPECT_THAT(map.floors_at(9.5), ElementsAre(-4, -9));
}

TEST(TiledGround, OneWayTilesJoinAndPlatformMeansOneWayOnlyOnALineOrATile) {
    const ImportedMap map(tmx(tileset(R"(<tile id="1" type="Platform"/>)") + floor_layer() +
                              tile_layer("a", {".....", ".222."}) + object_layer("b", R"(
        <object type="platform" x="100" y="50" width="30" height="10"/>
        <object type="platform" x="200" y="50"><polyline points="30,0 10,0 0,5"/></object>)")));
    EXPECT_THAT(map.level().terrain.platforms(),
                ElementsAre(Polyline{{1, -1}, {4, -1}}, Polyline{{20, -5.5}, {21, -5}, {23, -5}}));
    EXPECT_TRUE(map.is_solid({11, -5.5}));
}

TEST(TiledGround, WhatIsMarkedToCollideDoesAndItsNeighboursAndSceneryDoNot) {
    const ImportedMap map(tmx(tileset(R"(<tile id="0">)" + property("collides", "true") + "</tile>") +
                              tile_layer("Ground", {".2...", "#####"}, R"(visible="0")") +
                              tile_layer("Background", {"..#.."}) +
                              tile_layer("Far", {"...#."}, R"(parallaxx="0.5")")));
    for (const double x : {1.5, 2.5, 3.5}) EXPECT_THAT(map.floors_at(x), ElementsAre(-1)) << x;
    EXPECT_THAT(map.report(), HasSubstr(R"(tile on layer "Background": scenery)"));
}

TEST(TiledGround, DrawnCollisionReplacesThePictureOfTheGround) {
    const ImportedMap map(
        tmx(floor_layer() + object_layer("Collisions", R"(<object y="95" width="300" height="5"/>)")));
    EXPECT_THAT(map.floors_at(5), ElementsAre(-9.5));
}

TEST(TiledGround, WithNoMarkTheMostGroundLikeLayerIsSolid) {
    const ImportedMap map(tmx(tile_layer("Layer 1", {"######", "######", "######"}) +
                              tile_layer("Layer 2", {"......", "......", "######"}) +
                              tile_layer("Layer 3", {"......", ".#..#.", "......"})));
    EXPECT_THAT(map.floors_at(1.5), ElementsAre(-2));
    EXPECT_THAT(map.report(), HasSubstr(R"("Layer 2": solid, as the layer most like ground)"));
}

TEST(TiledGround, UnmarkedTilesThatAreShutInAreFilledUnlessSomethingIsThere) {
    const ImportedMap map(tmx(tileset(R"(<tile id="0">)" + property("solid", "1") + "</tile>") +
                              tile_layer("a", {".2.......", "#########", "#222#222#", "#########"}) +
                              object_layer("Coins", R"(<object x="65" y="25"/>)")));
    EXPECT_THAT(map.floors_at(1.5), ElementsAre(-1));
    EXPECT_THAT(map.floors_at(5.5), ElementsAre(-1, -3));
}

TEST(TiledGround, TheUserCanNameTheLayers) {
    const std::string map = tmx(floor_layer() + R"(<group name="Mine">)" + tile_layer("Background", {"....", "####"}) +
                                "</group>" + tile_layer("Clouds", {".##."}));
    const ImportedMap chosen(map, {}, {0.1, {{"mine"}, {"Clouds"}}});
    EXPECT_THAT(chosen.floors_at(1.5), ElementsAre(0, -1));
    EXPECT_THAT(chosen.floors_at(20), IsEmpty());
    EXPECT_EQ(chosen.level().terrain.platforms().size(), 1);
    EXPECT_THAT(ImportedMap(map, {}, {0.1, {{"Grund"}}}).error_text(), HasSubstr(R"(no layer "Grund" for --solid)"));
}

TEST(TiledGround, LaddersBecomeRungsAndBoundaryWallsAreDropped) {
    const ImportedMap map(
        tmx(floor_layer() + object_layer("a", R"(<object name="Ladder" x="50" y="30" width="10" height="60"/>
                                                                <object name="wall" width="10" height="90"/>)")));
    EXPECT_THAT(map.floors_at(5.5), ElementsAre(-3, -5, -7, -9));
    EXPECT_THAT(map.floors_at(0.5), ElementsAre(-9));
}

TEST(TiledGround, ATangleIsRefused) {
    std::string star;
    for (int point = 0; point < 1001; ++point) {
        const Vec2 at = direction(point * 2 * pi * 500 / 1001) * 100;
        star += fmt::format("{},{} ", at.x, at.y);
    }
    EXPECT_THAT(
        ImportedMap(tmx(object_layer("Solid", R"(<object><polygon points=")" + star + R"("/></object>)"))).error_text(),
        HasSubstr("too tangled"));
}

}  // namespace
}  // namespace fox::test
