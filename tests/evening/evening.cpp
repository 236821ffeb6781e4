// A long evening of levels, deaths, menus and the editor, in laps of the campaign. It fails if the memory grows.
//   evening [LAPS [LEVELS]]

#include <fmt/format.h>
#include <malloc.h>

#include <fstream>

#include "guest.hpp"

namespace fox::test {
namespace {

constexpr double most_growth_mb = 1;

// Zero under AddressSanitizer, which has a heap of its own and looks for leaks itself.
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

bool spend(int laps, int most_levels) {
    Guest guest;
    double first_mb = 0;
    for (int lap = 1; lap <= laps; ++lap) {
        for (int stop = 0; stop < std::min(most_levels, static_cast<int>(guest.stops().size())); ++stop) {
            guest.win(stop);
            guest.flail(stop);
            guest.rummage_in_menus(ToLevel{guest.stops()[stop].file, guest.stops()[stop].key, stop});
            guest.scribble_on(stop);
            guest.rummage_in_menus(ToTitle{});
        }
        guest.rest();
        if (lap == 1) first_mb = heap_mb();
        const auto [seconds, wins, deaths, editor_events, pictures] = guest.counts();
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
        if (fox::test::spend(argc > 1 ? std::stoi(argv[1]) : 3, argc > 2 ? std::stoi(argv[2]) : 100)) return 0;
        static_cast<void>(std::fputs("The memory in use has grown.\n", stderr));
    } catch (const std::exception& problem) {
        static_cast<void>(std::fputs(problem.what(), stderr));
    }
    return 1;
}
