#include "view/shared_camera.hpp"

#include <gtest/gtest.h>

#include "support/test_run.hpp"

namespace fox::test {
namespace {

// Follows a run on a long road, and records the worst that the view does.
struct SharedView {
    explicit SharedView(double window_aspect) : aspect(window_aspect) {
        camera.snap_to(run.simulation());
        alone.snap_to(run.simulation());
        run.after_each_tick = [this] {
            camera.follow(run.simulation());
            alone.follow(run.simulation());
            const Bounds now = view(1);
            const Bounds before = std::exchange(last, now);
            if (run.state().tick > 1)
                largest_step_m =
                    std::max({largest_step_m, distance(now.min, before.min), distance(now.max, before.max)});
            for (int player = 0; player < run.state().player_count(); ++player) {
                const Hero& hero = run.state().hero_of(player);
                if (hero.is_active() && !now.grown(-1).contains(hero.motion.centre)) ++hidden_ticks;
            }
        };
    }
    Bounds view(double interpolation) const {
        return camera.view(interpolation, run.level().extent, aspect).bounds(aspect);
    }

    TestRun run{{{ground({{0, 0}, {400, 0}})}, {}, {200, 0}}};
    SharedCamera camera;
    Camera alone;
    double aspect;
    Bounds last;
    double largest_step_m = 0;
    int hidden_ticks = 0;
};

TEST(SharedCamera, WidensToHoldBothAndClosesInAgainWithoutAJump) {
    for (const double aspect : {4.0 / 3, 16.0 / 9}) {
        SharedView shared(aspect);
        shared.run.hold(60, right).hold(200, both_idle).hold(225, both(right, left));
        ASSERT_TRUE(shared.run.second().is_active());
        EXPECT_GT(shared.view(1).size().y, 20);
        shared.run.hold(300, both(right, nothing)).hold(900, both_idle);
        EXPECT_EQ(shared.view(1).size().y, resting_heights_m.front());
        shared.run.hold(200, both(right, jump + left)).wait(900);
        EXPECT_FALSE(shared.camera.is_shared());
        EXPECT_EQ(shared.hidden_ticks, 0);
        EXPECT_LT(shared.largest_step_m, 0.6);
    }
}

TEST(SharedCamera, ForOneFoxIsExactlyHisOwn) {
    SharedView shared(16.0 / 9);
    shared.run.wind_up().hold(200, right + down);
    EXPECT_EQ(shared.view(0.5).min, shared.alone.view(0.5, shared.run.level().extent, 16.0 / 9).bounds(16.0 / 9).min);
}

}  // namespace
}  // namespace fox::test
