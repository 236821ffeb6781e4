#include <fmt/format.h>
#include <gmock/gmock.h>

#include "formats/art/asset_lookup.hpp"
#include "formats/level/level_file.hpp"
#include "formats/level/level_summary.hpp"
#include "formats/level/prefab_editing.hpp"
#include "formats/pack/pack_export.hpp"
#include "game/replay/fingerprint.hpp"
#include "support/prefab_folder.hpp"

namespace fox::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

// In a level that has only the goal of PrefabFolder::messages(), the first placing is on line 7.
class Prefabs : public testing::Test {
protected:
    Prefabs() {
        folder.write_prefab("parts/gate", R"("outputs": ["opened"], "objects": [
{"type": "plate", "id": "plate", "at": [-3, 0], "targets": ["door", "opened"]},
{"type": "door", "id": "door", "at": [1, 0]}])");
    }

    static std::vector<std::string> target_names(const Level& level, std::string_view source) {
        std::vector<std::string> names;
        for (const EntityId id : std::ranges::find(level.objects, source, &LevelObject::name)->targets)
            names.push_back(level.objects[id].name);
        return names;
    }
    static std::string repeated(const std::string& text, int times) {
        std::string all;
        for (int time = 0; time < times; ++time) all += text;
        return all;
    }
    void write_picture(const std::filesystem::path& name) const {
        std::filesystem::create_directories((folder.path() / name).parent_path());
        std::filesystem::copy_file(source_folder / "assets/sprites/machines/cannon_base.png", folder.path() / name);
    }

    PrefabFolder folder;
};

TEST_F(Prefabs, APlacingPlaysExactlyAsIfItsEntriesWereTypedInTheLevel) {
    folder.write_prefab("step", fmt::format(R"("terrain": [{}], "objects": [{}])", block(0, 0, 2.2, 1.1),
                                            object("lift", {0.2, 3}, "", R"("path": [[4.2, 3]])")));
    const Level placed = folder.level(placing("step", {40.1, 0.2}));
    const Level typed = folder.level("", {.terrain = {flat(), block(40.1, 0.2, 42.3, 1.3)},
                                          .objects = {object("lift", {40.3, 3.2}, "", R"("path": [[44.3, 3.2]])")}});
    EXPECT_EQ(fingerprint(placed, placed.tuning), fingerprint(typed, typed.tuning));
    EXPECT_EQ(placed.objects[0].at.x, typed.objects[0].at.x);

    folder.write_prefab("step", fmt::format(R"("terrain": [{}], "objects": [{}])", block(0, 0, 2.2, 1.1),
                                            object("lift", {0.2, 3}, "", R"("path": [[4.3, 3]])")));
    EXPECT_NE(fingerprint(folder.level(placing("step", {40.1, 0.2})), placed.tuning),
              fingerprint(placed, placed.tuning));
}

TEST_F(Prefabs, EachCopyKeepsItsIdsToItself) {
    const Level level = folder.level(placing("parts/gate", {20, 0}) + placing("parts/gate", {40, 0}),
                                     {.objects = {object("door", {60, 0}, "door")}});
    ASSERT_EQ(level.objects.size(), 5);
    EXPECT_THAT(level.objects[1].targets, ElementsAre(2));
    EXPECT_THAT(level.objects[3].targets, ElementsAre(4));
    EXPECT_THAT(level.objects[0].sources, IsEmpty());
    EXPECT_EQ(level.objects[2].name, "");
}

TEST_F(Prefabs, LinksLeadIntoAPlacingAndOutOfIt) {
    const Level level = folder.level(
        placing("parts/gate", {20, 0}, R"("id": "west", "links": {"opened": ["last", "east.door"]})") +
            placing("parts/gate", {40, 0}, R"("id": "east")"),
        {.objects = {object("door", {60, 0}, "last"), object("switch", {9, 2}, "eye", R"("targets": "west.door")")}});
    EXPECT_THAT(target_names(level, "eye"), ElementsAre("west.door"));
    EXPECT_THAT(target_names(level, "west.plate"), ElementsAre("west.door", "last", "east.door"));
    EXPECT_THAT(target_names(level, "east.plate"), ElementsAre("east.door"));
}

TEST_F(Prefabs, AnOutputCanStandForAPortalsOtherEnd) {
    folder.write_prefab("way",
                        R"("outputs": ["far"], "objects": [{"type": "portal", "id": "p", "at": [0, 0], "to": "far"}])");
    const Level level = folder.level(placing("way", {20, 0}, R"("id": "a", "links": {"far": "b.p"})") +
                                     placing("way", {40, 0}, R"("id": "b", "links": {"far": "a.p"})"));
    EXPECT_EQ(level.objects[0].partner, 1);
    EXPECT_EQ(level.objects[1].partner, 0);
    EXPECT_THAT(folder.messages(placing("way", {20, 0}, R"("id": "a", "links": {"far": ["a.p", "a.p"]})")),
                HasSubstr(R"("to" names one object, but the placing links "far" to 2)"));
}

TEST_F(Prefabs, NestedPlacingsJoinTheirIdsMirrorsAndOutputs) {
    folder.write_prefab(
        "parts/yard", fmt::format(R"("outputs": ["done"], "prefabs": [{}])",
                                  placing("gate", {5, 0}, R"("id": "in", "flip": true, "links": {"opened": "done"})")));
    const Level level =
        folder.level(placing("parts/yard", {30, 0}, R"("id": "yard", "flip": true, "links": {"done": "last"})"),
                     {.objects = {object("door", {60, 0}, "last")}});
    EXPECT_THAT(target_names(level, "yard.in.plate"), ElementsAre("yard.in.door", "last"));
    EXPECT_EQ(level.objects[1].at.x, 22);
    EXPECT_EQ(level.objects[2].at.x, 26);
}

TEST_F(Prefabs, APrefabCanBeAllOfTheGroundOrDigInIt) {
    folder.write_prefab("floor", fmt::format(R"("terrain": [{}])", ground({{0, 0}, {30, 0}})));
    folder.write_prefab("dip", fmt::format(R"("terrain": [{}])", shape_at("bowl", {0, 0})));
    const Level level =
        folder.level(placing("floor", {0, 0}) + placing("floor", {30, 0}) + placing("dip", {30, 0}), {.terrain = {}});
    EXPECT_EQ(level.extent.max.x, 60);
    EXPECT_FALSE(level.terrain.contains({30.1, -3}));
    EXPECT_TRUE(level.terrain.contains({40, -3}));
}

TEST_F(Prefabs, AMistakeNamesItsPlaceAndItsPlacingOnce) {
    folder.write_prefab("bad", R"("objects": [{"type": "crate", "at": [0, 0], "size": 99}])");
    EXPECT_EQ(folder.messages(placing("bad", {20, 0}, R"("id": "east")") + repeated(placing("bad", {30, 0}), 2)),
              "bad.prefab.json:2:53: error: \"size\" must be from 0.5 to 6, not 99 "
              "(placed as \"east\" at level.json:7, and in 2 more)\n");
    folder.write_prefab("outer", fmt::format("\"prefabs\": [\n{}]", placing("bad", {0, 0})));
    EXPECT_THAT(folder.messages(placing("outer", {20, 0})),
                HasSubstr("(placed at outer.prefab.json:3, which is placed at level.json:7)"));
    folder.write("bad.prefab.json", "{\"format\": 1,\n oops}");
    EXPECT_THAT(folder.messages(placing("bad", {20, 0})),
                testing::MatchesRegex("bad.prefab.json:2:2: error: .*\\(placed at level.json:7\\)\n"));
}

TEST_F(Prefabs, WarningsNameOnlyThePlacingsThatTheyAreAbout) {
    EXPECT_THAT(folder.messages(placing("parts/gate", {20, 0}) + placing("parts/gate", {40, 5})),
                testing::Eq("parts/gate.prefab.json:3:1: warning: this plate is in mid-air, where nothing can rest on "
                            "it; \"at\" is its bottom centre (placed at level.json:8)\n"));
    folder.write_prefab("loop", fmt::format(R"("terrain": [{}])", shape_at("loop", {0, 0})));
    EXPECT_EQ(folder.messages(placing("loop", {20, 0})), "");
    EXPECT_THAT(folder.messages(placing("loop", {20, 2})), HasSubstr("it needs ground at y = 2 from x = 17 to 23"));
}

TEST_F(Prefabs, WrongLinksAndIdsAreExplained) {
    const auto gate = [](std::string_view fields) { return placing("parts/gate", {20, 0}, fields); };
    EXPECT_THAT(folder.messages(gate(R"("links": {"opend": "x"})")),
                HasSubstr(R"(no output "opend"; did you mean "opened"?)"));
    EXPECT_THAT(folder.messages(gate(R"("id": "a", "links": {"opened": "a.dor"})")),
                HasSubstr(R"(level.json:7:82: error: no object has the id "a.dor"; did you mean "a.door"?)"));
    EXPECT_THAT(folder.messages(gate(R"("id": "a", "links": {"opened": "a.plate"})")),
                HasSubstr("nothing can activate"));
    EXPECT_THAT(folder.messages(gate(R"("id": "a")") + gate(R"("id": "a")")),
                HasSubstr("the placing on line 7 already has it"));
    EXPECT_THAT(folder.messages(gate(R"("id": "a.b")")), HasSubstr("with no full stop"));
    EXPECT_THAT(folder.messages(gate(R"("id": "a")"), {.objects = {object("door", {60, 0}, "a.door")}}),
                HasSubstr(R"(duplicate id "a.door": the object on line 5 of level.json)"));
    folder.write_prefab("leak", R"("objects": [{"type": "switch", "at": [0, 1], "targets": "last"}])");
    EXPECT_THAT(folder.messages(placing("leak", {20, 0}), {.objects = {object("door", {60, 0}, "last")}}),
                HasSubstr(R"(list this name under "outputs")"));
}

TEST_F(Prefabs, APathCannotLeadOutOfTheLevelsFolder) {
    const PrefabFolder elsewhere;
    elsewhere.write_prefab("far", R"("objects": [])");
    std::vector names{(elsewhere.path() / "far").generic_string(),
                      "../" + elsewhere.path().filename().string() + "/far"};
    if (can_make_links) {
        std::filesystem::create_directory_symlink(elsewhere.path(), folder.path() / "link");
        names.emplace_back("link/far");
    }
    for (const std::string& name : names)
        EXPECT_THAT(folder.messages(placing(name, {20, 0})), HasSubstr("is outside the level's folder")) << name;
    EXPECT_THAT(folder.messages(placing("gate", {20, 0})), HasSubstr(R"(there is no prefab "gate.prefab.json")"));
    EXPECT_THAT(folder.messages(R"({"file": "level.json", "at": [0, 0]})"), HasSubstr("is no prefab"));
}

TEST_F(Prefabs, CyclesAndDeepNestingAreRefused) {
    const auto holding = [](const std::string& inner) { return fmt::format(R"("prefabs": [{}])", placing(inner, {})); };
    folder.write_prefab("a", holding("b"));
    folder.write_prefab("b", holding("./a"));
    EXPECT_THAT(folder.messages(placing("a", {20, 0})), HasSubstr("would be placed inside itself"));
    folder.write_prefab("1", R"("objects": [{"type": "gem", "at": [0, 1]}])");
    for (int depth = 2; depth <= 6; ++depth)
        folder.write_prefab(std::to_string(depth), holding(std::to_string(depth - 1)));
    EXPECT_EQ(folder.level(placing("5", {20, 0})).objects.size(), 1);
    EXPECT_THAT(folder.messages(placing("6", {20, 0})), HasSubstr("limit of 5 prefabs inside each other"));
}

TEST_F(Prefabs, WhatMultipliesHasALimit) {
    const auto expect_one_error = [&](const std::string& placings, const std::string& limit) {
        const std::string messages = folder.messages(placings);
        EXPECT_THAT(messages, HasSubstr(limit));
        EXPECT_EQ(std::ranges::count(messages, '\n'), 1) << messages;
    };
    folder.write_prefab("1", "");
    for (int depth = 2; depth <= 5; ++depth)
        folder.write_prefab(std::to_string(depth),
                            fmt::format(R"("prefabs": [{}])", repeated(placing(std::to_string(depth - 1), {}), 100)));
    expect_one_error(placing("5", {}), "limit of 10000 placings");
    folder.write_prefab("many", fmt::format(R"("objects": [{}])", repeated("{},", 1000)));
    expect_one_error(repeated(placing("many", {}), 201), "limit of 200000 entries");
    folder.write_prefab("long", fmt::format("/*{}*/", std::string(1'000'000, ' ')));
    expect_one_error(repeated(placing("long", {}), 21), "limit of 20 MB of prefabs");
    std::string all_different;
    for (size_t number = 0; number <= most_prefab_files; ++number) {
        folder.write_prefab(fmt::format("n{}", number), "");
        all_different += placing(fmt::format("n{}", number), {});
    }
    expect_one_error(all_different, "limit of 500 different prefabs");
    folder.write_prefab("fan",
                        fmt::format(R"("outputs": ["o"], "objects": [{}, {}])", object("door", {}, "d"),
                                    object("switch", {3, 1}, "", "\"targets\": [" + repeated("\"o\",", 1001) + "]")));
    expect_one_error(placing("fan", {20, 0}, R"("id": "f", "links": {"o": [)" + repeated("\"f.d\",", 1000) + "]}"),
                     "limit of 1000000 links through outputs");
    expect_one_error(placing("parts/gate", {1999.5, 0}), "beyond the limit of 2000 m");
}

TEST_F(Prefabs, TheLevelWatchesItsPrefabsAndTheirPictures) {
    write_picture("parts/flag.png");
    folder.write_prefab("parts/yard",
                        fmt::format(R"("props": [{}], "prefabs": [{}])", object("flag.png", {}), placing("gate", {})));
    const auto bundle = folder.bundle(placing("parts/yard", {20, 0}));
    for (const char* name : {"parts/yard.prefab.json", "parts/gate.prefab.json", "parts/flag.png"})
        EXPECT_THAT(bundle->files, Contains(folder.path() / name));
}

TEST_F(Prefabs, InAPackALevelReachesPrefabsAnywhereInThePackAndTheyAreExported) {
    write_picture("flag.png");
    folder.write_prefab("parts/flag", fmt::format(R"("props": [{}])", object("../flag.png", {})));
    folder.write("pack.json",
                 R"({"format": 1, "id": "p", "name": "P", "levels": [{"id": "a", "file": "deep/a.json"}]})");
    folder.write("deep/a.json", TestLevel{.more = "\"prefabs\": [" + placing("../parts/flag", {20, 0}) + "]"}.json());
    Diagnostics diagnostics;
    const auto pack = open_pack(folder.path(), diagnostics);
    ASSERT_TRUE(pack) << diagnostics.report();
    const auto files = files_of_pack(*pack, source_folder / "assets", diagnostics);
    ASSERT_TRUE(files) << diagnostics.report();
    for (const char* name : {"parts/flag.prefab.json", "flag.png"}) EXPECT_THAT(*files, Contains(folder.path() / name));
    EXPECT_THAT(folder.messages(placing("../flag", {20, 0})), HasSubstr("leads out of the pack"));
}

TEST_F(Prefabs, ListsAndSavesKnowTheLeavesInsidePrefabs) {
    folder.write_prefab(
        "nook", fmt::format(R"("objects": [{}, {}])", object("golden_leaf", {2, 1}, "leaf"), object("gem", {3, 1})));
    const Level level =
        folder.level(placing("nook", {20, 0}, R"("id": "east")") + placing("nook", {40, 0}, R"("flip": true)"));
    const LevelSummary summary = load_level_summary(folder.path() / "level.json");
    ObjectRefs saved;
    for (const ObjectIdAndPlace& leaf : leaves_of(level)) saved.insert(leaf.ref());
    EXPECT_EQ(saved, (ObjectRefs{{"east.leaf"}, ObjectRef::at("golden_leaf", {38, 1})}));
    EXPECT_EQ(summary.gems, 2);
    ASSERT_EQ(summary.leaves.size(), 2);
    for (const ObjectIdAndPlace& leaf : summary.leaves) EXPECT_TRUE(leaf.is_among(saved));
    EXPECT_THAT(file_names_in(folder.path(), ".json"), ElementsAre("level"));
    EXPECT_THAT(prefab_files_under(folder.path()), ElementsAre("nook.prefab.json", "parts/gate.prefab.json"));
}

TEST_F(Prefabs, ALevelThatUsedTheKeyForSomethingElseStillOpens) {
    for (const char* member : {R"("prefabs": "later")", R"("prefabs": ["gate", "trap"])"}) {
        EXPECT_THAT(diagnostics_for(TestLevel{.more = member}.json()),
                    HasSubstr(R"(warning: the level's "prefabs" is ignored)"));
    }
}

TEST_F(Prefabs, ChosenEntriesBecomeAPrefabWhosePlacingRestoresThem) {
    write_picture("flag.png");
    const ChosenEntries chosen{
        .terrain = {block(30.5, 0, 33, 1.25), shape_at("pipe", {50, 0})},
        .objects = {object("switch", {28, 2}, "eye", R"("targets": ["lift", "last", "inner.door"] /* Kept. */)"),
                    object("lift", {35, 3}, "lift", R"("path": [[38, 3.5]])")},
        .props = {object("flag.png", {31, 1.25}, "", R"("collision": "one_way", "shape": [[-1, 2], [1, 2]])")},
        .cameras = {R"({"type": "offset", "from": [25, 0], "to": [40, 9], "by": [2, 1]})"},
        .prefabs = {
            R"({"file": "parts/gate.prefab.json", "id": "inner", "at": [44, 0], "links": {"opened": "last"}})"}};
    const std::string last = object("door", {70, 0}, "last");
    const auto before =
        folder.bundle(chosen.prefabs[0],
                      {.terrain = {flat(), chosen.terrain[0], chosen.terrain[1]},
                       .objects = {last, chosen.objects[0], chosen.objects[1]},
                       .more = fmt::format(R"("props": [{}], "cameras": [{}])", chosen.props[0], chosen.cameras[0])});

    const MadePrefab made = make_prefab(chosen, {30, 1}, "parts/made.prefab.json", "made");
    folder.write("parts/made.prefab.json", made.file_text);
    const auto after = folder.bundle(made.placing, {.objects = {last}});
    EXPECT_EQ(fingerprint(after->level, after->tuning), fingerprint(before->level, before->tuning));
    EXPECT_EQ(after->level.scenery.cameras[0].to, (Vec2{40, 9}));
    EXPECT_EQ(after->level.scenery.cameras[0].by, (Vec2{2, 1}));
    EXPECT_THAT(made.file_text, HasSubstr("/* Kept. */"));
    EXPECT_THAT(made.file_text, HasSubstr(R"("outputs": ["last"])"));
}

TEST_F(Prefabs, TheEditorLearnsWhatAPlacingHolds) {
    AssetContext no_art{.level_folder = folder.path()};
    const PlacingContents contents = read_placing_contents(
        placing("parts/gate", {20, 0}, R"("id": "east", "flip": true)"), shipped_tuning(), no_art);
    EXPECT_NEAR(contents.bounds.min.x, 18.6, 1e-9);
    EXPECT_NEAR(contents.bounds.max.x, 23.8, 1e-9);
    EXPECT_EQ(contents.objects.at(1).name, "east.door");
    EXPECT_THAT(contents.outputs, ElementsAre("opened"));
    EXPECT_TRUE(read_placing_contents(placing("missing", {}), shipped_tuning(), no_art).bounds.empty());
}

}  // namespace
}  // namespace fox::test
