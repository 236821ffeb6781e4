#include "editor/document/edits.hpp"
#include "editor/document/links.hpp"
#include "editor/tools/drag_handles.hpp"
#include "formats/json/json_formatter.hpp"
#include "unit/editor/editor_fixture.hpp"

namespace fox::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Tools : public EditorFixture {
protected:
    Vec2 handle(DragHandle::Type type) {
        const std::vector<DragHandle> handles = handles_of(session(), *session().selection.begin());
        return std::ranges::find(handles, type, &DragHandle::type)->at;
    }
};

TEST_F(Tools, AFreehandHillIsAFewPointsThatFollowTheStroke) {
    open(TestLevel{});
    Polyline stroke;
    for (double x = 8; x < 14.3; x += 0.05) stroke.push_back({x, 2 - 2 * std::cos(x - 8)});
    stroke.insert(stroke.begin() + 50, {8, 9});  // A slip backwards.
    press("H");
    drag(stroke);
    EXPECT_THAT(selected().points("points").size(), testing::AllOf(testing::Gt(4U), testing::Lt(15U)));
    for (const double x : {9.0, 11.1, 13.0})
        EXPECT_NEAR(level().terrain.ground_below({x, 9}, 9)->y, 2 - 2 * std::cos(x - 8), 0.15);
}

TEST_F(Tools, PointsAreClickedDraggedInsertedAndDeleted) {
    open(TestLevel{});
    press("P");
    for (const Vec2 at : {Vec2{12.04, 3}, {8, 3.1}, {6, 5}}) click(at);
    press("Backspace");
    press("Return");
    EXPECT_THAT(selected().points("points"), ElementsAre(Vec2{8, 3}, Vec2{12, 3}));
    drag({{10, 3}, {10, 4}});
    drag({{12, 3}, {2, 5}});
    EXPECT_THAT(selected().points("points"), ElementsAre(Vec2{8, 3}, Vec2{10, 4}, Vec2{10.05, 5}))
        << "it may not turn back";
    for (const Vec2 at : {Vec2{8, 3}, {10, 4}}) editor->tool().right_click({at});
    EXPECT_THAT(selected().points("points"), ElementsAre(Vec2{10, 4}, Vec2{10.05, 5}));
}

TEST_F(Tools, TheGroundFollowsADragAndEscPutsItBack) {
    open(TestLevel{{ground({{0, 0}, {10, 0}, {20, 0}})}});
    const std::string before = text();
    click({8, -2});
    editor->tool().press({{10, 0}});
    editor->tool().move({{10, 3}}, true);
    EXPECT_NEAR(session().preview().level().terrain.ground_below({10, 9}, 9)->y, 3, 1e-3);
    press("Escape");
    EXPECT_EQ(text(), before);
    EXPECT_FALSE(editor->level.has_unsaved_work());
}

TEST_F(Tools, WhatStandsOnTheGroundRisesWithItAndOneUndoPutsAllBack) {
    open(TestLevel{{ground({{0, 0}, {10, 0}, {20, 0}, {40, 0}})},
                   {object("crate", {15, 0}), object("gem", {12, 6}), object("crate", {25, 0})}});
    const std::string before = text();
    click({8, -2});
    drag({{10, 0}, {10, 1.5}, {10, 3}, {10, 4}});
    const auto foot = [&](int index) { return session().entry({LevelSection::objects, index}).point("at").value(); };
    EXPECT_THAT((Polyline{foot(0), foot(1), foot(2)}), ElementsAre(Vec2{15, 2}, Vec2{12, 6}, Vec2{25, 0}));
    EXPECT_EQ(session().entry(level_entry).point("start"), (Vec2{5, 2}));
    press("Ctrl+Z");
    EXPECT_EQ(text(), before);
}

TEST_F(Tools, AWallGoesWhereItsCornerIsPushed) {
    open(TestLevel{{ground({{0, 0}, {10, 0}, {10, 4}, {20, 4}})}});
    click({8, -2});
    drag({{10, 4}, {9, 4}, {8, 4}});
    EXPECT_THAT(selected().points("points"), ElementsAre(Vec2{0, 0}, Vec2{8, 0}, Vec2{8, 4}, Vec2{20, 4}));
}

TEST_F(Tools, ALinkIsDraggedFollowsACopyAndARenamingAndGoesWithItsDoor) {
    open(TestLevel{});
    place("door", {12, 0.2});
    place("switch", {8, 0});
    drag({handle(DragHandle::Type::link), {12, 1}});
    EXPECT_THAT(level().objects[1].targets, ElementsAre(0));

    drag({{7, 6}, {13, -1}});
    press("Ctrl+C");
    point_at({20, 0});
    press("Ctrl+V");
    EXPECT_THAT(level().objects[3].targets, ElementsAre(2));
    EXPECT_EQ(level().objects[2].at.x, 22);
    editor->edit([](EditSession& session) { rename_object(session, {LevelSection::objects, 2}, "a \"gate\" %s"); });
    EXPECT_THAT(level().objects[3].targets, ElementsAre(2));
    click({12, 1});
    press("Delete");
    EXPECT_THAT(level().objects[0].targets, ElementsAre());
}

TEST_F(Tools, ALiftsPathIsDraggedAndMovesWithIt) {
    open(TestLevel{});
    place("lift", {8, 2});
    drag({{12, 2}, {12, 6}});
    drag({{7.5, 2.2}, {8.5, 2.2}});
    EXPECT_THAT(selected().points("path"), ElementsAre(Vec2{13, 6}));
}

TEST_F(Tools, APropIsTurnedScaledFlippedAndGivenAShapeWhereItIsDrawn) {
    open(TestLevel{});
    const Vec2 foot{10, 0};
    place("birch", foot, LevelSection::props);
    drag({handle(DragHandle::Type::scale), mix(foot, handle(DragHandle::Type::scale), 0.5)});
    drag({handle(DragHandle::Type::turn), foot + turned_left(handle(DragHandle::Type::turn) - foot)});
    press("X");
    const Prop prop = level().scenery.props.at(0);
    EXPECT_EQ(std::tuple(prop.scale, prop.angle_deg, prop.flip), std::tuple(0.5, 90.0, true));
    editor->use_shape_tool(*session().selection.begin(), false);
    for (const Vec2 at : {Vec2{7, 1}, {9, 1}, {9, 2}, {7, 2}, {7, 1}}) click(at);
    EXPECT_NEAR(level().terrain.ground_below({8, 9}, 9)->y, 2, 0.01);
    drag({{9, 2}, {9, 4}});
    EXPECT_NEAR(level().terrain.ground_below({8, 9}, 9)->y, 3, 0.01);
}

TEST_F(Tools, APropOnAFarLayerStaysUnderThePointerThatDragsIt) {
    open(TestLevel{});
    const std::string layer = session().art().theme.layers.back().name;
    open(TestLevel{.more = R"("props": [{"type": "birch", "at": [10, 0], "layer": ")" + layer + R"("}])"});
    const LevelEntryRef prop{LevelSection::props, 0};
    session().selection = {prop};
    const Vec2 held = session().world_bounds(prop).centre();
    drag({held, held + Vec2{3, 1}});
    EXPECT_LT(distance(session().world_bounds(prop).centre(), held + Vec2{3, 1}), 0.03);
    EXPECT_GT(selected().point("at")->x, 14) << "it scrolls more slowly than the ground";
}

TEST_F(Tools, APropKeepsItsPlaceOnAnotherLayerAndAnotherThemeKeepsTheLevelPlayable) {
    open(TestLevel{.more = R"("time": "evening")"});
    place("birch", {12, 0}, LevelSection::props);
    editor->edit([](EditSession& session) { put_on_layer(session, session.art().theme.layers.back().name); });
    EXPECT_LT(distance(session().foot_to_world({LevelSection::props, 0})(selected().point("at").value()), {12, 0}),
              0.01);
    press("Delete");
    editor->edit([](EditSession& session) { change_theme(session, "caves"); });
    EXPECT_TRUE(report().bundle);
    press("Ctrl+Z");
    EXPECT_EQ(level().scenery.time, "evening");
}

TEST_F(Tools, ACameraRegionIsDraggedOutAndCanTakeEveryType) {
    open(TestLevel{.objects = {object("goal", {70, 0})}});
    press("C");
    drag({{6, 0}, {12, 5}});
    for (const EntryTypeDescription& type : types_in(LevelSection::cameras)) {
        editor->edit([&](EditSession& session) {
            session.change({LevelSection::cameras, 0}, [&](EditableJson& json) { change_camera_type(json, type); });
        });
        EXPECT_EQ(level().scenery.cameras.at(0).to, (Vec2{12, 5}));
        EXPECT_TRUE(report().findings.empty()) << type.type;
    }
}

TEST_F(Tools, EveryKindPlacedWithItsDefaultsPlays) {
    for (const EntityKind* kind : all_kinds()) {
        open(TestLevel{.objects = {object("goal", {70, 0})}});
        place(std::string(kind->name()), {12, 0});
        if (kind->name() == "balloon") {
            place("crate", {16, 0});
            toggle_link(session(), nth_object(1), "lifts", {nth_object(2)});
        }
        const std::set<std::string_view> unfinished{"boss_trigger", "door",   "hint",  "key",    "plate", "portal",
                                                    "sign",         "switch", "timer", "toggle", "zone"};
        EXPECT_EQ(report().findings.empty(), !unfinished.contains(kind->name())) << kind->name();
        press("Shift+F2");
        const TestPlayRequest request = editor->test_play.value();
        Simulation run(request.bundle->level, request.bundle->tuning);
        for (int tick = 0; tick < 600; ++tick) run.tick(tick < 300 ? right : shoot);
        EXPECT_EQ(request.bundle->level.objects.at(1).kind, kind);
        std::filesystem::remove_all(folders.drafts);
    }
}

TEST_F(Tools, AFindingLeadsToItsEntryAndABrokenLevelIsStillShown) {
    open(TestLevel{.objects = {object("gem", {9, 0}), object("crat", {60, 0}), object("crate", {61, 0})},
                   .more = R"("props": [{"type": "nothing", "at": [60, 0]}])"});
    click({9, 0.3});
    press("Delete");
    press("F2");
    EXPECT_FALSE(editor->test_play);
    EXPECT_THAT(editor->message.text, HasSubstr("unknown kind"));
    EXPECT_EQ(selected().string("type"), "crat");
    editor->draw();
    EXPECT_EQ(session().preview().level().objects.size(), 1U);
}

TEST_F(Tools, PlayFromThePointerBeginsBesideSpikesNotOnThem) {
    open(TestLevel{.objects = {object("spikes", {20, 0}, "", R"("width": 3)"), object("goal", {70, 0})}});
    point_at({20, 3});
    editor->play(true);
    const double shift_m = std::abs(editor->test_play.value().spawn.hero_centre.value().x - 20);
    EXPECT_GT(shift_m, 1.5);
    EXPECT_LT(shift_m, 4);
}

TEST_F(Tools, PlayBeginsAtThePointerOrOnTopOfTheGroundThatItIsIn) {
    open(TestLevel{});
    for (const auto& [pointer, feet_y] : {std::pair(Vec2{30, 4}, 4.0), {{30, -6}, 0}}) {
        point_at(pointer);
        press("F2");
        EXPECT_LT(distance(editor->test_play->spawn.hero_centre.value(), {30, feet_y + shipped_tuning().hero.radius_m}),
                  0.01);
    }
}

TEST_F(Tools, TheArcsAreThoseOfARealJumpAndARealRoll) {
    const TestLevel test_level{{ground({{0, 0}, {20, 0}, {40, -6}, {120, -6}})}};
    for (const Input move : {jump, down}) {
        TestRun run(test_level);
        run.hold_until(right, [&] { return run.feet().x > 18; });
        const JumpArcs arcs = arcs_from(run.level(), shipped_tuning(), run.feet() + up);
        const Polyline& arc = (move == jump ? arcs.jumps : arcs.rolls).at(1);
        ASSERT_GT(arc.size(), 80U);
        EXPECT_LT(distance(run.hold(static_cast<int>(arc.size()) - 1, right + move).feet(), arc.back()), 0.1);
    }
}

TEST_F(Tools, ProvingPaintsWhatItReachedAndOffersItsRun) {
    open_file({});
    press("F5");
    while (editor->is_proving()) wait();
    EXPECT_FALSE(editor->reached.empty());
    const TestPlayRequest request = editor->test_play.value();
    Simulation run(request.bundle->level, request.bundle->tuning);
    for (InputPlayback playback(request.playback.value().spans); !playback.finished();) run.tick(playback.next());
    EXPECT_EQ(run.state().outcome, Outcome::won);
}

TEST_F(Tools, TheClipboardTakesLinesOfALevelAndRefusesOtherText) {
    open(TestLevel{});
    for (const char* other : {"", "hello", "[1, 2]", "{\"type\": 3}", "] [", "/*"}) {
        clipboard = other;
        press("Ctrl+V");
        EXPECT_FALSE(editor->level.has_unsaved_work()) << other;
    }
    clipboard = R"({"type": "gem", "at": [1, 1]}, // One.
                   {"type": "oak", "at": [3, 1]},)";
    point_at({20, 0});
    press("Ctrl+V");
    EXPECT_EQ(level().objects.at(0).at.x, 19);
    EXPECT_EQ(level().scenery.props.at(0).at, (Vec2{21, 0}));
}

const std::string untidy = R"(// A note at the top.
{ "start": [5.0, 0], "format": 1, "mine": {"a": [1e0, 2]}, // The author's own key.
  "objects": [ // The first room.
    {"at": [8.50, 0], "type": "crate", "colour": "red"}, // Heavy.

    /* The second,
       and last. */
    {"type": "switch", "at": [10, 0], // On the wall.
     "targets": "gate"}, {"type": "door", "id": "gate", "at": [13, 0]} /* Shut. */ , 7, {"type": "lift", "at": [3, 4], "path": [[3, 6], "x"]}
    // No more.
  ],
  "terrain": [{"type": "heightfield", "points": [[0, 0], // Left.
     [12, 0], [40, 0],]}], "props": []
})";

TEST_F(Tools, RandomEditsKeepTheCommentsAndUndoingThemAllGivesWhatFmtMakes) {
    constexpr std::array keys{"Delete", "Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Ctrl+C", "Ctrl+V", "Ctrl+X", "Ctrl+D",
                              "X",      "H",      "P",      "O",      "B",      "C",      "V",      "V",
                              "Return", "Escape", "Up",     "-",      "=",      "J"};
    Diagnostics diagnostics;
    const std::string tidy = format_json(JsonDocument::parse({"", untidy}, diagnostics).value());
    for (int seed = 0; seed < 4; ++seed) {
        std::filesystem::remove_all(folders.drafts);
        open(untidy);
        Random random(seed);
        const auto anywhere = [&] {
            const std::vector<DragHandle> handles = session().selection.empty()
                                                        ? std::vector<DragHandle>{}
                                                        : handles_of(session(), *session().selection.begin());
            return !handles.empty() && random.chance(0.5) ? handles[random.below(handles.size())].at
                                                          : Vec2{random.between(0, 16), random.between(-1, 4)};
        };
        for (int step = 0; step < 400; ++step) {
            const auto& thumbnails = editor->thumbnails().all();
            const auto& thumbnail = thumbnails[random.below(thumbnails.size())];
            const size_t choice = random.below(10);
            if (choice < 4) press(keys[random.below(keys.size())]);
            if (choice == 4) place(thumbnail.type, anywhere(), thumbnail.section);
            if (choice == 5) editor->tool().right_click({anywhere()});
            if (choice > 5)
                drag(random.chance(0.5) ? Polyline{anywhere()} : Polyline{anywhere(), anywhere(), anywhere()},
                     choice == 9);
            editor->draw();
            ASSERT_TRUE(JsonDocument::parse({"", text()}, diagnostics)) << diagnostics.report();
        }
        for (const char* comment : {"A note", "own key", "first room", "and last", "No more"})
            EXPECT_THAT(text(), HasSubstr(comment));
        EXPECT_NE(text(), tidy);
        while (session().document.can_undo()) press("Ctrl+Z");
        EXPECT_EQ(text(), tidy);
    }
}

TEST_F(Tools, AChangeRespellsOnlyWhatItChanges) {
    open(untidy);
    drag({{8.5, 0.5}, {8.5, 3.5}});
    EXPECT_THAT(text(), HasSubstr(R"({"at": [8.50, 3], "type": "crate", "colour": "red"}, // Heavy.)"));
    click({6, -1});
    drag({{6, 0}, {6, 1}});
    EXPECT_THAT(text(), testing::ContainsRegex(R"(\[0, 0\], // Left.\s+\[6, 1\],\s+\[12, 0\])"));
}

}  // namespace
}  // namespace fox::test
