// Reads the bytes as a level, lays it out, and plays it for a few ticks.

#include <cstdlib>

#include "formats/encoding.hpp"
#include "formats/layout.hpp"
#include "formats/level_file.hpp"
#include "formats/state_line.hpp"
#include "support/levels.hpp"

namespace fox::test {
namespace {

void try_level(std::string bytes) {
    Diagnostics diagnostics;
    const auto text = to_utf8(std::move(bytes));
    const auto document = text ? Document::parse({"level.json", *text}, diagnostics) : std::nullopt;
    if (!document) return;
    const std::string once = canonical_layout(*document);
    if (canonical_layout(Document::parse({"laid-out.json", once}, diagnostics).value()) != once) std::abort();

    Wardrobe none;
    const auto level = read_level(*document, shipped_tuning(), none, diagnostics);
    if (!level) return;
    Simulation simulation(*level, shipped_tuning());
    for (int tick = 0; tick < 12; ++tick) simulation.tick({Button::right, tick < 6 ? Button::bounce : Button::jump});
    if (!Document::parse({"state.json", state_line(simulation)}, diagnostics)) std::abort();
}

}  // namespace
}  // namespace fox::test

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    fox::test::try_level({data, data + size});
    return 0;
}
