#include "core/math/random.hpp"
#include "editor/canvas/changed_ground.hpp"
#include "editor/tools/size_handles.hpp"
#include "unit/editor/editor_fixture.hpp"

namespace fox::test {
namespace {

class Shaping : public EditorFixture {
protected:
    // Returns the selected entry's handle that moves this way.
    Vec2 handle_facing(Vec2 axis) {
        const std::vector<DragHandle> handles = size_handles_of(session(), *session().selection.begin());
        return std::ranges::max_element(handles, {}, [&](const DragHandle& handle) { return dot(handle.axis, axis); })
            ->at;
    }
    Bounds bounds() { return session().entry_index()[*session().selection.begin()].bounds; }
};

TEST_F(Shaping, DraggingAnEdgeLeavesTheOppositeOneWhereItIs) {
    for (const char* kind : {"water", "lava", "zone", "wind"}) {
        open(TestLevel{});
        place(kind, {20, 5});
        drag({handle_facing({1, 0}), {29, 6}});
        drag({handle_facing({-1, 0}), {13, 6}});
        drag({handle_facing(up), {20, 14}});
        drag({handle_facing(-up), {20, 2}});
        EXPECT_EQ(json_of(Polyline{bounds().min, bounds().max}), "[[13, 2], [29, 14]]") << kind;
    }
}

TEST_F(Shaping, ACrateGrowsFromItsFootAndALiftKeepsItsPath) {
    open(TestLevel{});
    place("crate", {20, 0});
    drag({handle_facing({1, 1}), {21, 2}});
    EXPECT_EQ(selected().text(), R"({"type": "crate", "at": [20, 0], "size": 2})");
    place("lift", {30, 4});
    drag({handle_facing({-1, 0}), {26.5, 4}});
    EXPECT_EQ(std::pair(bounds().min.x, bounds().max.x), std::pair(26.5, 31.5));
    EXPECT_EQ(selected().points("path").at(0) - *selected().point("at"), (Vec2{4, 0}));
}

TEST_F(Shaping, EverySizeOfEveryKindHasAHandleThatGrowsItWithinItsRange) {
    open(TestLevel{});
    for (const EntryTypeDescription& kind : types_in(LevelSection::objects)) {
        for (const std::string_view key : {"width", "height", "depth", "size", "radius", "length"}) {
            const FieldDescription* field = field_of(LevelSection::objects, kind.type, key);
            if (field == nullptr) continue;
            const LevelEntryRef ref =
                session().document.add(LevelSection::objects, new_entry(LevelSection::objects, kind.type, {20, 0}));
            const std::vector<DragHandle> handles = size_handles_of(session(), ref);
            const auto handle = std::ranges::find(handles, key, &DragHandle::key);
            ASSERT_NE(handle, handles.end()) << kind.type << ' ' << key;
            const EditableJson before = session().entry(ref);
            resize_entry(session(), ref, *handle, before, handle->at + handle->axis * 0.3);
            EXPECT_GT(session().entry(ref).number(key, 0), default_number(*field)) << kind.type << ' ' << key;
            resize_entry(session(), ref, *handle, before, handle->at - handle->axis * 900);
            EXPECT_EQ(session().entry(ref).number(key, default_number(*field)), field->range.min)
                << kind.type << ' ' << key;
            session().document.abandon_step();
        }
    }
}

TEST_F(Shaping, TheBrushDigsATunnelAndFillsPartOfItAgain) {
    open(TestLevel{});
    const std::string before = text();
    press("D");
    drag({{14, 0.5}, {16, -4}, {20, -5}, {26, -5}});
    EXPECT_FALSE(level().terrain.contains({22, -5}));
    EXPECT_TRUE(level().terrain.contains({22, -2})) << "the roof stays";
    press("E");
    click({24, -5});
    EXPECT_TRUE(level().terrain.contains({24, -5}));
    EXPECT_FALSE(level().terrain.contains({21, -5}));
    press("Ctrl+Z");
    press("Ctrl+Z");
    EXPECT_EQ(text(), before);
}

TEST_F(Shaping, DiggingInTheAirLeavesNothingBehind) {
    open(TestLevel{});
    press("D");
    drag({{14, 6}, {20, 6}});
    EXPECT_FALSE(editor->level.has_unsaved_work());
    EXPECT_EQ(editor->message.text, "There is no ground there to dig.");
}

TEST_F(Shaping, AnyScribbleMakesGroundThatTheCheckAccepts) {
    open(TestLevel{});
    Random random(7);
    for (int stroke = 0; stroke < 20; ++stroke) {
        Polyline path{{random.between(25, 50), random.between(-4, 0)}};
        while (path.size() < 12) path.push_back(path.back() + Vec2{random.between(-2, 2), random.between(-2, 2)});
        editor->brush.radius_m = random.between(0.25, 3);
        press(stroke % 2 == 0 ? "D" : "E");
        drag(path);
        EXPECT_EQ(level().terrain.contains(path[6]), stroke % 2 == 1) << stroke;
        press("Ctrl+Z");
    }
}

TEST_F(Shaping, MovingAHillsPointRepaintsOnlyTheGroundBetweenTheTwoLines) {
    const auto hill = [](double y) { return EditableJson(ground({{0, 0}, {10, 0}, {20, y}, {30, 0}, {80, 0}})); };
    const SceneryChange change = changed_ground(hill(2), hill(8));
    const auto covers = [&](Vec2 point) {
        return std::ranges::any_of(change.areas, [&](const Bounds& area) { return area.contains(point); });
    };
    for (double x = 10; x <= 30; x += 0.25) {
        for (double peak = 2; peak <= 8; ++peak) EXPECT_TRUE(covers({x, peak * (1 - std::abs(x - 20) / 10)})) << x;
    }
    for (const Vec2 point : {Vec2{20, -2}, {11, 6}, {5, 0}, {40, 0}}) EXPECT_FALSE(covers(point)) << json_of(point);
}

TEST(TileRepaints, ChangedTilesTakeTurnsAndAllCatchUp) {
    TileRepaintQueue queue;
    const auto frame = [&](uint64_t latest) {
        queue.begin_frame(2);
        std::vector<uint64_t> drawn;
        for (const double x : {0, 1, 2, 3, 4}) drawn.push_back(queue.revision_to_draw({x, 0}, latest));
        return drawn;
    };
    EXPECT_THAT(frame(1), testing::Each(1));
    EXPECT_THAT(frame(2), testing::ElementsAre(2, 2, 1, 1, 1));
    EXPECT_THAT(frame(3), testing::ElementsAre(2, 2, 3, 3, 1));
    EXPECT_THAT(frame(4), testing::ElementsAre(4, 2, 3, 3, 4));
    frame(4);
    EXPECT_THAT(frame(4), testing::Each(4));
}

}  // namespace
}  // namespace fox::test
