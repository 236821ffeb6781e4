#include <fmt/format.h>

#include "unit/tiled/test_maps.hpp"

namespace fox::test {
namespace {

// Returns the XML of a map object. `attributes` holds extra XML attributes, and `inside` holds child elements.
std::string object(int id, std::string_view type, int x_px, std::string_view inside = "",
                   std::string_view attributes = "") {
    return fmt::format(R"(<object id="{}" type="{}" x="{}" y="85" {}>{}</object>)", id, type, x_px, attributes, inside);
}

TEST(TiledReport, AMapThatIsTakenAsItIsHasNoChangeAndNothingLeftOut) {
    const ImportedMap map = with_objects(object(1, "player", 20) + object(2, "goal", 280) +
                                         object(3, "spring", 100, property("height", "12")) +
                                         object(4, "", 150, property("isEnemy", "true")));
    EXPECT_THAT(map.report(), Not(HasSubstr("Changed")));
    EXPECT_THAT(map.report(), Not(HasSubstr("Left out")));
}

TEST(TiledReport, AValueThatAFieldCannotTakeIsReportedWithWhatItBecame) {
    const ImportedMap map = with_objects(
        object(1, "spring", 50, property("height", "96")) + object(2, "spring", 100, property("angle", "left")) +
        object(3, "cannon", 150, property("inverted", "maybe")) + object(4, "boar", 200, property("weakness", "ice")) +
        R"(<object id="5" name="lift" y="20" x="-50" width="400" height="4"/>)");
    for (const char* note : {"its height of 96 became 20, since it must be from 1 to 20 (id 1)",
                             R"(its angle of "left" became 90, since it must be a number (id 2))",
                             R"(its inverted of "maybe" became false, since it must be true or false (id 3))",
                             R"(its weakness of "ice" became weight, since it must be weight or roll)",
                             "its width of 40 became 30, since it must be from 0.5 to 30 (id 5)"})
        EXPECT_THAT(map.report(), HasSubstr(note));
}

TEST(TiledReport, APropertyThatIsNotUsedIsReportedWhereverItIs) {
    const ImportedMap map(tmx(
        property("gravity", "9") +
        tileset(property("artist", "Kim") + R"(<tile id="0">)" + property("friction", "0.1") + "</tile>") +
        tile_layer("Ground", {std::string(30, '#')}, R"(offsety="90")", property("depth", "2")) +
        object_layer(
            "a", object(1, "player", 20, property("lives", "3")) + object(2, "exit", 280, property("key", "red")) +
                     object(3, "spring", 60, property("angel", "45")) +
                     object(4, "JumpPad", 90, property("height", "64")) +
                     object(5, "lava", 120, property("damage", "2")) + object(6, "boar", 200, property("phase", "2")) +
                     object(7, "wall", 250, property("bounce", "0.5"), R"(width="10" height="5")"))));
    for (const char* name : {"gravity", "artist", "friction", "depth", "lives", "key", "damage", "phase", "bounce"})
        EXPECT_THAT(map.report(), HasSubstr(fmt::format(R"(property "{}" of )", name)));
    EXPECT_THAT(map.report(), HasSubstr(R"(the spring has no such field; did you mean "angle"? (id 3))"));
    EXPECT_THAT(map.report(), HasSubstr(R"(only if the class is exactly "spring" (id 4))"));
}

TEST(TiledReport, ARotationAimsWhatHasAnAngleAndIsReportedForTheRest) {
    const ImportedMap map = with_objects(
        object(1, "spring", 50, "", R"(rotation="30")") + object(2, "cannon", 100, "", R"(rotation="270")") +
        object(3, "crate", 150, "", R"(rotation="45")") + object(4, "spring", 200, "", R"(rotation="180")") +
        object(5, "spring", 250, property("angle", "100"), R"(rotation="10")"));
    EXPECT_THAT(map.text(), HasSubstr(R"("angle": 60})"));
    EXPECT_THAT(map.text(), HasSubstr(R"("angle": 90})"));
    EXPECT_THAT(map.text(), HasSubstr(R"("angle": 100})"));
    for (const char* note :
         {"45 degrees is dropped (id 3)", "180 degrees is dropped (id 4)", "10 degrees is dropped (id 5)"})
        EXPECT_THAT(map.report(), HasSubstr(note));
    EXPECT_THAT(map.report(), Not(HasSubstr("30 degrees")));
}

TEST(TiledReport, AHiddenObjectIsLeftOutAndWhatIsKeptThoughHiddenIsReported) {
    const ImportedMap map(tmx(floor_layer() +
                              object_layer("a", object(1, "enemy", 100, "", R"(visible="0")") +
                                                    object(2, "player", 50, "", R"(visible="0")")) +
                              R"(<group visible="0">)" + object_layer("b", object(3, "frog", 200)) +
                              tile_layer("Walls", {"..#"}) + "</group>"));
    EXPECT_THAT(map.places_of("beetle"), IsEmpty());
    EXPECT_EQ(map.level().start, (Vec2{5, -9}));
    EXPECT_EQ(map.places_of("hopper").size(), 1);
    for (const char* note : {R"("enemy" on layer "a": it is hidden in Tiled (id 1))",
                             "it is hidden in Tiled, but it is in the level (id 2)",
                             "its layer is hidden in Tiled, but it is in the level (id 3)",
                             R"(tile on layer "Walls": hidden in Tiled, but shown as ground)"})
        EXPECT_THAT(map.report(), HasSubstr(note));
}

TEST(TiledReport, AnObjectThatIsDroppedIsReportedWithItsTrueReason) {
    const ImportedMap map(
        tmx(tile_layer("Ground",
                       {"....................######....", "....................######....",
                        "....................######....", "##########.....###############"},
                       R"(offsety="60")") +
            object_layer("a", object(1, "player", 20) + object(2, "enemy", 125) + object(3, "enemy", 230) +
                                  object(4, "enemy", 400) + object(5, "enemy", 40) + object(6, "spikes", 125) +
                                  object(7, "spikes", 400) + object(8, "lift", 20, "", R"(width="30" height="4")") +
                                  object(9, "boulder", 170) + object(10, "weight", 170))));
    for (const char* note :
         {"there is no ground under it (id 2)", "it is buried in the ground (id 3)",
          "it is beyond the ends of the ground (id 4)", "an enemy too near the start (id 5)",
          "a hazard in a pit, which kills by itself (id 6)", "a hazard beyond the ends of the ground (id 7)",
          "in the hero's way at the start or at a checkpoint (id 8)",
          "the boulder that is there leaves no room for it (id 10)"})
        EXPECT_THAT(map.report(), HasSubstr(note));
}

TEST(TiledReport, AChangeOfPlaceSizeShapeOrWordsIsReported) {
    const ImportedMap map(tmx(tileset("") + floor_layer() + object_layer("a", R"(
        <object id="1" type="enemy" x="50" y="30"/>
        <object id="2" type="enemy" x="80" y="40" width="50" height="50"/>
        <object id="3" type="water" x="150" y="70"><polygon points="0,0 40,0 20,20"/></object>
        <object id="4" type="enemy" gid="2147483649" x="220" y="90"/>
        <object id="5" type="acid" x="280" y="85" width="60" height="5"/>
        <object id="6" type="oneway" x="20" y="10"><polyline points="0,0 0,30"/></object>
        <object id="7" type="wall" x="30" y="10" width="0.1" height="0.1"/>
        <object id="8" x="250" y="80"><text>One&#10;)" + std::string(1000, 'a') + "</text></object>")));
    for (const char* note :
         {"it is moved 6 m, down to the ground (id 1)", "it is 5.0 by 5.0 m in the map, but the beetle is",
          "its shape became the upright rectangle around it (id 3)", "flipped or turned, and that is dropped (id 4)",
          "part of it is not on ground where spikes can lie, and is dropped (id 5)",
          "too steep or too narrow to stand on (id 6)", "too small to keep at this scale (id 7)",
          "cut to the limit of 1000 bytes (id 8)", "became spaces (id 8)"})
        EXPECT_THAT(map.report(), HasSubstr(note));
}

TEST(TiledReport, ALinkThatIsLostIsReportedAndAPathThatIsFollowedIsNotLeftOut) {
    const std::string line = R"(<polyline points="0,0 0,-30"/>)";
    const ImportedMap map =
        with_objects(object(1, "lift", 50, property("path", "2", "object")) + object(2, "", 0, line) +
                     object(3, "enemy", 100, property("patrol", "4", "object")) + object(4, "", 0, line) +
                     object(5, "switch", 900, property("opens", "6", "object")) + object(6, "door", 200) +
                     object(7, "switch", 250, property("opens", "99", "object")));
    for (const char* note : {"the path of a lift\n", "no lift follows it (id 4)", R"(property "patrol" of)",
                             "nothing in the level activates it, though the map has something that does (id 6)",
                             "a switch that names nothing in the level that can be activated (id 7)"})
        EXPECT_THAT(map.report(), HasSubstr(note));
    EXPECT_THAT(map.report(), Not(HasSubstr("(id 2)")));
}

}  // namespace
}  // namespace fox::test
