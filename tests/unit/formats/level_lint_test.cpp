#include <gmock/gmock.h>

#include "formats/json/json_value_reader.hpp"
#include "formats/level/level_bundle.hpp"
#include "formats/level/level_checks.hpp"
#include "support/shipped_levels.hpp"
#include "support/test_levels.hpp"

namespace fox::test {
namespace {

using testing::HasSubstr;

std::string lint_report(const JsonDocument& document) {
    Diagnostics diagnostics;
    if (const auto bundle = read_bundle(document, source_folder / "assets", diagnostics))
        lint_level(document, bundle->level, diagnostics);
    return diagnostics.report();
}

std::string lint_report(const TestLevel& level) {
    Diagnostics ignored;
    return lint_report(JsonDocument::parse({"level.json", level.json()}, ignored).value());
}

// Puts the object in a level that has a pit from x = 40 to x = 50.
std::string lint_report(const std::string& object_json) {
    return lint_report(
        TestLevel{{ground({{0, 0}, {40, 0}}), ground({{50, 0}, {80, 0}})}, {object_json, object("goal", {70, 0})}});
}

TEST(LevelLint, EachLikelyMistakeIsReported) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {object("door", {20, 0}), "warning: nothing opens this door"},
        {object("switch", {20, 0}, "", R"("targets": [])"), "this switch activates nothing"},
        {object("plate", {20, 0}, "", R"("targets": [])"), "this plate activates nothing"},
        {object("sign", {20, 0}), "says nothing"},
        {object("sign", {20, 0}, "", R"("text": "{jump}, then {lob}")"), R"("{lob}"; the choices are left, right)"},
        {object("lift", {20, 2}), "never moves"},
        {object("lift", {20, -3}, "", R"("path": [[25, -3]])"), "inside the terrain at every point"},
        {object("water", {20, -9}), "wholly inside the terrain"},
        {object("beetle", {45, 0}), "this beetle is over a pit"},
        {object("crate", {45, 0}), "this crate is over a pit"},
        {object("goal", {45, 0}), "this goal is over a pit"},
        {object("plate", {20, 5}, "", R"("targets": [])"), "this plate is in mid-air"},
        {object("gem", {45, -20}), "dies before he reaches it"},
        {object("bumper", {20, -4}), "this bumper is wholly inside the terrain"},
        {object("ledge", {95, 2}), "this ledge is beyond the level's ends"},
        {object("lift", {20, 2}, "", R"("path": [[25, 2]], "speed": 0)"), "never moves"},
        {object("cannon", {20, 0}, "", R"("rate": 0)"), "never fires"},
        {object("wind", {20, 0}, "", R"("strength": 0)"), "moves nothing"},
        {object("crusher", {5, 2.5}),
         ":2:10: warning: the hero would die within 1 s of arriving here, so he is put 1.5 m to the right"},
        {object("crusher", {20, 2.5}) + "," + object("checkpoint", {20, 0}), "would die within 1 s"},
        {object("bristler", {5.5, 0}), "would be hurt within 1 s"},
        {object("switch", {20, 0}, "", R"("targets": "l")") + "," +
             object("lift", {5, 2}, "l", R"("path": [[5, -1]], "speed": 4)"),
         "once the switches are on, the hero would die"},
    };
    for (const auto& [object_json, message] : cases) EXPECT_THAT(lint_report(object_json), HasSubstr(message));
    EXPECT_THAT(lint_report(TestLevel{}), HasSubstr("cannot be won"));
    EXPECT_THAT(lint_report(TestLevel{.more = R"("cameras": [{"type": "frame", "from": [0, 2], "to": [9, 2]}])"}),
                HasSubstr("never inside this region"));
}

TEST(LevelLint, WhatMayBeMeantPasses) {
    for (const std::string& object_json :
         {object("door", {20, 0}, "", R"("inverted": true)"),
          object("sign", {20, 0}, "", R"("text": "{jump} { or {not this} {")"),
          object("lift", {20, -3}, "", R"("path": [[20, 3]])"), object("swooper", {45, 4}), object("weight", {45, 4}),
          object("goal", {45, 0.5}) + "," + object("ledge", {45, 0}), object("crusher", {5, 6}, "", R"("speed": 3)"),
          object("beetle", {45, 1}) + "," + object("ledge", {45, 0})})
        EXPECT_EQ(lint_report(object_json), "");
}

TEST(LevelLint, AThingOverAPitIsNotNamedIfABalloonHoldsIt) {
    const auto report = [](const std::string& lifted) {
        return lint_report(
            TestLevel{{ground({{0, 0}, {40, 0}}), ground({{50, 0}, {80, 0}})},
                      {object("goal", {70, 0}), object("beetle", {45, 0}, "far"), object("beetle", {20, 0}, "near"),
                       object("balloon", {45, 3}, "", R"("lifts": ")" + lifted + "\"")}});
    };
    EXPECT_THAT(report("near"), HasSubstr("over a pit"));
    EXPECT_EQ(report("far"), "");
}

TEST(LevelLint, APropThatCanNeverBeSeenIsNamed) {
    const auto lint_report_for_prop = [](const std::string& fields) {
        return lint_report(
            TestLevel{.objects = {object("goal", {70, 0})}, .more = R"("props": [{"type": "oak", )" + fields + "}]"});
    };
    for (const char* fields : {R"("at": [150, 0])", R"("at": [30, 300])", R"("at": [30, -4], "scale": 0.2)",
                               R"("at": [30, 90], "layer": "orchard")", R"("at": [900, 0], "layer": "orchard")"})
        EXPECT_THAT(lint_report_for_prop(fields), HasSubstr("can never be seen")) << fields;
    for (const char* fields :
         {R"("at": [30, 0])", R"("at": [81, 0])", R"("at": [30, -4], "scale": 0.2, "layer": "front")",
          R"("at": [110, 0], "layer": "orchard")"})
        EXPECT_EQ(lint_report_for_prop(fields), "") << fields;
}

TEST(WrongNames, MusicWithAnEndingIsQuotedAsItWasWritten) {
    EXPECT_THAT(lint_report(TestLevel{.more = R"("music": "mine.ogg")"}),
                HasSubstr(R"(there is no music "mine.ogg" in)"));
    EXPECT_THAT(lint_report(TestLevel{.more = R"("music": "meadow.ogg")"}),
                HasSubstr(R"(without its ending, as "meadow")"));
}

TEST(LevelLint, NoShippedLevelHasAWarning) {
    for (const std::filesystem::path& file : levels_under("")) {
        Diagnostics diagnostics;
        EXPECT_EQ(lint_report(load_document(file, diagnostics).value()), "");
    }
}

TEST(WrongNames, AreSentToTheRightList) {
    const auto with_prop = [](const std::string& name) {
        return TestLevel{.more = R"("props": [{"at": [9, 0], "type": ")" + name + "\"}]"};
    };
    EXPECT_THAT(lint_report(object("oak", {20, 0})), HasSubstr(R"(move this to "props")"));
    EXPECT_THAT(lint_report(object("platform", {20, 0})), HasSubstr(R"(move this to "terrain")"));
    EXPECT_THAT(lint_report(object("leaf", {20, 0})), HasSubstr(R"(did you mean "golden_leaf"?)"));
    EXPECT_THAT(lint_report(with_prop("crate")), HasSubstr(R"(move this to "objects")"));
    EXPECT_THAT(lint_report(with_prop("tree")), HasSubstr(R"(did you mean "apple_tree" or )"));
    EXPECT_THAT(lint_report(with_prop("submarine")), HasSubstr("assets/themes"));
}

}  // namespace
}  // namespace fox::test
