// The soak test plays levels, dies, and uses the menus and the editor, in laps of the campaign. It fails if the memory
// in use grows.
// Usage: evening [LAPS [LEVELS]]

#include <fmt/format.h>
#include <malloc.h>

#include <fstream>

#include "soak/soak_bot.hpp"

namespace fox::test {
namespace {

constexpr double most_growth_mb = 1;

// Returns zero under AddressSanitizer, which has a heap of its own and looks for leaks itself.
double heap_mb() {
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

double resident_mb() {
    std::ifstream status("/proc/self/status");
    double kib = 0;
    for (std::string word; status >> word;) {
        if (word == "VmRSS:") status >> kib;
    }
    return kib * 1024 / 1e6;
}

bool run_laps(int laps, int most_levels) {
    SoakBot bot;
    double first_mb = 0;
    for (int lap = 1; lap <= laps; ++lap) {
        for (int index = 0; index < std::min(most_levels, static_cast<int>(bot.entries().size())); ++index) {
            bot.win(index);
            bot.play_randomly(index);
            bot.use_menus_randomly(bot.request_for(index));
            bot.edit_randomly(index);
            bot.use_menus_randomly(OpenTitle{});
        }
        bot.go_idle();
        if (lap == 1) first_mb = heap_mb();
        const auto [seconds, wins, deaths, editor_events, pictures] = bot.counts();
        fmt::print("{:.0f} minutes, {} wins, {} deaths, {} events in the editor, {} pictures: ", seconds / 60, wins,
                   deaths, editor_events, pictures);
        fmt::print("{:.2f} MB of heap in use, {:.0f} MB resident\n", heap_mb(), resident_mb());
        static_cast<void>(std::fflush(stdout));
    }
    return heap_mb() <= first_mb + most_growth_mb;
}

}  // namespace
}  // namespace fox::test

int main(int argc, char** argv) {
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    try {
        if (fox::test::run_laps(argc > 1 ? std::stoi(argv[1]) : 3, argc > 2 ? std::stoi(argv[2]) : 100)) return 0;
        static_cast<void>(std::fputs("The memory in use has grown.\n", stderr));
    } catch (const std::exception& problem) {
        static_cast<void>(std::fputs(problem.what(), stderr));
    }
    return 1;
}
