#include "editor/document/edits.hpp"
#include "editor/tools/drag_handles.hpp"
#include "editor_fixture.hpp"

namespace fox::test {
namespace {

class EditorCurves : public EditorFixture {
protected:
    Vec2 size_handle(std::string_view key) {
        const std::vector<DragHandle> handles = handles_of(session(), *session().selection.begin());
        return std::ranges::find(handles, key, &DragHandle::key)->at;
    }
    const Level& shown() { return session().preview().level(); }
};

TEST_F(EditorCurves, EachIsPlacedOnTheGroundDraggedCopiedAndUndone) {
    for (const std::string type : {"loop", "pipe", "bowl", "arc"}) {
        open(TestLevel{{ground({{0, 0.13}, {80, 0.13}})}, {}, {2, 0.13}});
        const std::string before = text();
        const size_t plain_edges = shown().terrain.edges().size();
        place(type, {12, 0.3}, LevelSection::terrain);
        EXPECT_EQ(selected().point("at"), (Vec2{12, 0.13})) << type;
        EXPECT_GT(shown().terrain.edges().size(), plain_edges + 10) << type;

        const Vec2 on_it = session().outline_of(*session().selection.begin())[7];
        press("Escape");
        click(on_it);
        ASSERT_EQ(selected().string("type"), type);
        drag({on_it, on_it + Vec2{2, 0}});
        EXPECT_EQ(selected().point("at"), (Vec2{14, 0.13})) << type;

        press("Ctrl+C");
        point_at({40, 0.13});
        press("Ctrl+V");
        EXPECT_EQ(selected().point("at"), (Vec2{40, 0.13})) << type;
        EXPECT_EQ(level().loops.size(), type == "loop" ? 2U : 0U);
        for (int step = 0; step < 3; ++step) press("Ctrl+Z");
        EXPECT_EQ(text(), before) << type;
    }
}

TEST_F(EditorCurves, HandlesResizeThemWithinTheirRanges) {
    open(TestLevel{});
    place("loop", {12, 0}, LevelSection::terrain);
    drag({size_handle("radius"), {12, 9}});
    EXPECT_EQ(level().loops.at(0).radius_m(), 4.5);
    drag({size_handle("radius"), {12, 1}});
    EXPECT_EQ(level().loops.at(0).radius_m(), 2);
    press("Delete");

    place("bowl", {12, 0}, LevelSection::terrain);
    drag({size_handle("width"), {17, 0}});
    drag({size_handle("depth"), {12, -2}});
    EXPECT_EQ(selected().number("width", 0), 10);
    EXPECT_NEAR(shown().terrain.ground_below({12, 1}, 9)->y, -2, 1e-4);
    press("Delete");

    place("pipe", {12, 0}, LevelSection::terrain);
    drag({size_handle("radius"), {18, 6}});
    EXPECT_EQ(selected().number("radius", 0), 6);
}

TEST_F(EditorCurves, OneWithMistakesCanStillBeMovedAndKeepsItsText) {
    open(TestLevel{{flat(), R"({"type": "bowl", "at": [12, 0], /* deep */ "floor": 30, "depth": "x", "mine": 1})"}});
    click({12, -4});
    move_selection(session(), {1, 0});
    for (const char* part : {R"("at": [13, 0])", "/* deep */", R"("floor": 30)", R"("depth": "x")", R"("mine": 1)"})
        EXPECT_THAT(text(), testing::HasSubstr(part));
}

}  // namespace
}  // namespace fox::test
