#include "game/progress/shop.hpp"
#include "unit/app/app_fixture.hpp"
#include "view/drawing/text_format.hpp"

namespace fox::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

// A straight run through the first level takes between four and five seconds.
class Medals : public AppFixture {
protected:
    Medals() { write(first_level, with_medals("First").json()); }

    static TestLevel with_medals(std::string_view name) {
        TestLevel level = short_level(name);
        level.more += R"(, "medals": {"gold": 5.5, "silver": 8, "bronze": 11})";
        return level;
    }
    void win_after(double seconds) {
        start_first_level();
        wait(seconds);
        win();
    }
    const Results& results() const { return screen<LevelScreen>()->results().value(); }
    // Returns the sounds of the next seconds.
    std::vector<std::string> listen(double seconds) {
        std::vector<std::string> heard;
        for (int frame = 0; frame < seconds * 60; ++frame) {
            send_events({});
            for (const SoundCue& cue : app->output.sounds) heard.emplace_back(cue.name);
        }
        return heard;
    }

    const std::string stored_run = "data/levels/campaign/1-meadow/1-first-steps.inputs";
    const std::string fast_run = "data/levels/campaign/1-meadow/1-first-steps.fast.inputs";
};
using TimeTrials = Medals;
using Celebrating = Medals;

TEST(MedalTimes, ATimeThatReadsAsAMedalsEarnsIt) {
    const MedalTimes medals{ticks_in(40), ticks_in(50), ticks_in(60)};
    ASSERT_EQ(clock_text(ticks_in(40) + 1), "0:40.00");
    EXPECT_EQ(medals.earned_by(ticks_in(40) + 1), Medal::gold);
    EXPECT_EQ(medals.earned_by(ticks_in(40) + 2), Medal::silver);
    EXPECT_EQ(medals.earned_by(ticks_in(60)), Medal::bronze);
    EXPECT_EQ(medals.earned_by(ticks_in(61)), Medal::none);
    EXPECT_EQ(MedalTimes{}.earned_by(0), Medal::none);
}

TEST(MedalTimes, EachMistakeIsNamed) {
    const auto complaints = [](const std::string& medals) {
        return diagnostics_for(
            TestLevel{.objects = {object("goal", {40, 0})}, .more = R"("medals": )" + medals}.json());
    };
    EXPECT_EQ(complaints(R"({"bronze": 80, "gold": 40.5, "silver": 55})"), "");
    EXPECT_THAT(complaints(R"({"gold": 60, "silver": 55, "bronze": 80})"),
                HasSubstr("error: the time for silver must be longer than the 60 s for gold, and it is 55 s"));
    EXPECT_THAT(complaints(R"({"gold": 40, "silver": 55, "bronze": 55})"),
                HasSubstr("the time for bronze must be longer"));
    EXPECT_THAT(complaints(R"({"gold": 40, "bronze": 80})"), HasSubstr(R"(needs the key "silver")"));
    EXPECT_THAT(complaints(R"({"gold": 0, "silver": 55, "bronze": 80})"), HasSubstr("must be from 1 to 3600"));
    EXPECT_THAT(complaints("[40, 55, 80]"), HasSubstr(R"(warning: the level's "medals" is ignored)"));
}

TEST_F(Medals, TheBestIsKeptAndTheNextIsNamed) {
    win_after(8);
    EXPECT_EQ(results().prizes().medal, Medal::none);
    EXPECT_EQ(fact("For bronze"), "0:11");
    win_after(2);
    EXPECT_TRUE(results().prizes().medal == Medal::silver && results().prizes().is_a_record);
    EXPECT_EQ(fact("For gold"), "0:05.50");
    win_after(5);
    EXPECT_TRUE(results().prizes().medal == Medal::bronze && !results().prizes().is_a_record);
    EXPECT_EQ(fact("For gold"), "0:05.50");

    TestLevel edited = with_medals("First");
    edited.objects.push_back(object("gem", {30, 0}));
    write(first_level, edited.json());
    start(OpenWorldMap{.focus = 1});
    EXPECT_TRUE(draws("menu/medal_silver.png")) << "it outlasts an edit, and shows when the level is not in focus";
}

TEST_F(Medals, AnAssistedTimeEarnsNone) {
    start_first_level();
    app->profile.change_settings([](Settings& settings) { settings.assists.no_damage = true; });
    win();
    EXPECT_EQ(results().prizes().medal, Medal::none);
    EXPECT_EQ(record().medal, Medal::none);
}

TEST_F(Medals, AListShowsThemEvenForATimeFromBeforeTheLevelHadAny) {
    write("share/levels/mine.json", short_level("Mine").json());
    start();
    choose({"Your levels", "Mine"});
    wait(2);
    win();
    write("share/levels/mine.json", with_medals("Mine").json());
    start();
    choose({"Your levels"});
    EXPECT_EQ(page().lines[0].icon, Icon::silver);
    EXPECT_THAT(page().lines[0].detail, HasSubstr("gold at 0:05.50"));
}

TEST_F(TimeTrials, AWonLevelIsRacedFromItsStartAgainstTheFastRunOrYourBest) {
    write(stored_run, "240\n900 right\n");
    write(fast_run, "#! fingerprint 0123456789abcdef\n900 right\n");
    start(OpenWorldMap{});
    press("A");
    EXPECT_EQ(app->menus.depth(), 0U) << "it has not been won";
    win_after(1);
    choose({"Play again"});
    hold_until("Right", [&] { return x() > 16; });

    start(OpenWorldMap{});
    press("A");
    EXPECT_THAT(labels(), ElementsAre("Race the fast run", "Race your best run", "Race the clock", "Back"));
    choose({"Race the fast run"});
    EXPECT_EQ(x(), 5) << "the saved checkpoint is not used";
    EXPECT_EQ(play().race().value().ghost_run().name, "1-first-steps.fast");
    press("Escape");
    choose({"Start again"});
    EXPECT_EQ(play().race().value().ghost_run().name, "1-first-steps.fast");

    start(OpenWorldMap{});
    app->profile.change_settings([](Settings& settings) { settings.ghost = false; });
    press("A");
    choose({"Race your best run"});
    EXPECT_EQ(play().race().value().ghost_run().time, best());

    start(OpenWorldMap{});
    press("A");
    choose({"Race the clock"});
    EXPECT_TRUE(!play().race() && draws("hud/clock.png"));
}

TEST_F(TimeTrials, ThePlainRunStandsInForAFastOneThatIsMissingOrLoses) {
    win_after(0);
    EXPECT_THAT(labels(), Not(Contains("Time trial")));
    write(stored_run, "240\n900 right\n");
    for (const bool has_a_losing_fast_run : {false, true}) {
        if (has_a_losing_fast_run) write(fast_run, "900 left\n");
        win_after(0);
        choose({"Time trial"});
        EXPECT_EQ(play().race().value().ghost_run().name, "1-first-steps");
    }
    write(stored_run, "900 left\n");
    press("Escape");
    choose({"Ghost", "The fast run"});
    EXPECT_THAT(screens->current_message(), HasSubstr("does not win this level"));
}

TEST_F(Celebrating, TheNumbersCountUpAndThenThePrizesLand) {
    start_first_level();
    hold_until("Right", [&] { return app->menus.depth() > 0; });
    EXPECT_EQ(fact("Time"), "0:00.00");
    EXPECT_FALSE(draws("menu/medal_gold.png"));
    std::vector<std::string> heard = listen(3);
    heard.erase(std::unique(heard.begin(), heard.end()), heard.end());
    EXPECT_THAT(heard, ElementsAre("gem_home", "gem", "checkpoint"));
    EXPECT_EQ(fact("Time"), clock_text(best().ticks));
    EXPECT_TRUE(fact("Gems") == "1 of 1" && draws("menu/medal_gold.png"));
}

TEST_F(Celebrating, OnePressEndsItAndGoingOnNeedNotWait) {
    start_first_level();
    hold_until("Right", [&] { return app->menus.depth() > 0; });
    press("Space");
    EXPECT_EQ(fact("Time"), clock_text(best().ticks));
    EXPECT_TRUE(draws("menu/medal_gold.png"));
    EXPECT_THAT(listen(3), testing::IsEmpty());

    win_after(0);
    ASSERT_FALSE(results().celebration().is_over());
    press("Space");
    EXPECT_NE(screen<WorldMapScreen>(), nullptr);
}

TEST_F(Celebrating, ReducedFlashingLeavesOutTheRings) {
    for (const bool is_reduced : {false, true}) {
        win_after(0);
        app->profile.change_settings([=](Settings& settings) { settings.graphics.reduced_flashing = is_reduced; });
        bool has_flashed = false;
        while (!results().celebration().is_over()) {
            wait(0.05);
            has_flashed = has_flashed || draws("effects/ring.png");
        }
        EXPECT_EQ(has_flashed, !is_reduced);
    }
}

class Shopping : public AppFixture {
protected:
    Shopping() { write(first_level, rich_level().json()); }

    // It has 160 gems, and the goal is at x = 40.
    static TestLevel rich_level() {
        TestLevel level{.objects = {object("goal", {40, 0})}, .more = R"("name": "Rich")"};
        for (int gem = 0; gem < 160; ++gem) level.objects.push_back(object("gem", {8 + 0.18 * gem, 0}));
        return level;
    }
    int purse() const { return gems_in_purse(app->profile.save()); }
    void earn_and_open_the_shop() {
        start_first_level();
        win();
        choose({"Go on"});
        press("W");
    }
};

TEST_F(Shopping, GemsCannotBeFarmed) {
    write("share/levels/mine.json", rich_level().json());
    start_first_level();
    win();
    choose({"Play again"});
    win();
    start();
    choose({"Your levels", "Rich"});
    win();
    EXPECT_EQ(purse(), 160);
}

TEST_F(Shopping, AThingIsTriedOnPaidForOnceAndWornEverywhere) {
    earn_and_open_the_shop();
    press("Down");
    EXPECT_TRUE(draws("outfits/poppy_collar.png"));
    EXPECT_EQ(app->profile.save().outfit, Outfit{});
    choose({"Poppy scarf", "Blue scarf", "Poppy scarf", "Leaf trail"});
    EXPECT_EQ(purse(), 10);
    choose({"Clover scarf"});
    EXPECT_THAT(page().help, HasSubstr("You need 70 more gems"));
    EXPECT_EQ(purse(), 10);
    choose({"Back"});
    EXPECT_TRUE(draws("outfits/poppy_collar.png"));
    EXPECT_FALSE(draws("fox/collar.png"));

    start_first_level();
    EXPECT_EQ(purse(), 10);
    hold_until("Right", [&] { return x() > 12; });
    EXPECT_TRUE(draws("outfits/poppy_collar.png"));
    EXPECT_TRUE(draws("outfits/leaf.png"));
    EXPECT_TRUE(play().race()) << "his ghost is still for this version of the level";
}

TEST_F(Shopping, EveryThingHasALookOfItsOwn) {
    earn_and_open_the_shop();
    wait(1);
    std::set<std::string> samples;
    for (const MenuLine& line : page().lines) {
        if (line.sample != nullptr) samples.insert(line.sample->file);
    }
    EXPECT_EQ(samples.size(), shop_items.size());
}

TEST_F(Shopping, ThingsThatThisReleaseDoesNotKnowAreKeptAndNotWorn) {
    write("share/saves/slot-1.json",
          R"({"version": 2, "levels": {}, "bought": ["cape"], "scarf": "owl", "trail": "x"})");
    earn_and_open_the_shop();
    choose({"Back"});
    EXPECT_TRUE(draws("fox/collar.png"));
    EXPECT_THAT(PlayerProfile(player).save().bought, ElementsAre("cape"));
}

}  // namespace
}  // namespace fox::test
