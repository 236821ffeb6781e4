#include "formats/runs/inputs_file.hpp"
#include "support/shipped_levels.hpp"
#include "support/test_run.hpp"

namespace fox::test {
namespace {

int ticks_to_win(const LevelBundle& bundle, const std::vector<InputRecording::InputSpan>& spans) {
    Simulation simulation(bundle.level, bundle.tuning);
    for (InputPlayback playback(spans); !playback.finished() && simulation.state().hero_is_in_play();)
        simulation.tick(playback.next());
    EXPECT_TRUE(simulation.state().is_won());
    return simulation.state().tick;
}

TEST(SkatePark, SkillBeatsHoldingDownAndHalvesARun) {
    const auto bundle = load_shipped_level(source_folder / "levels/lab/8-skate-park.json").bundle;
    Diagnostics diagnostics;
    const auto fast =
        load_inputs(source_folder / "levels/lab/8-skate-park.fast.inputs", bundle->level, bundle->tuning, diagnostics);
    ASSERT_EQ(diagnostics.report(), "") << "Make the run again with the speedrun program.";
    const int best_ticks = ticks_to_win(*bundle, fast.value().spans);
    EXPECT_LT(best_ticks, 0.75 * ticks_to_win(*bundle, {{120 * ticks_per_second, right + down}}));

    // With no Down, nothing in the park moves him faster than he runs.
    const auto goal =
        std::ranges::find_if(bundle->level.objects, [](const LevelObject& object) { return object.spec.is_goal; });
    const double course_m = goal->initial_bounds().min.x - bundle->level.start.x;
    EXPECT_LT(best_ticks, 0.5 * ticks_in(course_m / bundle->tuning.hero.run_speed_mps));
}

}  // namespace
}  // namespace fox::test
