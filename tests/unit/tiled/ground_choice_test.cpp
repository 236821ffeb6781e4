#include <fmt/format.h>

#include "unit/tiled/test_maps.hpp"

namespace fox::test {
namespace {

constexpr std::string_view hit_box = R"(<objectgroup><object x="2" y="2" width="6" height="8"/></objectgroup>)";
constexpr std::string_view full_box = R"(<objectgroup><object width="10" height="10"/></objectgroup>)";
constexpr std::string_view slab = R"(<objectgroup><object x="1" width="8" height="3"/></objectgroup>)";
constexpr std::string_view placed = R"(<object gid="2" x="100" y="90"/>)";

// Returns a tileset in which the tile with gid 2 has this collision shape.
std::string shaped_tile(std::string_view shape, std::string_view type = "", std::string_view picture = "") {
    return tileset(fmt::format(R"(<tile id="1" type="{}"><image source="{}.png"/>{}</tile>)", type, picture, shape));
}

std::string start_and_coins() {
    return object_layer("Things", R"(<object name="start" x="15" y="15"/><object name="coin" x="35" y="15"/>
                                     <object name="coin" x="55" y="15"/>)");
}

TEST(TiledGroundChoice, ACollisionShapeAloneDoesNotMakeAPlacedPictureGround) {
    for (const std::string& tiles :
         {shaped_tile(hit_box), shaped_tile(full_box), shaped_tile(slab, "Gloop"),
          shaped_tile(R"(<objectgroup><object name="collision" width="10" height="10"/></objectgroup>)")}) {
        const ImportedMap map(tmx(tiles + floor_layer() + object_layer("Things", placed)));
        EXPECT_THAT(map.floors_at(10.5), ElementsAre(-9)) << tiles;
        EXPECT_THAT(map.report(), HasSubstr("it has a collision shape, but may be an enemy or a tree")) << tiles;
    }
}

TEST(TiledGroundChoice, APlacedPictureIsGroundIfItIsASlabOrNamedSoOrPaintedElsewhere) {
    for (const std::string& more : {shaped_tile(slab), shaped_tile(full_box, "", "stone_block"),
                                    shaped_tile(full_box) + tile_layer("Walls", {"..2"})})
        EXPECT_TRUE(ImportedMap(tmx(more + floor_layer() + object_layer("Things", placed))).is_solid({10.5, -8.1}))
            << more;
}

TEST(TiledGroundChoice, AMapOfNothingButShapedPicturesStillHasGround) {
    const ImportedMap map(tmx(shaped_tile(full_box) +
                              object_layer("a", R"(<object gid="2" y="90" width="50" height="10"/>)") +
                              object_layer("b", R"(<object gid="2" x="100" y="90" width="50" height="10"/>)")));
    EXPECT_THAT(map.floors_at(2), ElementsAre(-8));
    EXPECT_THAT(map.floors_at(12), ElementsAre(-8));
}

TEST(TiledGroundChoice, TreesAreNotGroundUnlessTheLayerCollides) {
    const auto floors = [](const std::string& tiles, std::string_view layer) {
        return ImportedMap(tmx(tiles + floor_layer() + tile_layer(layer, {"..2"}, R"(offsety="80")"))).floors_at(2.5);
    };
    EXPECT_THAT(floors(shaped_tile(hit_box), "Layer 2"), ElementsAre(-9));
    EXPECT_THAT(floors(shaped_tile(full_box), "Trees"), ElementsAre(-9));
    EXPECT_THAT(floors(shaped_tile(full_box, "Tree"), "Ground"), ElementsAre(-9));
    EXPECT_THAT(floors(shaped_tile(hit_box, "", "pine_tree"), "Ground"), ElementsAre(-9));
    EXPECT_THAT(floors(shaped_tile(full_box, "Tree"), "Collision"), ElementsAre(-8));
    EXPECT_THAT(floors(shaped_tile(hit_box, "tree_trunk"), "Layer 2"), ElementsAre(-9));
    EXPECT_THAT(floors(shaped_tile(full_box, "tree_trunk"), "Layer 2"), ElementsAre(-8));
    EXPECT_THAT(floors(shaped_tile(full_box), "Layer 2"), ElementsAre(-8));
}

TEST(TiledGroundChoice, AnEnemyThatCollidesIsStillAnEnemy) {
    const std::string colliding = R"(<object gid="2" x="100" y="90">)" + property("collides", "true") + "</object>";
    const std::string sheet =
        fmt::format(R"(<tileset firstgid="2" name="Enemies"><tile id="0">{}</tile></tileset>)", hit_box);
    for (const std::string& parts :
         {shaped_tile(hit_box) + object_layer("Enemies", colliding),
          shaped_tile(hit_box, "", "slime") + object_layer("Things", colliding),
          shaped_tile(hit_box, "", "slime") + object_layer("Foreground", placed),
          shaped_tile(hit_box, "beetle") + object_layer("Things", placed), sheet + object_layer("Things", placed)}) {
        const ImportedMap map(tmx(parts + floor_layer()));
        EXPECT_THAT(map.places_of("beetle"), ElementsAre(Vec2{10.5, -9})) << parts;
        EXPECT_THAT(map.floors_at(10.5), ElementsAre(-9)) << parts;
    }
}

TEST(TiledGroundChoice, ALayerThatIsMarkedNotToCollideIsNeverTheGround) {
    const std::vector<std::string> rows{"########", "........", "########", "........", "########"};
    const std::string foreground = tile_layer("Foreground", {"#######"}, R"(offsety="90")");
    for (const std::string& other :
         {tile_layer("Tiles", rows, "", property("nocollide", "true")),
          tile_layer("Ground", rows, "", property("nocollide", "")),
          tile_layer("Ground", rows, "", property("collides", "false")), tile_layer("Non-collidable", rows),
          R"(<group name="No collision">)" + tile_layer("Walls", rows) + "</group>"}) {
        EXPECT_THAT(ImportedMap(tmx(other + foreground + start_and_coins())).floors_at(1.5), ElementsAre(-9)) << other;
        EXPECT_THAT(ImportedMap(tmx(other + foreground)).floors_at(1.5), ElementsAre(-9)) << other;
    }
}

TEST(TiledGroundChoice, TheOnlyLayerUnderTheStartIsGroundThoughItIsCalledTheForeground) {
    const std::string foreground = tile_layer("Foreground", {"#######"}, R"(offsety="30")");
    const std::string far_off = std::string(10, '.') + std::string(20, '#');
    const ImportedMap beside_ground(tmx(tile_layer("Walls", {far_off}) + foreground + start_and_coins()));
    EXPECT_EQ(beside_ground.level().start, (Vec2{1.5, -3}));
    EXPECT_THAT(beside_ground.report(), HasSubstr(R"("Foreground": solid, as all that is under the start)"));
    const ImportedMap beside_scenery(
        tmx(tile_layer("Layer 1", {far_off}, R"(offsety="50")") + foreground + start_and_coins()));
    EXPECT_EQ(beside_scenery.level().start, (Vec2{1.5, -3}));
    EXPECT_THAT(ImportedMap(tmx(floor_layer() + foreground + start_and_coins())).floors_at(1.5), ElementsAre(-9));
}

TEST(TiledGroundChoice, ACapsuleHasStraightSidesAndRoundEnds) {
    const ImportedMap map(tmx(floor_layer() + object_layer("Walls", R"(
        <object x="50" y="20" width="100" height="20"><capsule/></object>
        <object x="200" y="10" width="20" height="60"><capsule/></object>)")));
    for (const double x : {6.1, 10.0, 13.9}) EXPECT_THAT(map.floors_at(x), ElementsAre(-2, -9)) << x;
    EXPECT_FALSE(map.is_solid({5.2, -2.2}));
    EXPECT_TRUE(map.is_solid({5.1, -3}));
    EXPECT_TRUE(map.is_solid({20.05, -2.1}));
    EXPECT_FALSE(map.is_solid({20.2, -1.2}));
}

}  // namespace
}  // namespace fox::test
