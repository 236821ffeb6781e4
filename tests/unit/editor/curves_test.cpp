#include "editor/document/edits.hpp"
#include "editor/tools/drag_handles.hpp"
#include "unit/editor/editor_fixture.hpp"

namespace fox::test {
namespace {

class EditorCurves : public EditorFixture {
protected:
    Vec2 size_handle(std::string_view key) {
        const std::vector<DragHandle> handles = handles_of(session(), *session().selection.begin());
        return std::ranges::find(handles, key, &DragHandle::key)->at;
    }
};

TEST_F(EditorCurves, EachIsPlacedOnTheGroundDraggedCopiedAndUndone) {
    for (const std::string& type : std::vector<std::string>{"loop", "pipe", "bowl", "arc"}) {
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

TEST_F(EditorCurves, OneDragDrawsEachAsOneUndoStep) {
    open(TestLevel{});
    const std::string before = text();
    const auto draw = [&](const char* type, const Polyline& stroke) {
        press("Ctrl+Z");
        EXPECT_EQ(text(), before);
        editor->use_place_tool(LevelSection::terrain, type);
        drag(stroke);
        EXPECT_TRUE(report().bundle) << type;
        return parse_curve(selected()).value();
    };
    EXPECT_EQ(draw("loop", {{20, 0}, {20, 4}, {20, 9}}).loop_radius_m, 4.5);

    const TerrainPiece pipe = draw("pipe", {{20, 0}, {15, 5}});
    EXPECT_EQ(std::tuple(pipe.pipe.radius_m, pipe.pipe.angle_deg, pipe.pipe.side),
              std::tuple(5, 90, PipeShape::Side::left));
    EXPECT_LT(distance_to_line(draw("pipe", {{20, 0}, {26, 2}}).curve_outline(), {26, 2}), 0.1) << "a low ramp's lip";

    const TerrainPiece bowl = draw("bowl", {{20, 0}, {30, -3}});
    EXPECT_EQ(std::tuple(bowl.at, bowl.bowl.width_m, bowl.bowl.depth_m), std::tuple(Vec2{25, 0}, 10, 3));

    for (const Polyline& stroke :
         {Polyline{{20, 5}, {24, 7}, {28, 5}}, {{28, 5}, {24, 3}, {20, 5}}, {{20, 3}, {25, 6}, {20, 9}}}) {
        const Polyline arc = draw("arc", stroke).curve_outline();
        for (const Vec2 point : stroke) EXPECT_LT(distance_to_line(arc, point), 0.1) << json_of(stroke);
    }
}

TEST_F(EditorCurves, TheEndsOfAnArcAreDraggedRoundIt) {
    open(TestLevel{});
    place("arc", {20, 5}, LevelSection::terrain);
    drag({size_handle("from"), {23, 2}});
    drag({size_handle("to"), {17, 2}});
    EXPECT_EQ(std::pair(selected().number("from", 0), selected().number("to", 0)), std::pair(-45.0, 225.0));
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
