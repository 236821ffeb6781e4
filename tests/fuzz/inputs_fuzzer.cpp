// Reads the bytes as a run, writes it again, and plays its first ticks.

#include <cstdlib>

#include "formats/io/encoding.hpp"
#include "formats/runs/inputs_file.hpp"
#include "support/test_levels.hpp"

namespace fox::test {
namespace {

void try_inputs(std::string bytes) {
    static const Level level = level_from(TestLevel{
        .objects = {
            object("checkpoint", {9, 0}, "flag"), object("gem", {7, 0}), object("crate", {3, 0}),
            object("switch", {12, 0}, "", R"("targets": "gate")"),
            object("door", {15, 0}, "gate")}}.json());
    Diagnostics diagnostics;
    const auto text = decode_text("run.inputs", std::move(bytes), diagnostics);
    const auto run = text ? read_inputs(*text, level, shipped_tuning(), diagnostics) : std::nullopt;
    if (!run) return;
    if (read_inputs({"again.inputs", inputs_text(*run)}, level, shipped_tuning(), diagnostics) != run) std::abort();

    Simulation simulation(level, shipped_tuning(), run->spawn);
    InputPlayback playback(run->spans);
    for (int tick = 0; tick < 40; ++tick) simulation.tick(playback.next());
}

}  // namespace
}  // namespace fox::test

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    fox::test::try_inputs({data, data + size});
    return 0;
}
