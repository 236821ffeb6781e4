#include "editor/document/links.hpp"
#include "unit/editor/editor_fixture.hpp"

namespace fox::test {
namespace {

class Arranging : public EditorFixture {
protected:
    void open_three() {
        open(TestLevel{.objects = {object("crate", {10, 1}), object("crate", {12, 4}, "", R"("size": 2)"),
                                   object("gem", {20, 2})}});
        session().selection = {nth_object(0), nth_object(1), nth_object(2)};
    }
    Bounds bounds_of(int index) { return session().entry_index()[nth_object(index)].bounds; }
    std::string field(int index, std::string_view key) { return session().entry(nth_object(index)).string(key); }
    void link(int source, std::string_view key, Vec2 target) {
        session().selection = {nth_object(source)};
        editor->use_link_tool(nth_object(source), key);
        click(target);
    }
    void open_portals() {
        open(TestLevel{.objects = {object("portal", {8, 0}), object("portal", {14, 0}), object("lift", {11, 4}),
                                   object("gem", {11, 6})}});
        link(0, "to", {14, 1});
        link(3, "rides", {11, 4.2});
    }
};

TEST_F(Arranging, EdgesAreAlignedAndCentresSpreadInOneUndoStepEach) {
    open_three();
    const std::string before = text();
    choose("Spread across");
    EXPECT_EQ(bounds_of(1).centre().x, 15);
    choose("Align tops");
    for (const int index : {0, 1, 2}) EXPECT_NEAR(bounds_of(index).max.y, 6, 1e-3);
    choose("Align left edges");
    for (const int index : {0, 1, 2}) EXPECT_NEAR(bounds_of(index).min.x, 9.5, 1e-3);
    for (int step = 0; step < 3; ++step) press("Ctrl+Z");
    EXPECT_EQ(text(), before);
}

TEST_F(Arranging, ABowlBroughtToTheFrontDigsWhatFilledIt) {
    open(TestLevel{{flat(), shape_at("bowl", {20, 0}), block(10, -6, 30, 0)}, {object("goal", {40, 0})}});
    ASSERT_THAT(report().findings.at(0).message, testing::HasSubstr("Bring to the front"));
    editor->focus_entry(report().findings.at(0).entry);
    choose("Bring to the front");
    EXPECT_THAT(report().findings, testing::IsEmpty());
}

TEST_F(Arranging, WhatIsLockedOrHiddenCannotBeSelectedAndTheLevelDoesNotChange) {
    open_three();
    session().selection = {nth_object(0)};
    press("Ctrl+L");
    session().selection = {nth_object(1)};
    press("Ctrl+H");
    EXPECT_EQ(shown().objects.size(), 2U);
    EXPECT_EQ(level().objects.size(), 3U);
    drag({{10, 1.5}, {11, 8}});
    click({12, 5});
    EXPECT_THAT(session().selection, testing::IsEmpty());
    EXPECT_FALSE(editor->level.has_unsaved_work());
    press("Ctrl+A");
    press("Delete");
    EXPECT_TRUE(session().document.has(nth_object(0)) && session().document.has(nth_object(1)));
    press("Ctrl+Shift+H");
    click({12, 5});
    EXPECT_THAT(session().selection, testing::ElementsAre(nth_object(1)));
}

TEST_F(Arranging, AFieldThatNamesAnObjectIsSetByAClickAndRefusesTheWrongKind) {
    open_portals();
    EXPECT_EQ(level().objects[0].partner, 1);
    EXPECT_EQ(level().objects[3].carrier, 2);
    link(0, "to", {11, 4.2});
    EXPECT_EQ(editor->message.text, "Choose another portal.");
    link(3, "rides", {8, 1});
    EXPECT_THAT(editor->message.text, testing::HasSubstr("does not move by itself"));
    EXPECT_EQ(field(0, "to") + field(3, "rides"), "portal_1lift_1");
}

TEST_F(Arranging, SuchAFieldFollowsRenamingCopyingCuttingAndDeleting) {
    open_portals();
    editor->edit([](EditSession& edited) { rename_object(edited, nth_object(1), "far"); });
    EXPECT_EQ(field(0, "to"), "far");

    session().selection = {nth_object(0), nth_object(1)};
    press("Ctrl+D");
    EXPECT_EQ(level().objects[4].partner, 5);

    session().selection = {nth_object(2)};
    press("Ctrl+X");
    EXPECT_FALSE(session().entry(nth_object(3)).find("rides"));
    point_at({30, 5});
    press("Ctrl+V");
    EXPECT_EQ(level().objects.at(level().objects[2].carrier).at.x, 30);

    session().selection = {nth_object(1)};
    press("Delete");
    EXPECT_EQ(level().objects[0].partner, no_entity);
}

TEST_F(Arranging, ABalloonShowsBeforeItIsTiedAndItsFindingSaysHowToTieIt) {
    open(TestLevel{.objects = {object("crate", {12, 0}), object("goal", {30, 0})}});
    place("balloon", {12, 4});
    EXPECT_EQ(shown().count_of("balloon"), 1U);
    EXPECT_THAT(report().findings.at(0).message, testing::HasSubstr("arrow"));
    link(2, "lifts", {12, 0.5});
    EXPECT_EQ(level().objects[2].partner, 0);
}

TEST_F(Arranging, OneKeyVisitsEachTargetAndAnotherGoesBack) {
    open(TestLevel{.objects = {object("switch", {8, 0}, "", R"("targets": ["a", "b"])"), object("door", {40, 0}, "a"),
                               object("door", {70, 0}, "b")}});
    session().selection = {nth_object(0)};
    for (const auto& [keys, x] : {std::pair("K", 40), {"K", 70}, {"K", 40}, {"Shift+K", 8}}) {
        press(keys);
        EXPECT_EQ(selected().point("at")->x, x);
        EXPECT_EQ(session().camera.centre().x, x);
    }
}

}  // namespace
}  // namespace fox::test
