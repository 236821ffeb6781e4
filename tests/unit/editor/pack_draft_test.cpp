#include "formats/pack/open_pack.hpp"
#include "unit/editor/editor_fixture.hpp"

namespace fox::test {
namespace {

class PackPage : public EditorFixture {
protected:
    std::filesystem::path write_level(const std::string& name, const std::string& more = "") {
        std::filesystem::create_directories((folder.path() / name).parent_path());
        return folder.write(name, TestLevel{.objects = {object("goal", {8, 0})}, .more = more}.json());
    }
    static std::vector<std::string> ids_in(const Pack& pack) {
        std::vector<std::string> ids;
        for (const PackLevel& entry : pack.levels) ids.push_back(entry.id);
        return ids;
    }

    const std::filesystem::path sent = folder.path() / "sent.foxpack";
};

TEST_F(PackPage, LooseLevelsAreCopiedWithTheirFilesIntoAFolderOfTheirOwnAndExported) {
    const auto first = write_level("own/First One.json", R"("props": [{"type": "a.png", "at": [9, 0]}])");
    const auto picture = folder.write("own/a.png", text_in(folders.assets / "sprites/hud/icon.png"));
    folder.write("own/First One.inputs", "200 right\n");
    PackDraft draft(folders, first);
    draft.set_name("Autumn Walk");
    EXPECT_EQ(draft.add_level(write_level("elsewhere/First One.json")), std::nullopt);
    EXPECT_EQ(draft.set_picture(picture), std::nullopt);
    ASSERT_EQ(draft.export_to(sent), std::nullopt);
    EXPECT_EQ(draft.copy_of(first), folders.custom_levels / "autumn-walk/First One.json");
    EXPECT_FALSE(std::filesystem::exists(folders.custom_levels / "pack.json"));

    Diagnostics diagnostics;
    const auto pack = open_pack(sent, diagnostics);
    ASSERT_TRUE(pack) << diagnostics.report();
    EXPECT_EQ(pack->manifest.id, "autumn-walk");
    EXPECT_THAT(ids_in(pack->manifest), testing::ElementsAre("first-one", "first-one-2"));
    for (const char* name : {"a.png", "First One.inputs", "First One-2.json"})
        EXPECT_TRUE(std::filesystem::exists(pack->file(name))) << name;
}

TEST_F(PackPage, AFolderOfLevelsBecomesAPackWhereItIs) {
    for (const char* name : {"own/walk/b.json", "own/walk/a.json"}) write_level(name);
    folder.write("own/walk/notes.json", "{}");
    PackDraft draft(folders, folders.custom_levels / "walk/b.json");
    EXPECT_THAT(ids_in(draft.pack()), testing::ElementsAre("a", "b"));
    ASSERT_EQ(draft.save(), std::nullopt);
    EXPECT_EQ(PackDraft(folders, folders.custom_levels / "walk/a.json").pack().levels.at(1).file, "b.json");
}

TEST_F(PackPage, LinksFollowRenamingAndMovingAndTheRestOfTheFileIsKept) {
    for (const char* name : {"p/a.json", "p/b.json", "p/c.json"}) write_level(name);
    const auto manifest = folder.write("p/pack.json", R"({"format": 1, "id": "p", /* mine */ "name": "P", "levels": [
        {"id": "a", "file": "a.json"}, {"id": "b", "file": "b.json"}, {"id": "c", "file": "c.json", "after": [
            "a", "b", {"level": "a", "exit": "secret"}, {"leaves": 2}]}]})");
    PackDraft draft(folders, manifest);
    PackLevel renamed = draft.pack().levels[0];
    renamed.id = "gate";
    draft.change_level(0, renamed);
    draft.swap_levels(1, 2);
    draft.set_name("Another");
    ASSERT_EQ(draft.export_to(sent), std::nullopt);
    EXPECT_EQ(draft.pack().levels[1].after, (std::vector<PackLink>{{"gate"}, {"gate", true}, {.leaves = 2}}));
    EXPECT_THAT(text_in(manifest),
                testing::AllOf(testing::HasSubstr("/* mine */"), testing::HasSubstr(R"("id": "p")")));
}

TEST_F(PackPage, MistakesAreNamedAndNothingIsWrittenOver) {
    PackDraft draft(folders, write_level("own/walk/a.json"));
    EXPECT_EQ(draft.add_level(folder.write("notes.json", "{}")), "notes.json is not a level.");
    EXPECT_EQ(draft.add_level(folders.custom_levels / "walk/a.json"), "a.json is in the pack already.");
    draft.set_id("No Good");
    EXPECT_THAT(draft.save().value(), testing::StartsWith("The pack's id"));
    draft.set_id("good");
    folder.write("own/walk/a.json", R"({"format": 1, "start": [0, 0], "terrain": []})");
    EXPECT_THAT(draft.export_to(sent).value(), testing::HasSubstr("In a.json, there is no ground; press H"));
    EXPECT_FALSE(std::filesystem::exists(sent));

    for (const char* damaged : {"{", R"({"format": 9, "levels": [1]})"}) {
        const auto manifest = folder.write("own/walk/pack.json", damaged);
        EXPECT_THAT(PackDraft(folders, manifest).save().value(), testing::StartsWith("This pack cannot be read."));
        EXPECT_EQ(text_in(manifest), damaged);
    }
}

}  // namespace
}  // namespace fox::test
