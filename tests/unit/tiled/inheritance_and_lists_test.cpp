#include <fmt/format.h>

#include "unit/tiled/test_maps.hpp"

namespace fox::test {
namespace {

std::string list_of_objects(std::string_view name, const std::vector<int>& ids) {
    std::string items;
    for (const int id : ids) items += fmt::format(R"(<item type="object" value="{}"/>)", id);
    return fmt::format(R"(<properties><property name="{}" type="list">{}</property></properties>)", name, items);
}

constexpr std::string_view two_doors = R"(<object id="1" type="door" x="100" y="60" width="10" height="30"/>
                                          <object id="2" type="door" x="200" y="60" width="10" height="30"/>)";

TEST(TiledProperties, TileObjectsAndCellsInheritTheClassAndPropertiesOfTheirTile) {
    const ImportedMap map(tmx(tileset(R"(<tile id="1" type="spring">)" + property("height", "12") + R"(</tile>
                                      <tile id="2" class="cannon"/>)") +
                              floor_layer() + tile_layer("a", {"....2"}, R"(offsety="80")") +
                              object_layer("b", R"(<object gid="2" x="100" y="90"/><object gid="2" x="150" y="90">)" +
                                                    property("height", "5") + R"(</object>
                                                <object gid="3" name="Exit guard" x="200" y="90"/>)")));
    EXPECT_THAT(map.text(), HasSubstr(R"("at": [4.5, -9], "height": 12})"));
    EXPECT_THAT(map.text(), HasSubstr(R"("at": [10.5, -9], "height": 12})"));
    EXPECT_THAT(map.text(), HasSubstr(R"("at": [15.5, -9], "height": 5})"));
    EXPECT_EQ(map.places_of("cannon").size(), 1);
    EXPECT_THAT(map.report(), Not(HasSubstr("Left out")));
}

TEST(TiledProperties, AnObjectCanSwitchOffWhatItsTileSays) {
    const ImportedMap map(tmx(tileset(R"(<tile id="1">)" + property("enemy", "true") + "</tile>") + floor_layer() +
                              object_layer("a", R"(<object gid="2" x="100" y="90"/><object gid="2" x="150" y="90">)" +
                                                    property("enemy", "false") + "</object>")));
    EXPECT_THAT(map.places_of("beetle"), ElementsAre(Vec2{10.5, -9}));
}

TEST(TiledProperties, AListLinksASwitchToEachOfItsDoorsOnce) {
    const ImportedMap map = with_objects(std::string(two_doors) + R"(<object type="switch" x="50" y="70">)" +
                                         list_of_objects("targets", {1, 2, 1, 9}) + "</object>");
    EXPECT_THAT(map.text(), HasSubstr(R"("targets": ["door-1", "door-2"])"));
    EXPECT_THAT(map.report(), HasSubstr("object 9 is not in the level"));
}

TEST(TiledProperties, AListReplacesTheWholeListOfItsTemplate) {
    const ImportedMap map(
        tmx(floor_layer() + object_layer("a", std::string(two_doors) + R"(<object template="t.tx" x="50" y="70">)" +
                                                  list_of_objects("targets", {2}) + "</object>")),
        {{"t.tx",
          R"(<template><object type="switch">)" + list_of_objects("targets", {1, 2}) + "</object></template>"}});
    EXPECT_THAT(map.text(), HasSubstr(R"("targets": ["door-2"])"));
}

TEST(TiledProperties, AnEnemyWorksItsTargets) {
    const ImportedMap map = with_objects(R"(<object type="beetle" x="150" y="90">)" + list_of_objects("targets", {2}) +
                                         "</object>" + std::string(two_doors));
    EXPECT_THAT(map.text(), HasSubstr(R"({"type": "beetle", "at": [15, -9], "targets": ["door-2"]})"));
}

TEST(TiledProperties, JsonListsGivePathsAndWordsAndMayNest) {
    const ImportedMap map(R"({"width": 30, "height": 10, "tilewidth": 10, "tileheight": 10, "layers": [
        {"type": "objectgroup", "name": "a", "objects": [
          {"type": "ground", "y": 90, "width": 300, "height": 10},
          {"id": 1, "point": true, "x": 150, "y": 50}, {"id": 2, "point": true, "x": 150, "y": 20},
          {"type": "lift", "x": 100, "y": 50, "width": 40, "height": 4, "properties": [
            {"name": "path", "type": "list", "value": [{"type": "object", "value": 1},
                                                       {"type": "list", "value": [{"type": "object", "value": 2}]}]}]},
          {"type": "sign", "x": 200, "y": 90, "properties": [
            {"name": "speech", "type": "class", "value": {"inner": {"text": ["Mind", {"value": "the gap"}]}}}]}]}]})");
    EXPECT_THAT(map.text(), HasSubstr(R"("path": [[17, -5.4], [17, -2.4]])"));
    EXPECT_THAT(map.text(), HasSubstr(R"("text": "Mind the gap")"));
}

}  // namespace
}  // namespace fox::test
