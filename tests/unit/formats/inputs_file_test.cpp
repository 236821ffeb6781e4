#include <gmock/gmock.h>

#include "formats/runs/inputs_file.hpp"
#include "formats/runs/state_line.hpp"
#include "game/replay/fingerprint.hpp"
#include "support/test_run.hpp"

namespace fox::test {
namespace {

using testing::HasSubstr;

class InputsFiles : public testing::Test {
protected:
    std::optional<InputRecording> read(const std::string& text) {
        diagnostics = {};
        return read_inputs({"run.inputs", text}, level, shipped_tuning(), diagnostics);
    }

    Level level =
        level_from(TestLevel{.objects = {object("gem", {8, 0}), object("checkpoint", {20, 0}, "flag")}}.json());
    Diagnostics diagnostics;
};

TEST_F(InputsFiles, ASecondPlayerCanJoinAndLeaveAndHasHerOwnButtonsAndAssists) {
    const std::string text =
        "10 right\n#! players 2\n20\n#! assists 2:no_damage\n30 right 2:left 2:jump\n#! players 1\n#! assists\n5\n";
    const InputRecording recording = read(text).value();
    EXPECT_EQ(recording.spans,
              (std::vector<InputRecording::InputSpan>{{10, right},
                                                      {20, both_idle},
                                                      {30, both(right, left + jump + Input::of(Assist::no_damage))},
                                                      {5, nothing}}));
    EXPECT_EQ(inputs_text(recording), text);
}

TEST_F(InputsFiles, MistakesAboutTheSecondPlayerAreNamed) {
    for (const auto& [text, message] :
         std::vector<std::pair<std::string, std::string>>{{"30 2:left", R"(write "#! players 2" above it)"},
                                                          {"#! players 3\n30", "takes 1 or 2"},
                                                          {"#! players 2\n30 2: left", "leave out the space"},
                                                          {"#! players 2\n30 2:jmup", "jump"}}) {
        EXPECT_FALSE(read(text)) << text;
        EXPECT_THAT(diagnostics.report(), HasSubstr(message));
    }
}

TEST_F(InputsFiles, AreLinesOfTicksAndButtons) {
    const auto recording = read("# A run\n60\n\n 90\tRight # go\n10 right\n0 left\n30 jump right");
    EXPECT_EQ(recording.value().spans,
              (std::vector<InputRecording::InputSpan>{{60, nothing}, {100, right}, {30, right + jump}}));
}

TEST_F(InputsFiles, ReadBackAsTheyWereWritten) {
    InputRecording recording{fingerprint(level, shipped_tuning()),
                             {{.checkpoint = 1, .gems = 1}, Vec2{0.1 + 0.2, 1.0 / 3}},
                             {{5, left + lob}, {7, reset}}};
    recording.spawn.progress.collected.insert(0);
    EXPECT_EQ(read(inputs_text(recording)), recording);
    EXPECT_EQ(diagnostics.report(), "");
}

TEST_F(InputsFiles, CanStartAtACheckpoint) {
    const Simulation simulation(level, shipped_tuning(), read("#! checkpoint flag\n1").value().spawn);
    EXPECT_EQ(simulation.hero_feet().x, 20);
}

TEST_F(InputsFiles, AnotherFingerprintIsOnlyAWarning) {
    EXPECT_TRUE(read("#! fingerprint 0123\n1"));
    EXPECT_THAT(diagnostics.report(), HasSubstr("run.inputs:1:16: warning: this run was made with another version"));
}

TEST_F(InputsFiles, MistakesAreLocatedAndExplained) {
    for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
             {"1\n9 rigth", R"(:2:3: error: unknown button "rigth"; did you mean "right"?)"},
             {"right 9", ":1:1: error: a line begins with a whole number"},
             {"-5", "whole number"},
             {"1.5 left", "whole number"},
             {"99999999999999999999", "whole number"},
             {"10000000\n10000000", ":2:1: error: the run passes the limit"},
             {"#! checkpoint 1", "is a gem, not a checkpoint"},
             {"#! checkpoint 3", "no object with the id or number"},
             {"#! place nan 1", "needs the x and y"},
             {"1\n#! checkpoint 2", "must come before"},
         }) {
        EXPECT_FALSE(read(text)) << text;
        EXPECT_THAT(diagnostics.report(), HasSubstr(message));
    }
}

TEST(StateLines, HoldTheHeroTheNamedObjectsAndTheShots) {
    TestRun run({.objects = {object("spikes", {60, 0}, R"(a \"b\")"), object("gem", {5, 0}, "taken")}});
    EXPECT_EQ(
        state_line(run.tap(nothing).wait(1).tap(shoot).simulation()),
        R"({"tick": 3, "outcome": "playing", "deaths": 0, "gems": 1, "bodies": 6, )"
        R"("hero": {"at": [5.000000, 0.002000], "velocity": [0.000000, 0.000000], "grounded": true, "health": 3, )"
        R"("mode": "on_foot", "holding": false}, )"
        R"("objects": {"a \"b\"": {"at": [60.000000, 0.000000], "angle": 0.000000}}, "shots": [[5.250000, 0.452000]]})");
}

}  // namespace
}  // namespace fox::test
