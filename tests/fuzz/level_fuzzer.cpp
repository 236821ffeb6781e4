// Reads the bytes as a level, formats it, and plays it for a few ticks.

#include <cstdlib>

#include "formats/io/encoding.hpp"
#include "formats/json/json_formatter.hpp"
#include "formats/level/level_file.hpp"
#include "formats/runs/state_line.hpp"
#include "support/test_levels.hpp"

namespace fox::test {
namespace {

void try_level(std::string bytes) {
    Diagnostics diagnostics;
    const auto text = decode_text("level.json", std::move(bytes), diagnostics);
    const auto document = text ? JsonDocument::parse(*text, diagnostics) : std::nullopt;
    if (!document) return;
    const std::string once = format_json(*document);
    if (format_json(JsonDocument::parse({"laid-out.json", once}, diagnostics).value()) != once) std::abort();

    AssetContext no_assets;
    const auto level = read_level(*document, shipped_tuning(), no_assets, diagnostics);
    if (!level) return;
    Simulation simulation(*level, shipped_tuning());
    for (int tick = 0; tick < 12; ++tick) simulation.tick({Button::right, tick < 6 ? Button::bounce : Button::jump});
    if (!JsonDocument::parse({"state.json", state_line(simulation)}, diagnostics)) std::abort();
}

}  // namespace
}  // namespace fox::test

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    fox::test::try_level({data, data + size});
    return 0;
}
