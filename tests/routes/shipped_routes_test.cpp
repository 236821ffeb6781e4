#include <gtest/gtest.h>

#include "formats/runs/route_file.hpp"
#include "game/replay/winning.hpp"
#include "prover/route/route_follower.hpp"
#include "routes/press_window.hpp"
#include "support/shipped_levels.hpp"

namespace fox::test {
namespace {

class ShippedRouteTest : public testing::TestWithParam<std::filesystem::path> {};
INSTANTIATE_TEST_SUITE_P(All, ShippedRouteTest, testing::ValuesIn(levels_for_one()), name_of_case);

// One test does both, because following a route is the slow part.
TEST_P(ShippedRouteTest, WinsAndItsHardestPressesLeaveTimeForFingers) {
    const std::filesystem::path& file = GetParam();
    const auto bundle = load_shipped_level(file).bundle;
    Diagnostics diagnostics;
    const auto route = load_route(stored_route_path(file), bundle->level, diagnostics);
    ASSERT_EQ(diagnostics.report(), "");
    SearchBudget budget;
    const RouteFollowingResult followed = follow_route(bundle->level, bundle->tuning, route.value(), budget);
    ASSERT_EQ(followed.failed_leg, std::nullopt) << "./run refresh draws the leg.";
    EXPECT_TRUE(wins_cleanly(followed.recording, bundle->level, bundle->tuning));

    const std::filesystem::path world = file.parent_path().filename();
    if (world == "lab") return;
    const DesignClaims claims = load_design_claims(file);
    EXPECT_FALSE(claims.presses.empty());
    const int least_ticks = world == "1-meadow" ? 20 : world == "bonus" ? 8 : 12;
    for (const HardPress& press : claims.presses)
        EXPECT_GE(window_ticks(*bundle, followed.recording, press), least_ticks) << press.what;
}

}  // namespace
}  // namespace fox::test
