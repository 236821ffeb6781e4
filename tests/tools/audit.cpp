// Prints the timing windows of the presses in tests/content/claims, for each level that it is given. docs/campaign.md
// explains them.

#include <fmt/format.h>

#include "routes/press_window.hpp"
#include "support/shipped_levels.hpp"

namespace fox::test {
namespace {

void print_windows(const std::string& level) {
    const DesignClaims claims = load_design_claims(level);
    fmt::print("{}:\n", level);
    const InputRecording run = load_shipped_level(level).run;
    for (const HardPress& press : claims.presses)
        fmt::print("  a window of {} ticks: {}\n", window_ticks(*claims.bundle, run, press), press.what);
}

}  // namespace
}  // namespace fox::test

int main(int argc, char** argv) {
    try {
        for (const std::string& level : std::vector<std::string>(argv + 1, argv + argc))
            fox::test::print_windows(level);
    } catch (const std::exception& problem) {
        static_cast<void>(std::fputs(problem.what(), stderr));
        return 1;
    }
    return 0;
}
