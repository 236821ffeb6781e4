#include <gmock/gmock.h>

#include "formats/io/file_io.hpp"
#include "formats/level/level_bundle.hpp"
#include "game/replay/fingerprint.hpp"
#include "support/test_levels.hpp"

namespace fox::test {
namespace {

using testing::HasSubstr;

std::string with_objects(std::vector<std::string> objects) {
    return TestLevel{.objects = std::move(objects)}.json();
}
std::string with_terrain(const std::string& piece) {
    return TestLevel{{flat(), piece}}.json();
}
std::string fingerprint_of(const std::string& json) {
    return fingerprint(level_from(json), shipped_tuning());
}

struct Mistake {
    std::string json;
    std::string message;
};

void expect_messages(const std::vector<Mistake>& mistakes) {
    for (const auto& [json, message] : mistakes)
        EXPECT_THAT(diagnostics_for(json), HasSubstr(message)) << json.substr(0, 400);
}

TEST(LevelFiles, BadJsonIsLocatedAndExplained) {
    expect_messages({
        {" \n", "level.json:1:1: error: this file is empty"},
        {"{\"a\": 1\n \"b\": 2}", ":1:8: error: a comma is missing"},
        {R"({"a" 1})", ":1:5: error: a colon is missing"},
        {"{\"a\": [1, 2,\n", ":1:7: error: the file ends before this [ is closed"},
        {R"({"a": [1, 2})", ":1:12: error: expected ] here"},
        {R"({a: 1})", ":1:2: error: expected a key"},
        {R"({"a": 'b'})", ":1:7: error: expected a value"},
        {R"({"a": [1,, 2]})", ":1:10: error: expected a value"},
        {R"({"a": [,]})", ":1:8: error: expected a value"},
        {R"({"a": 2m})", ":1:8: error: the value before this is not valid JSON"},
        {R"({"é": 1e999})", ":1:7: error: this number is too large"},
        {"{\"a\": \"b\n}", ":1:7: error: this text is not closed"},
        {R"({"a": "c:\x"})", "bad escape"},
        {"{} /* ", ":1:4: error: this comment is never closed"},
        {"{} {}", ":1:4: error: there is more text"},
        {std::string(100'000, '['), ":1:65: error: brackets nest deeper"},
    });
}

TEST(LevelFiles, MistakesOfWritingAndOfDesignComeInOnePass) {
    const std::string report = diagnostics_for(with_objects(
        {object("crat", {9, 0}), object("spikes", {5, 0}), object("crate", {20, 0}, "", R"("size": 99)")}));
    for (const char* message : {R"(did you mean "crate")", "the start is inside the spikes", "must be from 0.5 to 6"})
        EXPECT_THAT(report, HasSubstr(message));
}

TEST(LevelFiles, GroundThatCouldNotBeReadIsNotAlsoCalledAPit) {
    const std::string report =
        diagnostics_for(TestLevel{{ground({{20, 0}, {30, 0}}), R"({"type": "hieghtfield"})"}}.json());
    EXPECT_THAT(report, HasSubstr("unknown terrain type"));
    EXPECT_THAT(report, testing::Not(HasSubstr("the start")));
}

TEST(LevelFiles, AWeightHungInTheTerrainIsReported) {
    EXPECT_THAT(diagnostics_for(with_objects({object("weight", {20, -0.4})})), HasSubstr("inside the terrain"));
}

TEST(LevelFiles, ABossThatCouldNeverAppearIsRefused) {
    expect_messages({{with_objects({object("boar", {20, 0}, "a", R"("targets": "a")")}), "only a later phase"},
                     {with_objects({object("boar", {20, 0}, "a", R"("phase": 2.5)")}), "must be a whole number"}});
}

TEST(LevelFiles, BadSceneryIsExplained) {
    const auto with_prop = [](const std::string& fields) {
        return TestLevel{.more = R"("props": [{"type": "any", "at": [9, 0], )" + fields + "}]"}.json();
    };
    expect_messages({
        {with_prop(R"("collision": "solid")"), "gives this prop no shape"},
        {with_prop(R"("shape": [[0, 0], [1, 1], [1, 0], [0, 1]])"), "crosses itself"},
        {with_prop(R"("scale": 8, "shape": [[0, 0], [900, 0], [0, 1]])"), "beyond the limit"},
        {with_prop(R"("layer": "hills", "shape": [[0, 0], [1, 0], [0, 1]])"), "can be ground"},
        {with_terrain(made_of("wood", flat())), "the choices are earth, stone, ice"},
        {TestLevel{.more = R"("cameras": [{"type": "lock", "from": [0, 0], "to": [9, 9]}])"}.json(),
         R"(needs the key "at")"},
    });
}

TEST(LevelFiles, BadValuesAreLocatedAndExplained) {
    expect_messages({
        {"[]", "the level must be an object"},
        {"{}", R"(the level needs the key "terrain")"},
        {R"({"format": 2})", "get a newer one"},
        {R"({"format": 1, "start": [1,5, 2,5], "terrain": []})", "write decimals with a point"},
        {R"({"format": 1, "start": [1, 0], "terrain": []})", "there is no ground"},
        {with_objects({object("crat", {9, 0})}), R"(:5:10: error: unknown kind "crat"; did you mean "crate"?)"},
        {with_objects({object("crate", {9, 0}, "", R"("sise": 2)")}),
         R"(warning: unknown key "sise" in this crate is ignored; did you mean "size"?)"},
        {with_objects({object("crate", {9, 0}, "", R"("size": 0)")}), R"("size" must be from 0.5 to 6, not 0)"},
        {with_objects({object("crate", {9, 0}, "", R"("size": "2")")}), "write it without quotes"},
        {with_objects({object("crate", {9, 0}, "", R"("at": [1, 1])")}), R"(duplicate key "at")"},
        {with_objects({object("gem", {2001, 0})}), "from -2000 to 2000"},
        {with_objects({object("gem", {8, 0}, "x"), object("gem", {9, 0}, "x")}), "the object on line 5 already has it"},
        {with_objects({object("switch", {8, 0}, "", R"("targets": "gaet")"), object("door", {9, 0}, "gate")}),
         R"(did you mean "gate"?)"},
        {with_objects({object("switch", {8, 0}, "s", R"("targets": "s")")}), "which nothing can activate"},
        {with_objects({object("{}{0}%s", {8, 0})}), R"(unknown kind "{}{0}%s")"},
    });
}

TEST(LevelFiles, SenselessDesignIsLocatedAndExplained) {
    expect_messages({
        {with_terrain(polygon({{9, 1}, {12, 4}, {12, 1}, {9, 4}})), "crosses itself"},
        {with_terrain(polygon({{9, 1}, {10, 1}, {11, 1}})), "has no area"},
        {with_terrain(ground({{9, 1}, {12, 1}, {11, 2}})), "turns back from [12, 1] to [11, 2]"},
        {with_terrain(ground({{9, 1}, {9, 1}})), "has no width"},
        {with_terrain(platform({{9, 1}, {9, 3}})), "is upright"},
        {with_terrain(block(3, -1, 7, 2)), ":2:10: error: the start is inside the terrain"},
        {with_terrain(block(3, 0.6, 7, 2)), "has no room for the hero"},
        {TestLevel{.start = {-1, 0}}.json(), "beyond the level's ends"},
        {TestLevel{{ground({{0, 0}, {3, 0}}), ground({{9, 0}, {20, 0}})}}.json(), "the start is over a pit"},
        {with_objects({object("crate", {5, 0})}), "the start is inside the crate"},
        {with_objects({object("spikes", {9, 0}), object("checkpoint", {9.5, 0})}),
         ":6:1: error: this checkpoint is inside the spikes"},
        {with_objects({object("gem", {9, -2})}), "warning: this gem is inside the terrain"},
        {TestLevel{{ground({{0, 12}, {80, 12}})}, {object("goal", {9, -12})}, {5, 12}}.json(),
         "ground here is at y = 12"},
        {TestLevel{.start = {5, -3}}.json(), "y goes up, and the ground here is at y = 0"},
        {with_objects({object("crate", {9, 0}), object("ledge", {9, 0.3})}),
         "warning: this crate overlaps the ledge at [9, 0.3]"},
        {with_objects(std::vector(9, object("beetle", {9, 0}))), "error: this beetle overlaps 8 or more"},
        {with_objects(std::vector(1000, object("crate", {9, 0}))), "error: this crate overlaps 8 or more"},
    });
}

TEST(LevelFiles, EitherWindingPlaysAlike) {
    EXPECT_EQ(fingerprint_of(with_terrain(polygon({{9, 1}, {12, 1}, {12, 4}}))),
              fingerprint_of(with_terrain(polygon({{12, 4}, {12, 1}, {9, 1}}))));
}

TEST(LevelFiles, LimitsAreRefusedByName) {
    expect_messages(
        {{with_objects(std::vector<std::string>(200'001, "0")), "at most 200000 objects"},
         {TestLevel{std::vector(120, ground({{-2000, 0}, {2000, 1}}, true))}.json(), "the limit of 1000000 points"}});
    const TempFolder folder;
    std::filesystem::resize_file(folder.write("huge.json", ""), largest_file_bytes + 1);
    Diagnostics diagnostics;
    EXPECT_FALSE(read_text_file(folder.path() / "huge.json", diagnostics));
    EXPECT_THAT(diagnostics.report(), HasSubstr("over the limit of 40 MB"));
}

TEST(LevelFiles, EveryMistakeIsReportedInOnePassWithItsLine) {
    EXPECT_EQ(diagnostics_for(with_objects({object("gme", {8, 0}), R"({"type": "gem"})"})),
              "level.json:5:10: error: unknown kind \"gme\"; did you mean \"gem\"?\n"
              "    {\"type\": \"gme\", \"at\": [8, 0]},\n"
              "             ^\n"
              "level.json:6:1: error: this gem needs the key \"at\"\n"
              "    {\"type\": \"gem\"}\n"
              "    ^\n");
}

TEST(LevelFiles, OrdinaryWaysOfWritingPlayAlike) {
    const std::string plain = R"({"format": 1, "start": [5, 0], "objects": [{"type": "crate", "at": [8, 0]}],
        "terrain": [{"type": "heightfield", "points": [[0, 0], [20, 0], [30, 2]]}]})";
    const std::string untidy = R"(// Mine, with a "quote
        {"format": 1.0, "name": "a // b, ]", "start": [5e0, -0.0,], /* x */ "objects": [{"at": [8, -0.3], "type": "Crate",},],
        "terrain": [{"type": "heightfield", "points": [[30, 2], [20, 0], [20, 0], [10, 0], [0, 0]], // last
        }]})";
    EXPECT_EQ(diagnostics_for(untidy), "");
    EXPECT_EQ(level_from(untidy).name, "a // b, ]");
    EXPECT_EQ(fingerprint_of(untidy), fingerprint_of(plain));
}

TEST(LevelFiles, SmoothHillsPassThroughTheirPointsWithoutOvershoot) {
    const Polyline points{{0, 0}, {4, 0}, {5, 3}, {9, 3.2}, {9, 5}, {14, -1}};
    const Polyline curve = smoothed(points);
    for (const Vec2 point : points) EXPECT_THAT(curve, testing::Contains(point));
    for (size_t i = 1; i < curve.size(); ++i)
        EXPECT_GE((curve[i].y - curve[i - 1].y) * (curve[i].x <= 9 ? 1 : -1), 0) << curve[i].x;
    EXPECT_GT(curve.size(), 25U);
}

TEST(JsonDocuments, KeepCommentsOrderAndSpelling) {
    Diagnostics diagnostics;
    const auto document =
        JsonDocument::parse({"d", R"({"z": 1.50, /* why */ "a": [true, null, "x\"y", -2E+1]})"}, diagnostics);
    const auto members = document.value().root().members();
    ASSERT_EQ(members.size(), 2U);
    EXPECT_EQ(members[0].value.raw_text(), "1.50");
    EXPECT_EQ(members[1].key.string(), "a");
    std::vector<std::string_view> items;
    for (const JsonValue item : members[1].value.items()) items.push_back(item.raw_text());
    EXPECT_THAT(items, testing::ElementsAre("true", "null", R"("x\"y")", "-2E+1"));
    ASSERT_EQ(document->comments().size(), 1U);
    EXPECT_EQ(document->comments()[0].begin, 12U);
}

TEST(TextFiles, WritingFollowsALinkAndLeavesNoTemporaryFile) {
    if (!can_make_links) GTEST_SKIP() << "MinGW cannot make links.";
    const TempFolder folder;
    std::filesystem::create_symlink(folder.write("real", "old"), folder.path() / "link");
    Diagnostics diagnostics;
    EXPECT_TRUE(write_file(folder.path() / "link", "new", diagnostics));
    EXPECT_EQ(read_text_file(folder.path() / "real", diagnostics).value().text(), "new");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 2);
    EXPECT_FALSE(write_file(folder.path() / "no/such", "x", diagnostics));
    EXPECT_THAT(diagnostics.report(), HasSubstr("cannot write this file: No such file"));
}

TEST(TuningFiles, NeedEveryNumber) {
    Diagnostics diagnostics;
    EXPECT_FALSE(
        read_tuning(JsonDocument::parse({"t", R"({"world": {"gravity": -1}})"}, diagnostics).value(), diagnostics));
    EXPECT_THAT(diagnostics.report(),
                testing::AllOf(HasSubstr(R"("gravity" must be from 1)"), HasSubstr(R"(needs the key "top_speed")"),
                               HasSubstr(R"(needs the key "jump")")));
}

TEST(LevelFile, KeepsItsLinksWhenAnEarlierFileHadAnError) {
    Diagnostics diagnostics;
    diagnostics.error(SourceLocation::start_of("other.json"), "broken");
    const TempFolder folder;
    const std::string text =
        with_objects({object("switch", {9, 0}, "", R"("targets": "d")"), object("door", {20, 0}, "d")});
    const auto bundle = load_bundle(folder.write("level.json", text), source_folder / "assets", diagnostics);
    ASSERT_TRUE(bundle);
    EXPECT_EQ(bundle->level.objects[0].targets.size(), 1U);
}

}  // namespace
}  // namespace fox::test
