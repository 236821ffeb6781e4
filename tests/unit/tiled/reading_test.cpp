#include <fmt/format.h>
#include <sys/stat.h>

#include "unit/tiled/test_maps.hpp"

namespace fox::test {
namespace {

// Each entry is a compression, and the rows "....", "..#." and "####" in base64 with that compression.
constexpr std::array<std::pair<std::string_view, std::string_view>, 4> encodings{{
    {"", "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAQAAAAEAAAABAAAA"},
    {"zlib", "eJxjYMAOGJFoZAwAAHAABg=="},
    {"gzip", "H4sIAAAAAAACA2NgwA4YkWhkDAC3bHYyMAAAAA=="},
    {"zstd", "KLUv/SAwjQAAKAAAAQABBADAZCUAMGAFYAE="},
}};

std::string encoded_map(std::string_view compression, std::string_view base64, int height = 3) {
    return tmx(fmt::format(
        R"(<layer name="Ground" width="4" height="{}"><data encoding="base64" compression="{}"> {} </data></layer>)",
        height, compression, base64));
}

std::string json_map(std::string_view layers, std::string_view tilesets = "") {
    return fmt::format(
        R"({{"width": 30, "height": 10, "tilewidth": 10, "tileheight": 10, "tilesets": [{}], "layers": [{}]}})",
        tilesets, layers);
}

TEST(TiledReading, EveryEncodingInEitherFormatGivesTheSameLevel) {
    const ImportedMap csv(tmx(tile_layer("Ground", {"....", "..#.", "####"})));
    EXPECT_THAT(csv.floors_at(2.5), ElementsAre(-1));
    constexpr std::string_view json_layer = R"("type": "tilelayer", "name": "Ground", "width": 4, "height": 3)";
    for (const auto& [compression, base64] : encodings) {
        EXPECT_EQ(ImportedMap(encoded_map(compression, base64)).text(), csv.text()) << compression;
        const std::string layer = fmt::format(R"({{{}, "encoding": "base64", "compression": "{}", "data": "{}"}})",
                                              json_layer, compression, base64);
        EXPECT_EQ(ImportedMap(json_map(layer)).text(), csv.text()) << compression;
    }
    EXPECT_EQ(ImportedMap(json_map(fmt::format(R"({{{}, "data": [0,0,0,0, 0,0,1,0, 1,1,1,1]}})", json_layer))).text(),
              csv.text());
    std::string elements;
    for (const char cell : std::string_view("......#.####")) elements += cell == '#' ? R"(<tile gid="1"/>)" : "<tile/>";
    EXPECT_EQ(
        ImportedMap(tmx(R"(<layer name="Ground" width="4" height="3"><data>)" + elements + "</data></layer>")).text(),
        csv.text());
}

TEST(TiledReading, DataThatUnpacksToTooMuchOrTooLittleIsRefused) {
    for (const auto& [compression, base64] : std::span(encodings).subspan(1)) {
        EXPECT_THAT(ImportedMap(encoded_map(compression, base64, 2)).error_text(),
                    HasSubstr("unpacks to more than the 8 tiles"));
        EXPECT_THAT(ImportedMap(encoded_map(compression, base64, 4)).error_text(), HasSubstr("has 12 tiles, but"));
        EXPECT_THAT(ImportedMap(encoded_map(compression, base64.substr(0, 16))).error_text(),
                    HasSubstr("damaged or cut short"));
    }
    EXPECT_THAT(ImportedMap(encoded_map("", "AA$A")).error_text(), HasSubstr("not valid base64"));
    EXPECT_THAT(ImportedMap(encoded_map("lzma", "AAAA")).error_text(), HasSubstr(R"(unknown compression "lzma")"));
    EXPECT_THAT(ImportedMap(encoded_map("zlib", "AAAA", 9'000'000)).error_text(), HasSubstr("passes 16000000 cells"));
}

TEST(TiledReading, ChunksLieAtNegativePlacesAndGroupsPassOnTheirOffsets) {
    const ImportedMap xml(tmx(R"(<group offsetx="100"><group offsety="-20"><layer name="Ground" offsety="5">
        <data encoding="csv"><chunk x="-16" y="-2" width="3" height="1">1,1,1</chunk></data></layer></group></group>)",
                              R"(infinite="1")"));
    EXPECT_THAT(xml.floors_at(-5.5), ElementsAre(3.5));
    EXPECT_THAT(xml.floors_at(-2.5), IsEmpty());
    const ImportedMap json(R"({"infinite": true, "tilewidth": 10, "tileheight": 10, "layers": [
        {"type": "group", "offsetx": 100, "offsety": -15, "layers": [{"type": "tilelayer", "name": "Ground",
         "encoding": "base64", "chunks": [{"x": -16, "y": -2, "width": 3, "height": 1, "data": "AQAAAAEAAAABAAAA"}]}]}]})");
    EXPECT_EQ(json.text(), xml.text());
}

TEST(TiledReading, OldPropertiesKeyedTilesAndClassesAreRead) {
    const ImportedMap map(json_map(
        R"({"type": "tilelayer", "name": "a", "width": 9, "height": 2, "data": [0,0,3,0,0,0,0,0,1, 2,2,2,2,2,2,2,2,2]},
           {"type": "objectgroup", "name": "b", "objects": [{"class": "Coin", "x": 50, "y": -20},
                                                            {"x": 70, "y": -20, "properties": {"gem": "true"}}]})",
        R"({"firstgid": 1, "tileproperties": {"1": {"solid": "true"}}, "tiles": {"2": {"type": "coin"}}})"));
    EXPECT_THAT(map.floors_at(8.5), ElementsAre(-1));
    EXPECT_EQ(map.places_of("gem").size(), 3);
}

TEST(TiledReading, LinksCrossFormatsAndForgiveBackslashesAndLetterCase) {
    const ImportedMap map(
        tmx(R"(<tileset firstgid="5" source="ART\Tiles.JSON"/>)" + floor_layer() + tile_layer("a", {"..6"}) +
            object_layer("b", R"(<object template="art\thing.tj" x="100" y="50"/>
                                 <object template="C:\Users\me\beside.tx" x="200" y="50"/>)")),
        {{"art/tiles.json", R"({"tilewidth": 10, "tileheight": 10, "tiles": [{"id": 1, "type": "coin"}]})"},
         {"art/other.tsx", R"(<tileset tilewidth="10" tileheight="10"><tile id="0" type="enemy"/></tileset>)"},
         {"art/thing.tj", R"({"tileset": {"firstgid": 9, "source": "other.tsx"}, "object": {"gid": 9}})"},
         {"beside.tx", R"(<template><object type="spring"/></template>)"}});
    EXPECT_EQ(map.messages(), "");
    EXPECT_THAT(map.places_of("gem"), ElementsAre(Vec2{2.5, -0.8}));
    EXPECT_THAT(map.places_of("beetle"), ElementsAre(Vec2{10.5, -9}));
    EXPECT_THAT(map.places_of("spring"), ElementsAre(Vec2{20, -9}));
}

TEST(TiledReading, AnInstanceWinsOverItsTemplateAndThatOverItsTile) {
    const ImportedMap map(tmx(floor_layer() + object_layer("a", R"(<object template="t.tx" x="100" y="90"/>
                                                                <object template="t.tx" type="coin" x="200" y="70"/>)")),
                          {{"t.tx", "<template>" + tileset(R"(<tile id="0" type="enemy"/>)") +
                                        R"(<object gid="1" type="crate" width="20" height="20"/></template>)"}});
    EXPECT_THAT(map.text(), HasSubstr(R"({"type": "crate", "at": [11, -9], "size": 2})"));
    EXPECT_EQ(map.places_of("gem").size(), 1);
    EXPECT_THAT(map.places_of("beetle"), IsEmpty());
}

TEST(TiledReading, MissingFilesAreWarnedOfOnceAndDoneWithout) {
    const ImportedMap map(tmx(R"(<tileset firstgid="1" source="gone.tsx"/>)" + floor_layer() +
                              object_layer("a", R"(<object template="x/Coin.tx" x="50" y="50"/>
                                                <object template="x/Coin.tx" x="90" y="50"/>)")));
    EXPECT_THAT(map.messages(), HasSubstr(R"(map.tmx:2:23: warning: cannot find "gone.tsx")"));
    EXPECT_EQ(map.messages().find("cannot find \"x/"), map.messages().rfind("cannot find \"x/"));
    EXPECT_EQ(map.places_of("gem").size(), 2);
}

TEST(TiledReading, CyclesAndDeepNestingAreRefused) {
    const std::string instance = tmx(object_layer("a", R"(<object template="t.tx"/>)"));
    EXPECT_THAT(ImportedMap(instance, {{"t.tx", R"(<template><object template="./t.tx"/></template>)"}}).error_text(),
                HasSubstr(R"(the template "t.tx" leads back to itself)"));
    EXPECT_THAT(
        ImportedMap(tmx(R"(<tileset source="s.tsx"/>)"), {{"s.tsx", R"(<tileset source="s.tsx"/>)"}}).error_text(),
        HasSubstr(R"(the tileset "s.tsx" leads back to itself)"));
    std::string groups;
    for (int depth = 0; depth < 100; ++depth) groups = fmt::format("<group>{}</group>", groups);
    EXPECT_THAT(ImportedMap(tmx(groups)).error_text(), HasSubstr("nest deeper than the limit"));
}

TEST(TiledReading, APipeIsNotRead) {
    const TempFolder folder;
    const std::string pipe = folder.path() / "pipe";
    ASSERT_EQ(mkfifo(pipe.c_str(), S_IRWXU), 0);
    EXPECT_THAT(ImportedMap(tmx(fmt::format(R"(<tileset source="{}"/>)", pipe))).error_text(),
                HasSubstr("not a regular file"));
}

TEST(TiledReading, AnErrorNamesItsCauseAndPlace) {
    const auto error_text = [](const std::string& map) { return ImportedMap(map).error_text(); };
    EXPECT_THAT(error_text(tmx("", R"(orientation="isometric")")),
                HasSubstr(R"(1:60: error: this map is "isometric")"));
    EXPECT_THAT(error_text(tmx("<layer>\n  </group>")), HasSubstr("3:5: error: this XML is broken"));
    EXPECT_THAT(error_text(tmx(R"(<group offsetx="nan"/>)")), HasSubstr(R"(2:8: error: "offsetx" must be a number)"));
    EXPECT_THAT(error_text("{\"tilewidth\": 8,\n \"layers\": 3}"), HasSubstr("2:12: error: expected a list here"));
    EXPECT_THAT(error_text("{\"tilewidth\": 8\n \"layers\": 3}"), HasSubstr("1:16: error: a comma is missing"));
    EXPECT_THAT(error_text(TestLevel{}.json()), HasSubstr("this is not a Tiled map"));
    EXPECT_THAT(error_text(tileset("")), HasSubstr(R"(holds a "tileset", not a Tiled map)"));
    EXPECT_THAT(error_text(tmx("")), HasSubstr("no ground"));
    EXPECT_THAT(error_text(tmx(tile_layer("Ground", {"###"}, R"(offsetx="50000")"))), HasSubstr("try --scale 0.036"));
}

}  // namespace
}  // namespace fox::test
