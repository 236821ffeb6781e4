#include <fmt/format.h>

#include "game/sim/simulation.hpp"
#include "unit/tiled/test_maps.hpp"

namespace fox::test {
namespace {

std::string named(std::string_view name, int x_px, int y_px = 85) {
    return fmt::format(R"(<object name="{}" x="{}" y="{}"/>)", name, x_px, y_px);
}

TEST(TiledObjects, NamesAreSplitAndPluralsIgnored) {
    for (const auto& [name, kind] : {std::pair("GoldCoins_2", "gem"),
                                     {"enemySpawn", "beetle"},
                                     {"BIG_BAT", "swooper"},
                                     {"respawn", "checkpoint"},
                                     {"Boxes", "crate"},
                                     {"Player Death Zone", "spikes"},
                                     {"frail_crate", "frail_crate"},
                                     {"JumpPad", "spring"}}) {
        const ImportedMap map = with_objects(named(name, 150));
        EXPECT_EQ(map.places_of(kind).size(), 1) << name;
        EXPECT_LT(map.level().start.x, 5) << name;
    }
    const ImportedMap unknown = with_objects(named("Coincidence", 150));
    EXPECT_THAT(unknown.places_of("gem"), IsEmpty());
    EXPECT_THAT(unknown.report(), HasSubstr("Left out:\n         object \"Coincidence\" on layer \"Things\""));
}

TEST(TiledObjects, TypeWinsOverNameAndNameOverLayer) {
    const ImportedMap map = with_objects(
        R"(<object type="coin" name="crate" x="100" y="50"/>)" + named("crate", 150, 90) + named("Bob", 200),
        "Enemies");
    EXPECT_EQ(map.places_of("gem").size(), 1);
    EXPECT_THAT(map.places_of("crate"), ElementsAre(Vec2{15, -9}));
    EXPECT_THAT(map.places_of("beetle"), ElementsAre(Vec2{20, -9}));
}

TEST(TiledObjects, OurOwnKindsTakeTheirFieldsFromPropertiesWithinTheirRanges) {
    const ImportedMap map = with_objects(R"(<object type="cannon" x="150" y="50"><properties>
        <property name="angle" value="45"/><property name="speed" value="1e9"/><property name="inverted" value="true"/>
        </properties></object>)");
    EXPECT_THAT(map.text(), HasSubstr(R"("angle": 45, "speed": 1000, "inverted": true})"));
}

TEST(TiledObjects, ABossTakesListsOfWeaknessesAndAttacks) {
    const ImportedMap map = with_objects(R"(<object type="boar" x="250" y="85"><properties>
        <property name="weakness" value="roll, dive"/><property name="attacks" value="charge, slam"/>
        </properties></object>)");
    EXPECT_THAT(map.text(), HasSubstr(R"("weakness": ["roll", "dive"])"));
    EXPECT_THAT(map.text(), HasSubstr(R"("attacks": [{"type": "charge"}, {"type": "slam"}])"));
}

TEST(TiledObjects, HazardsBecomeOneRowOfSpikesOnTheGroundAndNothingInAPit) {
    const ImportedMap map(tmx(tileset(R"(<tile id="1">)" + property("isLethal", "true") + "</tile>") +
                              tile_layer("Ground", {"....222......", "#########22##"})));
    EXPECT_THAT(map.text(), HasSubstr(R"({"type": "spikes", "at": [5.5, -1], "width": 3})"));
    EXPECT_EQ(map.places_of("spikes").size(), 1);
    EXPECT_THAT(map.floors_at(10), IsEmpty());
    EXPECT_THAT(map.report(), HasSubstr("a hazard in a pit"));
}

TEST(TiledObjects, ALiftFollowsThePathThatItNames) {
    const ImportedMap map = with_objects(R"(<object type="MovingPlatform" x="100" y="50" width="40" height="10">)" +
                                         property("route", "7", "object") + R"(</object>
        <object id="7" x="0" y="0"><polyline points="0,0 50,0 50,-20"/></object>)");
    EXPECT_THAT(map.text(), HasSubstr(R"("at": [12, -5.4], "width": 4, "path": [[17, -5.4], [17, -3.4]])"));
}

TEST(TiledObjects, ASwitchActivatesTheDoorThatItNamesWhichIsThenNoGoal) {
    const ImportedMap map =
        with_objects(R"(<object name="lever" x="50" y="70">)" + property("opens", "7", "object") +
                     R"(</object><object id="7" name="Door" x="100" y="60" width="10" height="30"/>)");
    EXPECT_THAT(map.text(), HasSubstr(R"("targets": ["door-7"])"));
    EXPECT_THAT(map.places_of("door"), ElementsAre(Vec2{10.5, -9}));
    EXPECT_GT(map.places_of("goal").at(0).x, 25);
}

TEST(TiledObjects, AnyTextMakesASign) {
    const ImportedMap map = with_objects(R"(<object x="100" y="50"><text>"{0}" \ é</text></object>
        <object x="200" y="50"><text>&#xD800;)" +
                                         std::string(2000, 'a') + "</text></object>");
    EXPECT_THAT(map.text(), HasSubstr(R"("text": "\"{0}\" \\ é")"));
    EXPECT_EQ(map.places_of("sign").size(), 2);
}

TEST(TiledObjects, HeapsAndBuriedObjectsStillMakeALevelWithNoComplaint) {
    std::string heap = named("player", 100) + named("coin", 250, 92) + named("coin", 900);
    for (int i = 0; i < 30; ++i) heap += named("crate", 100) + named("coin", 150) + named("enemy", 200);
    const ImportedMap map = with_objects(heap);
    EXPECT_EQ(diagnostics_for(map.text()), "");
    EXPECT_EQ(map.level().start, (Vec2{10, -9}));
    EXPECT_NEAR(map.places_of("gem").back().y, -9, 0.11);
    EXPECT_THAT(map.report(), HasSubstr("one of a heap"));
}

TEST(TiledObjects, NothingSolidIsPutOnTheStart) {
    for (const char* kind : {"crusher", "boulder", "lift", "seesaw"}) {
        const ImportedMap map = with_objects(named("player", 100) + named(kind, 100, 88));
        EXPECT_EQ(diagnostics_for(map.text()), "") << kind;
        EXPECT_EQ(map.level().start, (Vec2{10, -9})) << kind;
    }
}

TEST(TiledObjects, AMarkedStartMovesOffSpikesAndHasNoEnemyBesideIt) {
    const ImportedMap map = with_objects(named("Spawn", 100, 20) + named("spikes", 100, 88) + named("monster", 125));
    EXPECT_NEAR(map.level().start.x, 10, 1.5);
    Simulation simulation(map.level(), shipped_tuning());
    for (int tick = 0; tick < 240; ++tick) simulation.tick({});
    EXPECT_EQ(simulation.state().progress.deaths, 0);
    EXPECT_THAT(map.report(), HasSubstr("an enemy too near the start"));
}

TEST(TiledObjects, AChosenStartIsNotShutInAndAChosenGoalCanBeReached) {
    const ImportedMap map(tmx(tile_layer("Ground", {"........................######",  //
                                                    "........................######",  //
                                                    "####....................######",  //
                                                    "#..#....................######",  //
                                                    "####....................######",  //
                                                    "#########...##################"})));
    EXPECT_EQ(map.level().start, (Vec2{1.5, -2}));
    EXPECT_THAT(map.places_of("goal"), ElementsAre(Vec2{22.5, -5}));
}

TEST(TiledObjects, AnExitWinsOverADoorAndAFarDoorOverANearOne) {
    const std::string doors = named("door", 100) + named("door", 200);
    EXPECT_THAT(with_objects(doors).places_of("goal"), ElementsAre(Vec2{20, -9}));
    EXPECT_THAT(with_objects(doors + named("exit", 150)).places_of("goal"), ElementsAre(Vec2{15, -9}));
}

TEST(TiledObjects, TheDefaultScaleLetsTheHeroClimbTheMapsSteps) {
    const auto tile_m = [](size_t step_tiles) {
        std::vector<std::string> rows(1, std::string(20, '.'));
        rows.resize(1 + step_tiles, "......##############");
        rows.emplace_back(20, '#');
        const ImportedMap map(tmx(tile_layer("Ground", rows) + object_layer("a", named("start", 15, 5))), {}, {});
        Simulation simulation(map.level(), shipped_tuning());
        for (int tick = 0; tick < 900; ++tick)
            simulation.tick(tick % 120 < 100 ? Input{Button::right, Button::jump} : Input{Button::right});
        EXPECT_EQ(simulation.state().outcome, Outcome::won) << step_tiles;
        EXPECT_GT(map.places_of("goal").at(0).y, -1.1) << step_tiles;
        return map.level().extent.size().x / 20;
    };
    EXPECT_DOUBLE_EQ(tile_m(3), 1);
    EXPECT_DOUBLE_EQ(tile_m(4), 0.75);
}

}  // namespace
}  // namespace fox::test
