#include <fmt/format.h>

#include "game/sim/simulation.hpp"
#include "unit/tiled/test_maps.hpp"

namespace fox::test {
namespace {

// Returns the XML of a rectangle whose bottom centre is at `foot`, in metres above the floor. Its properties are
// written as "name=value", and a value that begins with # is an object property.
std::string drawn(int id, std::string_view type, Vec2 foot, Vec2 size,
                  const std::vector<std::string>& properties = {}) {
    std::string inside;
    for (const std::string& pair : properties) {
        const size_t equals = pair.find('=');
        const bool is_link = pair[equals + 1] == '#';
        inside += fmt::format(R"(<property name="{}" type="{}" value="{}"/>)", pair.substr(0, equals),
                              is_link ? "object" : "string", pair.substr(equals + (is_link ? 2 : 1)));
    }
    return fmt::format(
        R"(<object id="{}" type="{}" x="{}" y="{}" width="{}" height="{}"><properties>{}</properties>{}</object>)", id,
        type, 10 * foot.x - 5 * size.x, 90 - 10 * (foot.y + size.y), 10 * size.x, 10 * size.y, inside,
        size == Vec2{} ? "<point/>" : "");
}

bool is_won_by_running_right(const ImportedMap& map) {
    Simulation simulation(map.level(), shipped_tuning());
    for (int tick = 0; tick < 1200; ++tick) simulation.tick(Input{Button::right});
    return simulation.state().is_won();
}

std::string start_and_goal() {
    return drawn(90, "player", {2, 0}, {}) + drawn(91, "exit", {28, 0}, {});
}

TEST(TiledParts, EveryKindCanBeNamedByItsClass) {
    for (const EntityKind* kind : all_kinds()) {
        const std::string link = kind->name() == "portal"    ? "to=#4"
                                 : kind->name() == "balloon" ? "lifts=#3"
                                                             : "targets=#2";
        const bool is_a_door = kind->name() == "door";
        const ImportedMap map = with_objects(
            drawn(90, "player", {2, 0}, {}) + drawn(1, kind->name(), {12, 0}, {3, 4}, {link, "text=Hello"}) +
            drawn(2, "door", {20, 0}, {1, 3}) + drawn(3, "crate", {23, 0}, {1, 1}) + drawn(4, "", {26, 0}, {}) +
            (is_a_door ? drawn(5, "switch", {6, 2}, {}, {"opens=#1"}) : ""));
        EXPECT_THAT(map.places_of(kind->name()), Not(IsEmpty())) << kind->name() << '\n' << map.report();
    }
}

TEST(TiledParts, EverydayWordsNameThem) {
    for (const auto& [word, kind] : {std::pair("Vine", "rope"),
                                     {"ConveyorBelt", "conveyor"},
                                     {"FerrisWheel", "wheel"},
                                     {"WreckingBall", "wrecking_ball"},
                                     {"BarrelCannon", "barrel"},
                                     {"Barrel", "crate"},
                                     {"BreakableWall", "weak_wall"},
                                     {"CrateDispenser", "spawner"},
                                     {"NPC", "character"},
                                     {"Hint", "hint"},
                                     {"Flood", "water"},
                                     {"Trigger", "zone"},
                                     {"Countdown", "timer"},
                                     {"FlipFlop", "toggle"},
                                     {"GoldKey", "key"}}) {
        const ImportedMap map = with_objects(start_and_goal() + drawn(2, "door", {20, 0}, {1, 3}) +
                                             drawn(1, word, {12, 0}, {2, 3}, {"opens=#2", "dialog=Hello"}));
        EXPECT_EQ(map.places_of(kind).size(), 1) << word << '\n' << map.report();
    }
}

TEST(TiledParts, RectanglesGiveSizes) {
    const ImportedMap map =
        with_objects(start_and_goal() + drawn(1, "rope", {5, 2}, {0.2, 5}) + drawn(2, "wheel", {10, 1}, {6, 6}) +
                     drawn(3, "ConveyorLeft", {16, 1}, {3, 1}) + drawn(4, "wrecking_ball", {20, 1}, {2, 7}) +
                     drawn(5, "weak_wall", {23, 0}, {2, 5}) + drawn(6, "zone", {26, 0}, {3, 6}, {"targets=#2"}));
    for (const char* text : {R"("at": [5, -7], "length": 5})", R"("at": [10, -8], "radius": 3})",
                             R"("at": [16, -7.4], "width": 3, "speed": -2})", R"("at": [20, -8], "radius": 1})",
                             R"("at": [23, -9], "width": 2, "height": 5})",
                             R"("at": [26, -9], "width": 3, "height": 6, "targets": ["wheel-2"]})"})
        EXPECT_THAT(map.text(), HasSubstr(text));
}

TEST(TiledParts, AChainOfLogicIsLinkedWhateverItsOrderAndOpensADoorThatNeedsAll) {
    const auto with_key_at = [](double y) {
        return with_objects(start_and_goal() + drawn(1, "trigger", {5, 0}, {2, 3}, {"starts=#2"}) +
                            drawn(2, "timer", {8, 4}, {}, {"targets=#3", "seconds=20"}) +
                            drawn(3, "Gate", {20, 0}, {1, 8}, {"needs=all"}) +
                            drawn(4, "coin", {12, y}, {1, 1}, {"targets=#3"}));
    };
    EXPECT_TRUE(is_won_by_running_right(with_key_at(0)));
    EXPECT_FALSE(is_won_by_running_right(with_key_at(6)));
    EXPECT_THAT(with_key_at(0).report(), Not(HasSubstr("Left out")));
}

TEST(TiledParts, LogicThatLeadsNowhereIsLeftOut) {
    const ImportedMap map = with_objects(
        start_and_goal() + drawn(1, "switch", {5, 2}, {}, {"a=#2"}) + drawn(2, "timer", {8, 2}, {}, {"a=#3"}) +
        drawn(3, "toggle", {11, 2}, {}, {"a=#2"}) + drawn(4, "balloon", {14, 4}, {}, {"lifts=#1"}) +
        drawn(5, "NPC", {17, 0}, {}) + drawn(6, "lock", {20, 0}, {1, 1}) + drawn(7, "keyPrompt", {23, 0}, {}));
    EXPECT_EQ(map.level().objects.size(), 1);
    for (const char* note :
         {"a switch that names nothing in the level that can be activated (id 1)", "a loose thing or an enemy (id 4)",
          "a character with no words (id 5)", "a lock that no key opens (id 6)"})
        EXPECT_THAT(map.report(), HasSubstr(note));
}

TEST(TiledParts, AKeyOpensWhatNamesItOrMatchesItsColourAndIsOtherwiseAGem) {
    const ImportedMap map =
        with_objects(start_and_goal() + drawn(1, "key_red", {5, 0}, {1, 1}) + drawn(2, "key_blue", {7, 0}, {1, 1}) +
                     drawn(3, "key", {9, 0}, {1, 1}) + drawn(4, "RedLock", {15, 0}, {1, 3}) +
                     drawn(5, "door", {20, 0}, {1, 3}, {"key=#3"}));
    EXPECT_THAT(map.text(), HasSubstr(R"("at": [5, -8.95], "targets": ["door-4"])"));
    EXPECT_THAT(map.text(), HasSubstr(R"("at": [9, -8.95], "targets": ["door-5"])"));
    EXPECT_EQ(map.places_of("gem").size(), 1);
    EXPECT_THAT(map.report(), Not(HasSubstr("Left out")));
    EXPECT_TRUE(is_won_by_running_right(map));
}

TEST(TiledParts, ATeleporterLeadsPastAWallAndALonePortalIsStillTheGoal) {
    const std::string walled = drawn(90, "player", {2, 0}, {}) + drawn(1, "wall", {14, 0}, {2, 9});
    const ImportedMap map =
        with_objects(walled + drawn(2, "Teleporter", {10, 0}, {1, 2}, {"destination=#3"}) + drawn(3, "", {18, 1}, {}));
    EXPECT_THAT(map.places_of("portal"), ElementsAre(Vec2{10, -9}, Vec2{18, -9}));
    EXPECT_GT(map.places_of("goal").at(0).x, 20);
    EXPECT_TRUE(is_won_by_running_right(map));

    const ImportedMap lone = with_objects(walled + drawn(2, "portal", {10, 0}, {1, 2}));
    EXPECT_THAT(lone.places_of("goal"), ElementsAre(Vec2{10, -9}));
    EXPECT_THAT(lone.places_of("portal"), IsEmpty());
}

TEST(TiledParts, RidersAndLoadsStayWhereTheyAreDrawn) {
    const ImportedMap map = with_objects(
        start_and_goal() + drawn(1, "lift", {10, 4}, {4, 0.4}) + drawn(2, "spikes", {9, 4.4}, {1, 0.5}, {"rides=#1"}) +
        drawn(3, "spring", {11, 4.4}, {1, 0.5}, {"rides=#1"}) + drawn(4, "crate", {20, 0}, {1, 1}, {"rides=#1"}) +
        drawn(5, "Balloon", {20, 3}, {1.6, 1.6}, {"lifts=#4"}) + drawn(6, "gem", {24, 2}, {}, {"rides=#3"}));
    EXPECT_THAT(map.text(), HasSubstr(R"({"type": "spikes", "at": [9, -4.6], "rides": "lift-1"})"));
    EXPECT_THAT(map.places_of("spring"), ElementsAre(Vec2{11, -4.6}));
    EXPECT_THAT(map.text(), HasSubstr(R"("lifts": "crate-4")"));
    EXPECT_THAT(map.report(), HasSubstr("only a fixed thing can ride on a mover (id 4)"));
    EXPECT_THAT(map.report(), HasSubstr("is no mover to ride on (id 6)"));
}

TEST(TiledParts, LavaIsAPoolInABasinOrAPitAndSpikesOnOpenGround) {
    const ImportedMap map(tmx(
        tileset(R"(<tile id="1" type="Lava"/>)") +
        tile_layer("Ground", {"..................222...", "####222####222##########", "###########222##########"})));
    EXPECT_THAT(map.places_of("lava"), ElementsAre(Vec2{5.5, -2}, Vec2{12.5, -3}));
    EXPECT_THAT(map.places_of("spikes"), ElementsAre(Vec2{19.5, -1}));
}

TEST(TiledParts, APoolRisesToThePointThatItNamesAndTheStartKeepsOutOfLava) {
    const ImportedMap map =
        with_objects(drawn(90, "player", {8, 0}, {}) + drawn(1, "lava", {10, 0}, {6, 1}, {"up to=#2"}) +
                     drawn(2, "", {10, 5}, {}) + drawn(3, "lever", {20, 2}, {}, {"starts=#1"}));
    EXPECT_THAT(map.text(), HasSubstr(R"("rise": 4})"));
    EXPECT_THAT(map.text(), HasSubstr(R"("targets": ["lava-1"])"));
    EXPECT_LT(map.level().start.x, 7);
}

TEST(TiledParts, ALoopStandsOnTheGround) {
    const ImportedMap map = with_objects(start_and_goal() + drawn(1, "loop", {12, 0.3}, {7, 7}) +
                                         drawn(2, "loop", {14, 0}, {}) + drawn(3, "loop", {22, 6}, {4, 4}));
    EXPECT_THAT(map.text(), HasSubstr(R"({"type": "loop", "at": [12, -9], "radius": 3.5})"));
    EXPECT_THAT(map.report(), HasSubstr("too close to another (id 2)"));
    EXPECT_THAT(map.report(), HasSubstr("no ground under it (id 3)"));
}

}  // namespace
}  // namespace fox::test
