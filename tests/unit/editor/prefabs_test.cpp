#include "editor/document/links.hpp"
#include "editor/files/prefab_maker.hpp"
#include "unit/editor/editor_fixture.hpp"

namespace fox::test {
namespace {

// A plate works a door that goes into the prefab with it and a door that stays outside. A switch outside works the
// first.
class EditorPrefabs : public EditorFixture {
protected:
    void SetUp() override {
        open(TestLevel{.objects = {object("plate", {10, 0}, "", R"("targets": ["near", "far"])"),
                                   object("door", {14, 0}, "near"), object("door", {60, 0}, "far"),
                                   object("switch", {8, 2}, "lever", R"("targets": "near")")}});
        before = text();
        session().selection = {nth_object(0), nth_object(1)};
        editor->edit([](EditSession& edited) { EXPECT_EQ(make_prefab_of_selection(edited, "gate"), std::nullopt); });
    }
    // Returns the x of each target of the object that stands at this x.
    std::vector<double> targets_of(double x) {
        std::vector<double> places;
        for (const LevelObject& source : level().objects) {
            if (source.at.x != x) continue;
            for (const EntityId id : source.targets) places.push_back(level().objects[id].at.x);
        }
        std::ranges::sort(places);
        return places;
    }

    static constexpr LevelEntryRef placing{LevelSection::prefabs, 0};
    std::string before;
};

TEST_F(EditorPrefabs, MakingOneKeepsEveryPlaceAndLinkAndCanBeUndone) {
    EXPECT_THAT(targets_of(10), testing::ElementsAre(14, 60));
    EXPECT_THAT(targets_of(8), testing::ElementsAre(14));
    EXPECT_EQ(shown().count_of("plate"), 1U);
    press("Ctrl+Z");
    EXPECT_EQ(text(), before);
}

TEST_F(EditorPrefabs, OneIsPutDownFromThePaletteDraggedAndFlipped) {
    ASSERT_EQ(editor->thumbnails().find("gate", LevelSection::prefabs).at(0)->type, "gate.prefab.json");
    const double origin_x = selected().point("at")->x;
    place("gate.prefab.json", {origin_x + 10, 0}, LevelSection::prefabs);
    EXPECT_THAT(targets_of(20), testing::ElementsAre(24));
    drag({{22, 1}, {25, 1}});
    EXPECT_THAT(targets_of(23), testing::ElementsAre(27));
    press("X");
    const double mirror_x = 2 * (origin_x + 13);
    EXPECT_THAT(targets_of(mirror_x - 23), testing::ElementsAre(mirror_x - 27));
}

TEST_F(EditorPrefabs, LinksIntoAndOutOfAPlacingAreClickedAndFollowEveryEdit) {
    editor->edit([](EditSession& edited) { rename_object(edited, placing, "west"); });
    editor->edit([](EditSession& edited) { rename_object(edited, nth_object(2), "last"); });
    EXPECT_THAT(session().entry(nth_object(3)).names("targets"), testing::ElementsAre("west.near"));
    EXPECT_THAT(targets_of(10), testing::ElementsAre(14, 60));

    const Vec2 origin = *selected().point("at");
    press("Ctrl+X");
    EXPECT_THAT(targets_of(8), testing::IsEmpty());
    point_at(origin + Vec2{5, 0});
    press("Ctrl+V");
    EXPECT_THAT(targets_of(8), testing::ElementsAre(19));
    EXPECT_THAT(targets_of(15), testing::ElementsAre(19, 60));

    place("gate.prefab.json", origin + Vec2{12, 0}, LevelSection::prefabs);
    editor->use_link_tool(*session().selection.begin(), "far");
    click({19, 1});
    EXPECT_THAT(targets_of(22), testing::ElementsAre(19, 26));
    session().selection = {nth_object(2)};
    press("Delete");
    EXPECT_THAT(targets_of(15), testing::ElementsAre(19));
}

TEST_F(EditorPrefabs, OneCannotBeMadeToHoldItselfOrOutsideTheFolder) {
    const std::string prefab = text_in(folder.path() / "gate.prefab.json");
    for (const char* name : {"gate", "../gate", ""}) EXPECT_TRUE(make_prefab_of_selection(session(), name)) << name;
    EXPECT_EQ(text_in(folder.path() / "gate.prefab.json"), prefab);
}

TEST_F(EditorPrefabs, SavingElsewhereBringsThePrefabsAndThoseInsideThem) {
    editor->edit([](EditSession& edited) { EXPECT_EQ(make_prefab_of_selection(edited, "outer"), std::nullopt); });
    editor->level.save_as(folders.custom_levels / "copy.json");
    std::filesystem::remove(folder.path() / "gate.prefab.json");
    EXPECT_THAT(targets_of(8), testing::ElementsAre(14));
    EXPECT_THAT(targets_of(10), testing::ElementsAre(14, 60));
}

TEST_F(EditorPrefabs, AMistakeInsideOneLeadsToItsPlacing) {
    folder.write(
        "gate.prefab.json",
        R"({"format": 1, "outputs": ["far"], "objects": [{"type": "door", "id": "near", "at": [0, 0], "height": 0}]})");
    session().reload_assets();
    EXPECT_THAT(report().findings.at(0).message, testing::StartsWith("in gate.prefab.json, line 1, "));
    EXPECT_EQ(report().findings.at(0).entry, placing);
}

}  // namespace
}  // namespace fox::test
