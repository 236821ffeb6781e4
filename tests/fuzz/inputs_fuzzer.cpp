// Reads the bytes as a run, writes it again, and plays its first ticks.

#include <cstdlib>

#include "formats/encoding.hpp"
#include "formats/inputs_file.hpp"
#include "support/levels.hpp"

namespace fox::test {
namespace {

void try_inputs(std::string bytes) {
    static const Level level = level_from(Sketch{
        .objects = {
            object("checkpoint", {9, 0}, "flag"), object("gem", {7, 0}), object("crate", {3, 0}),
            object("switch", {12, 0}, "", R"("targets": "gate")"),
            object("door", {15, 0}, "gate")}}.json());
    Diagnostics diagnostics;
    const auto text = to_utf8(std::move(bytes));
    const auto run = text ? read_inputs({"run.inputs", *text}, level, shipped_tuning(), diagnostics) : std::nullopt;
    if (!run) return;
    if (read_inputs({"again.inputs", inputs_text(*run)}, level, shipped_tuning(), diagnostics) != run) std::abort();

    Simulation simulation(level, shipped_tuning(), run->beginning);
    Playback playback(run->stretches);
    for (int tick = 0; tick < 40; ++tick) simulation.tick(playback.next());
}

}  // namespace
}  // namespace fox::test

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    fox::test::try_inputs({data, data + size});
    return 0;
}
