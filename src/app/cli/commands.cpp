#include "app/cli/commands.hpp"

#include <fmt/format.h>

#include "app/pixel_budget.hpp"
#include "app/play/level_run.hpp"
#include "formats/io/file_io.hpp"
#include "formats/json/json_formatter.hpp"
#include "formats/json/json_value_reader.hpp"
#include "formats/level/level_checks.hpp"
#include "formats/level/level_file.hpp"
#include "formats/pack/open_pack.hpp"
#include "formats/runs/inputs_file.hpp"
#include "formats/runs/run_checksum.hpp"
#include "formats/runs/state_line.hpp"
#include "game/kinds/logic/checkpoint.hpp"
#include "game/kinds/logic/goal.hpp"
#include "game/kinds/pickups/gem.hpp"

namespace fox {
namespace {

std::optional<std::string> check_prefab_file(const std::filesystem::path& file, Diagnostics& diagnostics) {
    const auto document = load_document(file, diagnostics);
    const auto objects = document ? check_prefab(*document, diagnostics) : std::nullopt;
    if (!objects) return std::nullopt;
    return fmt::format("ok, a prefab with {} object{}", *objects, *objects == 1 ? "" : "s");
}

}  // namespace

void print_to(std::FILE* stream, std::string_view text) {
    static_cast<void>(std::fwrite(text.data(), 1, text.size(), stream));
    static_cast<void>(std::fflush(stream));
}

void print_diagnostics(Diagnostics& diagnostics) {
    print_to(stderr, diagnostics.report());
    diagnostics = {};
}

std::optional<std::string> check_level(const std::filesystem::path& level, const DataFolder& data,
                                       Diagnostics& diagnostics) {
    const auto document = load_document(level, diagnostics);
    if (!document) return std::nullopt;
    const auto loaded = DrawableLevel::create(read_bundle(*document, data.assets(), diagnostics), diagnostics);
    if (!loaded || !check_pixel_budget(*loaded->assets, level, diagnostics)) return std::nullopt;
    const Level& checked = loaded->bundle->level;
    lint_level(*document, checked, diagnostics);
    const auto counted = [](size_t count, std::string_view noun) {
        return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
    };
    const auto kind = [&](std::string_view name) { return counted(checked.count_of(name), name); };
    return fmt::format("ok, {:.0f} m wide, {} ({}, {}, {}){}", checked.extent.size().x,
                       counted(std::ranges::count(checked.objects, no_entity, &LevelObject::spawner), "object"),
                       kind(Gem::name), kind(Checkpoint::name), kind(Goal::name),
                       checked.needs_two_players ? ", for two players" : "");
}

bool check(const std::string& level_or_pack, const DataFolder& data, Diagnostics& diagnostics) {
    if (names_a_pack(level_or_pack)) return check_pack(level_or_pack, data, diagnostics);
    const auto summary = is_prefab_file(level_or_pack) ? check_prefab_file(level_or_pack, diagnostics)
                                                       : check_level(level_or_pack, data, diagnostics);
    if (summary) fmt::print("{}: {}\n", level_or_pack, *summary);
    return summary.has_value();
}

// Only the JSON syntax has to be valid, so that a level can be formatted while it still has other errors.
bool format_level(const std::string& level, bool in_place, Diagnostics& diagnostics) {
    const auto document = load_document(level, diagnostics);
    if (!document) return false;
    const std::string text = format_json(*document);
    if (in_place) return write_file(level, text, diagnostics);
    fmt::print("{}", text);
    return true;
}

bool replay(const ReplayCommandOptions& options, const DataFolder& data, Diagnostics& diagnostics) {
    const auto bundle = load_bundle(options.level, data.assets(), diagnostics);
    const auto recording =
        bundle ? load_inputs(options.inputs, bundle->level, bundle->tuning, diagnostics) : std::nullopt;
    if (!recording) return false;
    print_diagnostics(diagnostics);

    Simulation simulation(bundle->level, bundle->tuning, recording->spawn);
    const GameState& state = simulation.state();
    RunChecksum checksum;
    for (InputPlayback playback(recording->spans); !playback.finished() && state.outcome == Outcome::playing;) {
        if (options.every > 0 && state.tick > 0 && state.tick % options.every == 0)
            fmt::print("{}\n", state_line(simulation));
        simulation.tick(playback.next());
        if (options.prints_checksum) checksum.add(simulation);
    }
    fmt::print("{}\n", state_line(simulation));
    if (options.prints_checksum) fmt::print("{:016x}\n", checksum.hash());
    return true;
}

}  // namespace fox
