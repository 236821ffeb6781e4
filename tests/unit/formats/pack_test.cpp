#include <fmt/format.h>
#include <gmock/gmock.h>

#include "formats/art/ogg_check.hpp"
#include "formats/art/own_files.hpp"
#include "formats/io/file_io.hpp"
#include "formats/level/level_bundle.hpp"
#include "formats/pack/pack_archive.hpp"
#include "formats/pack/pack_export.hpp"
#include "support/test_levels.hpp"

namespace fox::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

std::string bytes_in(const fs::path& file) {
    Diagnostics ignored;
    return read_bytes(file, largest_file_bytes, ignored).value();
}

std::string with_replaced(std::string text, std::string_view old_part, std::string_view new_part) {
    return text.replace(text.find(old_part), old_part.size(), new_part);
}

Pack pack_from(const std::string& text, Diagnostics& diagnostics) {
    return read_manifest(JsonDocument::parse({"pack.json", text}, diagnostics).value(), {}, diagnostics);
}

std::string manifest_of(std::string_view levels, std::string_view more = "") {
    return fmt::format(R"({{"format": 1, "id": "walk", "name": "Walk", {} "levels": [{}]}})", more, levels);
}

std::string manifest_report(const std::string& text) {
    Diagnostics diagnostics;
    pack_from(text, diagnostics);
    return diagnostics.report();
}

TEST(PackManifest, ALevelFollowsTheLastMainLevelUnlessItSaysOtherwise) {
    Diagnostics diagnostics;
    const Pack pack =
        pack_from(manifest_of(R"({"id": "a", "file": "a.json"}, {"id": "b", "file": "b.json", "bonus": true},
        {"id": "c", "file": "c.json"}, {"id": "d", "file": "d.json", "after": ["b", {"level": "c"}]},
        {"id": "e", "file": "e.json", "after": []})"),
                  diagnostics);
    EXPECT_EQ(diagnostics.report(), "");
    const std::vector<std::vector<PackLink>> links{{}, {{"a"}}, {{"a"}}, {{"b"}, {"c"}}, {}};
    for (size_t index = 0; index < links.size(); ++index) EXPECT_EQ(pack.links_to(index), links[index]) << index;
}

TEST(PackManifest, LinksBySecretExitsAndLeavesAreReadAndWritten) {
    Diagnostics diagnostics;
    Pack pack = pack_from(manifest_of(R"({"id": "a", "file": "a.json"},
        {"id": "b", "file": "b.json", "after": [{"level": "a", "exit": "secret"}, {"leaves": 8}]})"),
                          diagnostics);
    EXPECT_EQ(pack.links_to(1), (std::vector<PackLink>{{"a", true}, {.leaves = 8}}));
    pack.levels[1].after->push_back({"a"});
    EXPECT_EQ(pack_from(manifest_text(pack), diagnostics).links_to(1), pack.links_to(1));
    EXPECT_EQ(diagnostics.report(), "");
}

TEST(PackManifest, EachMistakeIsNamed) {
    const std::string good = manifest_of(R"({"id": "a", "file": "a.json"}, {"id": "b", "file": "b.json"})");
    const std::vector<std::array<std::string, 3>> mistakes{
        {R"("format": 1)", R"("format": 2)", "get a newer one"},
        {R"("walk")", R"("../My Walk")", R"(as in "my-walk")"},
        {R"("Walk")", R"("\u001b[2J")", "no control character"},
        {R"("Walk")", R"("\u009b2J")", "no control character"},
        {R"("Walk")", '"' + std::string(81, 'a') + '"', "at most 80 characters"},
        {R"("name")", R"("terrain": [], "name")", "this is a level"},
        {R"("b",)", R"("a",)", R"(duplicate id "a")"},
        {R"("a",)", R"("a", "after": "b",)", R"(no level before this one has the id "b")"},
        {R"("b",)", R"("b", "after": {"level": "a", "exit": "secert"},)", R"(unknown exit "secert")"},
        {R"("b",)", R"("b", "after": {"level": "a", "leaves": 2},)", R"(a link asks for a "level" or for "leaves")"},
        {R"("b",)", R"("b", "after": {"leaves": 0},)", "must be from 1"},
        {"b.json", "x/../../b.json", "leads out of the pack"},
        {"b.json", "/b.json", "leads out of the pack"},
        {"b.json", "C:b.json", "some systems forbid"},
        {"b.json", R"(..\\b.json)", "some systems forbid"},
        {"b.json", "NUL.json", "on every system"}};
    EXPECT_EQ(manifest_report(good), "");
    for (const auto& [part, wrong, message] : mistakes)
        EXPECT_THAT(manifest_report(with_replaced(good, part, wrong)), HasSubstr(message)) << wrong;
    EXPECT_THAT(manifest_report(manifest_of("")), HasSubstr("at least one level"));
    std::string too_many;
    for (size_t count = 0; count <= most_pack_levels; ++count) too_many += "{},";
    EXPECT_THAT(manifest_report(manifest_of(too_many)), HasSubstr("at most 200 levels"));
}

TEST(PackManifest, WritingKeepsCommentsAndUnknownKeys) {
    const std::string text = manifest_of(R"({"id": "a", "file": "a.json", "stars": 3}, // Between.
        {"id": "b", "file": "b.json", "after": [{"level": "a", "how": 1}], "bonus": true})",
                                         R"("author": "Me", "site": {"x": 1.50}, /* Kept. */)");
    Diagnostics diagnostics;
    Pack pack = pack_from(text, diagnostics);
    pack.name = "山 \"2\"";
    pack.author = "";
    pack.levels[1].is_bonus = false;
    pack.levels[1].leaves_needed = 2;
    for (const char* kept : {"1.50", "Kept.", "Between.", R"("stars": 3)", R"("how": 1)"})
        EXPECT_THAT(manifest_text(pack), HasSubstr(kept));

    pack.levels.insert(pack.levels.begin(), {.id = "new", .file = "new.json"});
    const Pack again = pack_from(manifest_text(pack), diagnostics);
    EXPECT_EQ(diagnostics.errors(), 0U) << diagnostics.report();
    EXPECT_TRUE(again.name == pack.name && again.author.empty());
    ASSERT_EQ(again.levels.size(), 3U);
    EXPECT_THAT(again.levels[1].source_text, HasSubstr("stars"));
    EXPECT_TRUE(!again.levels[2].is_bonus && again.levels[2].leaves_needed == 2);
}

// A pack of one level, walk/deep/a.json, with a picture and a sound outside it.
class PackFolder : public testing::Test {
protected:
    PackFolder() {
        write("walk/pack.json", manifest_of(R"({"id": "a", "file": "deep/a.json"})"));
        write_level("");
        write("outside.png", picture);
        write("outside.ogg", sound);
    }
    fs::path write(const std::string& name, std::string_view bytes) const {
        fs::create_directories((folder.path() / name).parent_path());
        return folder.write(name, bytes);
    }
    void write_level(const std::string& more) const {
        write("walk/deep/a.json", TestLevel{.objects = {object("goal", {40, 0})}, .more = more}.json());
    }
    static std::string prop(std::string_view name) {
        return fmt::format(R"("props": [{{"type": "{}", "at": [9, 0]}}])", name);
    }
    // Gives the pack a copy of the meadow, with one change.
    void write_theme(std::string_view old_part, std::string_view new_part) const {
        write("walk/themes/marsh.json", with_replaced(bytes_in(assets / "themes/meadow.json"), old_part, new_part));
        write_level(R"("theme": "marsh")");
    }
    std::string export_report() const {
        Diagnostics diagnostics;
        const bool has_worked = export_pack(folder.path() / "walk", archive, assets, diagnostics);
        EXPECT_EQ(has_worked, diagnostics.errors() == 0);
        return diagnostics.report();
    }
    std::vector<std::string> exported_names() const {
        EXPECT_EQ(export_report(), "");
        Diagnostics diagnostics;
        const auto pack = open_pack(archive, diagnostics);
        if (!pack) throw std::runtime_error(diagnostics.report());
        std::vector<std::string> names;
        for (const auto& entry : fs::recursive_directory_iterator(pack->folder)) {
            if (entry.is_regular_file()) names.push_back(path_within(entry.path(), pack->folder));
        }
        return names;
    }
    std::shared_ptr<const LevelBundle> bundle_of(const std::string& name) const {
        Diagnostics diagnostics;
        auto bundle = load_bundle(folder.path() / name, assets, diagnostics);
        if (!bundle) throw std::runtime_error(diagnostics.report());
        return bundle;
    }

    TempFolder folder;
    fs::path assets = source_folder / "assets";
    fs::path archive = folder.path() / "walk.foxpack";
    std::string picture = bytes_in(assets / "sprites/things/crate.png");
    std::string sound = bytes_in(assets / "sounds/gem.ogg");
};

TEST_F(PackFolder, TheExportHoldsWhatIsUsedAndNothingElse) {
    write("walk/pack.json", manifest_of(R"({"id": "a", "file": "deep/a.json", "world": "w"})",
                                        R"("picture": "cover.png", "map": "maps/map.json",)"));
    write("walk/maps/map.json", R"({"w": {"name": "W", "picture": "land.png", "spots": [[0, 0]]}})");
    write_theme(R"("music": "meadow")", R"("music": "drums")");
    write_level(R"("theme": "marsh", "music": "tune.ogg", )" + prop("../art/statue.png"));
    write("walk/sprites/marsh.json", R"({"reed": {"pixels_per_metre": 80, "anchor": [0, 0]}})");
    for (const char* name : {"cover", "maps/land", "art/statue", "art/unused", "sprites/marsh/reed"})
        write(fmt::format("walk/{}.png", name), picture);
    for (const char* name : {"deep/tune", "music/drums", "music/unused"})
        write(fmt::format("walk/{}.ogg", name), sound);
    for (const char* name : {"deep/a.inputs", "deep/a.fast.inputs", "deep/a.route", "diary.txt"})
        write(fmt::format("walk/{}", name), "");
    EXPECT_THAT(exported_names(),
                testing::UnorderedElementsAre("pack.json", "cover.png", "maps/map.json", "maps/land.png", "deep/a.json",
                                              "deep/a.inputs", "deep/a.fast.inputs", "deep/a.route", "deep/tune.ogg",
                                              "art/statue.png", "themes/marsh.json", "music/drums.ogg",
                                              "sprites/marsh.json", "sprites/marsh/reed.png"));
}

TEST_F(PackFolder, NoPathLeadsOut) {
    write("walk/inside.png", picture);
    for (const std::string& more :
         {prop("../../outside.png"), prop("../../walk/inside.png"),
          prop((folder.path() / "walk/inside.png").generic_string()), std::string(R"("music": "../../outside.ogg")")}) {
        write_level(more);
        EXPECT_THAT(export_report(), HasSubstr("out of the pack")) << more;
    }
}

TEST_F(PackFolder, APathWithABackslashIsRefusedOnEverySystem) {
    write("walk/deep/art/statue.png", picture);
    write_level(prop(R"(art\\statue.png)"));
    EXPECT_THAT(export_report(), HasSubstr("write / between folders"));
}

TEST_F(PackFolder, NoLinkLeadsOut) {
    if (!can_make_links) GTEST_SKIP() << "MinGW cannot make links.";
    const auto link = [&](const char* name, const char* target) {
        fs::create_directories((folder.path() / "walk" / name).parent_path());
        fs::create_symlink(folder.path() / target, folder.path() / "walk" / name);
    };
    link("deep/link.png", "outside.png");
    link("music/link.ogg", "outside.ogg");
    link("door", "");
    for (const std::string& more : {prop("link.png"), prop("../door/outside.png"), std::string(R"("music": "link")")}) {
        write_level(more);
        EXPECT_THAT(export_report(), HasSubstr("out of the pack")) << more;
    }
    write_theme(R"("music": "meadow")", R"("music": "../../outside.ogg")");
    EXPECT_THAT(export_report(), HasSubstr("out of the pack"));
    write("walk/sprites/s.json", R"({"../../../outside": {"pixels_per_metre": 80, "anchor": [0, 0]}})");
    EXPECT_THAT(export_report(), HasSubstr("outside the pack"));
    write_level("");
    link("deep/a.inputs", "outside.png");
    EXPECT_THAT(export_report(), HasSubstr("a.inputs:1:1: error: a link leads from here out of the pack"));
    EXPECT_FALSE(fs::exists(archive));
}

TEST_F(PackFolder, ALinkThatStaysInsideIsExportedAsAFile) {
    if (!can_make_links) GTEST_SKIP() << "MinGW cannot make links.";
    fs::create_symlink(write("walk/real.png", picture), folder.path() / "walk/deep/link.png");
    write_level(prop("link.png"));
    EXPECT_THAT(exported_names(), testing::UnorderedElementsAre("pack.json", "deep/a.json", "deep/link.png"));
}

TEST_F(PackFolder, ItsSpritesServeItsThemesAndNeverReplaceTheGames) {
    write("walk/sprites/things.json", R"({"crate": {"pixels_per_metre": 80, "anchor": [0, 0]}})");
    const fs::path own = write("walk/sprites/things/crate.png", picture);
    write_theme(R"("props": {)", R"("props": {"box": "things/crate",)");
    const auto bundle = bundle_of("walk/deep/a.json");
    EXPECT_EQ(bundle->art.theme.props.at("box").sprite->file, own);
    EXPECT_EQ(bundle->art.sprites.at("things/crate").file, assets / "sprites/things/crate.png");
    EXPECT_THAT(bundle->files, testing::IsSupersetOf({own, folder.path() / "walk/themes/marsh.json"}));
}

TEST_F(PackFolder, ASpriteCannotBeHuge) {
    write("walk/sprites/s.json", R"({"a": {"pixels_per_metre": 4, "anchor": [0, 0]}})");
    write("walk/sprites/s/a.png", bytes_in(assets / "sprites/menu/board_wide.png"));
    write_theme("", "");
    EXPECT_THAT(export_report(), HasSubstr("over the limit of 100 m"));
}

TEST_F(PackFolder, PrefabsTravelWithWhatTheyUseAndStayInside) {
    write("walk/parts/a.prefab.json", R"({"format": 1, "prefabs": [{"file": "b.prefab.json", "at": [0, 0]}]})");
    write("walk/parts/b.prefab.json", fmt::format(R"({{"format": 1, {}}})", prop("statue.png")));
    write("walk/parts/statue.png", picture);
    write_level(R"("prefabs": [{"file": "../parts/a.prefab.json", "at": [9, 0]}])");
    EXPECT_THAT(exported_names(),
                testing::IsSupersetOf({"parts/a.prefab.json", "parts/b.prefab.json", "parts/statue.png"}));
    write("walk/parts/b.prefab.json", fmt::format(R"({{"format": 1, {}}})", prop("../../outside.png")));
    EXPECT_THAT(export_report(), HasSubstr("leads out of the pack"));
    write("out.prefab.json", R"({"format": 1})");
    write_level(R"("prefabs": [{"file": "../../out.prefab.json", "at": [9, 0]}])");
    EXPECT_THAT(export_report(), HasSubstr("leads out of the pack"));
}

TEST_F(PackFolder, ALevelInNoPackPlaysTheMusicBesideIt) {
    write("pack.json", TestLevel{.more = R"("music": "outside.ogg")"}.json());
    EXPECT_EQ(bundle_of("pack.json")->level.scenery.music, folder.path() / "outside.ogg");
    EXPECT_FALSE(names_a_pack(folder.path() / "pack.json")) << "a level may have that name";
    write("room/a.json", TestLevel{.more = R"("music": "../outside.ogg")"}.json());
    EXPECT_THAT([&] { bundle_of("room/a.json"); },
                testing::ThrowsMessage<std::runtime_error>(HasSubstr("outside the level's folder")));
}

TEST_F(PackFolder, TheMapNeedsAPageForEveryWorld) {
    write("walk/map.json", R"({"woods": {"name": "W", "sprite": "map/meadow", "spots": [[0, 0]]}})");
    write("walk/pack.json",
          manifest_of(R"({"id": "a", "file": "deep/a.json", "world": "wood"})", R"("map": "map.json",)"));
    EXPECT_THAT(export_report(), HasSubstr(R"(no page for "wood", which is the world of the level "a"; did you mean)"));
}

TEST_F(PackFolder, ALevelOfAnInnerPackIsRefused) {
    write("walk/deep/pack.json", manifest_of(R"({"id": "a", "file": "a.json"})"));
    EXPECT_THAT(export_report(), HasSubstr("is inside another pack"));
}

TEST_F(PackFolder, AnArchiveIsUnpackedOnlyWhileItIsOpen) {
    ASSERT_EQ(export_report(), "");
    Diagnostics diagnostics;
    auto pack = open_pack(archive, diagnostics);
    const fs::path unpacked = pack->folder;
    EXPECT_EQ(pack->with_shown_paths(pack->file("deep/a.json").string()),
              archive.string() + ":" + (fs::path("deep") / "a.json").string());
    pack.reset();
    EXPECT_FALSE(fs::exists(unpacked));
}

TEST_F(PackFolder, EveryCutAndEveryChangedByteIsReportedOrHarmless) {
    ASSERT_EQ(export_report(), "");
    const std::string whole = bytes_in(archive);
    for (size_t at = 0; at < whole.size(); ++at) {
        Diagnostics diagnostics;
        EXPECT_EQ(open_pack(write("cut.foxpack", whole.substr(0, at)), diagnostics), nullptr) << at;
        EXPECT_EQ(diagnostics.errors(), 1U) << at;
        std::string changed = whole;
        changed[at] = static_cast<char>(~changed[at]);
        const auto pack = open_pack(write("changed.foxpack", changed), diagnostics);
        EXPECT_TRUE(pack ? bytes_in(pack->file("deep/a.json")) == bytes_in(folder.path() / "walk/deep/a.json")
                         : diagnostics.errors() > 1)
            << at;
    }
}

TEST(PackFixture, TheFirstFormatOpens) {
    Diagnostics diagnostics;
    const auto pack = open_pack(source_folder / "tests/fixtures/format-1.foxpack", diagnostics);
    ASSERT_TRUE(pack && files_of_pack(*pack, source_folder / "assets", diagnostics)) << diagnostics.report();
    EXPECT_EQ(diagnostics.report(), "");
    EXPECT_EQ(pack->manifest.levels.size(), 3U);
}

TEST(OggCheck, PassesEverySoundOfTheGame) {
    for (const char* sort : {"music", "ambience", "sounds"}) {
        const SoundUse use = std::string_view(sort) == "music" ? SoundUse::music : SoundUse::ambience;
        for (const auto& entry : fs::directory_iterator(source_folder / "assets" / sort)) {
            if (entry.path().extension() != ".ogg") continue;
            EXPECT_EQ(ogg_problem(bytes_in(entry.path()), use), "") << entry.path();
        }
    }
}

}  // namespace
}  // namespace fox::test
