#include "editor/document/edits.hpp"
#include "unit/editor/editor_fixture.hpp"

namespace fox::test {
namespace {

using testing::ElementsAre;

class CutAndPaste : public EditorFixture {
protected:
    static constexpr LevelEntryRef lever{LevelSection::objects, 0};
    static constexpr LevelEntryRef first_door{LevelSection::objects, 1};
    static constexpr LevelEntryRef second_door{LevelSection::objects, 2};

    CutAndPaste() {
        open(TestLevel{.objects = {R"({"type": "switch", "at": [8, 0], "targets": ["a", "b"]})",
                                   R"({"type": "door", "id": "a", "at": [12, 0]})",
                                   R"({"type": "door", "id": "b", "at": [16, 0]})"}});
        point_at({20, 0});
    }

    void cut(std::set<LevelEntryRef> entries) {
        session().selection = std::move(entries);
        press("Ctrl+X");
    }
    std::vector<std::string> targets() { return session().entry(lever).names("targets"); }
};

TEST_F(CutAndPaste, ADoorIsStillActivatedByItsSwitchButASecondPasteIsNot) {
    cut({first_door});
    EXPECT_THAT(targets(), ElementsAre("b"));
    press("Ctrl+V");
    EXPECT_THAT(targets(), ElementsAre("a", "b"));
    EXPECT_EQ(level().objects.at(level().objects.at(0).targets.at(0)).at.x, 20);
    press("Ctrl+V");
    EXPECT_THAT(targets(), ElementsAre("a", "b"));
}

TEST_F(CutAndPaste, APasteThatWasUndoneCanBeMadeAgain) {
    cut({first_door, second_door});
    for (const char* keys : {"Ctrl+V", "Ctrl+Z"}) press(keys);
    EXPECT_THAT(targets(), ElementsAre());
    press("Ctrl+V");
    EXPECT_THAT(targets(), ElementsAre("a", "b"));
}

TEST_F(CutAndPaste, AfterTheCutIsUndoneAPasteIsACopy) {
    cut({first_door});
    for (const char* keys : {"Ctrl+Z", "Ctrl+V"}) press(keys);
    EXPECT_THAT(targets(), ElementsAre("a", "b"));
    EXPECT_EQ(selected().string("id"), "a_1");
}

TEST_F(CutAndPaste, TheLinkFollowsADoorWhoseIdWasTakenMeanwhile) {
    cut({first_door});
    editor->edit([](EditSession& session) { rename_object(session, second_door, "a"); });
    press("Ctrl+V");
    EXPECT_THAT(targets(), ElementsAre("a_1", "a"));
}

TEST_F(CutAndPaste, ASwitchKeepsItsDoorsEvenIfOneWasRenamedMeanwhile) {
    cut({lever, first_door});
    editor->edit([](EditSession& session) { rename_object(session, second_door, "c"); });
    press("Ctrl+V");
    EXPECT_THAT(selected().names("targets"), ElementsAre("a", "c"));
}

TEST_F(CutAndPaste, ASwitchThatWasDeletedMeanwhileStaysDeleted) {
    cut({first_door});
    session().selection = {lever};
    for (const char* keys : {"Delete", "Ctrl+V"}) press(keys);
    EXPECT_EQ(level().count_of("switch"), 0U);
    EXPECT_EQ(level().count_of("door"), 2U);
}

}  // namespace
}  // namespace fox::test
