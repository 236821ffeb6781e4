#include "formats/loose_ends.hpp"

#include <gmock/gmock.h>

#include "formats/bundle.hpp"
#include "formats/value_reader.hpp"
#include "support/levels.hpp"
#include "support/shipped.hpp"

namespace fox::test {
namespace {

using testing::HasSubstr;

std::string advice_on(const Document& document) {
    Diagnostics diagnostics;
    if (const auto bundle = read_bundle(document, source_folder / "assets", diagnostics))
        report_loose_ends(document, bundle->level, diagnostics);
    return diagnostics.report();
}

std::string advice_on(const Sketch& sketch) {
    Diagnostics ignored;
    return advice_on(Document::parse({"level.json", sketch.json()}, ignored).value());
}

// There is a pit from 40 to 50.
std::string advice_on(const std::string& thing) {
    return advice_on(Sketch{{ground({{0, 0}, {40, 0}}), ground({{50, 0}, {80, 0}})}, {thing, object("goal", {70, 0})}});
}

TEST(LooseEnds, EachIsNamed) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {object("door", {20, 0}), "warning: nothing opens this door"},
        {object("switch", {20, 0}, "", R"("targets": [])"), "this switch works nothing"},
        {object("plate", {20, 0}, "", R"("targets": [])"), "this plate works nothing"},
        {object("sign", {20, 0}), "says nothing"},
        {object("sign", {20, 0}, "", R"("text": "{jump}, then {lob}")"), R"("{lob}"; the choices are left, right)"},
        {object("lift", {20, 2}), "never moves"},
        {object("lift", {20, -3}, "", R"("path": [[25, -3]])"), "inside the terrain at every point"},
        {object("water", {20, -9}), "wholly inside the terrain"},
        {object("beetle", {45, 0}), "this beetle is over a pit"},
    };
    for (const auto& [thing, advice] : cases) EXPECT_THAT(advice_on(thing), HasSubstr(advice));
    EXPECT_THAT(advice_on(Sketch{}), HasSubstr("cannot be won"));
    EXPECT_THAT(advice_on(Sketch{.more = R"("cameras": [{"type": "frame", "from": [0, 2], "to": [9, 2]}])"}),
                HasSubstr("never inside this region"));
}

TEST(LooseEnds, WhatMayBeMeantPasses) {
    for (const std::string& thing : {object("door", {20, 0}, "", R"("inverted": true)"),
                                     object("sign", {20, 0}, "", R"("text": "{jump} { or {not this} {")"),
                                     object("lift", {20, -3}, "", R"("path": [[20, 3]])"), object("swooper", {45, 4}),
                                     object("beetle", {45, 1}) + "," + object("ledge", {45, 0})})
        EXPECT_EQ(advice_on(thing), "");
}

TEST(LooseEnds, NoShippedLevelHasOne) {
    for (const std::filesystem::path& file : levels_under("")) {
        Diagnostics diagnostics;
        EXPECT_EQ(advice_on(load_document(file, diagnostics).value()), "");
    }
}

TEST(WrongNames, AreSentToTheRightList) {
    const auto with_prop = [](const std::string& name) {
        return Sketch{.more = R"("props": [{"at": [9, 0], "type": ")" + name + "\"}]"};
    };
    EXPECT_THAT(advice_on(object("oak", {20, 0})), HasSubstr(R"(move this to "props")"));
    EXPECT_THAT(advice_on(object("platform", {20, 0})), HasSubstr(R"(move this to "terrain")"));
    EXPECT_THAT(advice_on(object("leaf", {20, 0})), HasSubstr(R"(did you mean "golden_leaf"?)"));
    EXPECT_THAT(advice_on(with_prop("crate")), HasSubstr(R"(move this to "objects")"));
    EXPECT_THAT(advice_on(with_prop("tree")), HasSubstr(R"(did you mean "apple_tree" or )"));
    EXPECT_THAT(advice_on(with_prop("submarine")), HasSubstr("assets/themes"));
}

}  // namespace
}  // namespace fox::test
