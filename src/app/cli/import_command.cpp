#include "app/cli/commands.hpp"

#ifdef TUMBLEFOX_HAS_TILED

#include <fmt/format.h>

#include "app/cli/output_check.hpp"
#include "formats/art/asset_lookup.hpp"
#include "formats/io/file_io.hpp"
#include "formats/io/spelling.hpp"
#include "formats/json/json_value_reader.hpp"
#include "formats/level/level_bundle.hpp"
#include "tiled/import.hpp"

namespace fox {
namespace {

std::optional<std::string> known_theme(const ImportCommandOptions& options, const DataFolder& data,
                                       Diagnostics& diagnostics) {
    const std::vector<std::string> themes = file_names_in(data.assets() / "themes", ".json");
    const std::vector<std::string_view> names(themes.begin(), themes.end());
    if (const auto index = find_name(options.theme, names)) return themes[*index];
    diagnostics.error(
        SourceLocation::start_of(options.output),
        fmt::format("unknown theme {}{}", in_quotes(options.theme), spelling_suggestion(options.theme, names)));
    return std::nullopt;
}

}  // namespace

bool import_level(const ImportCommandOptions& options, const DataFolder& data, Diagnostics& diagnostics) {
    const auto tuning_document = load_document(data.assets() / "tuning.json", diagnostics);
    const auto tuning = tuning_document ? read_tuning(*tuning_document, diagnostics) : std::nullopt;
    const auto theme = tuning ? known_theme(options, data, diagnostics) : std::nullopt;
    const OutputFile output{options.output, OutputFile::Type::authored, options.force};
    if (!theme || !check_output(output, {options.map}, diagnostics)) return false;

    tiled::TiledDiskReader files;
    const tiled::ImportSettings settings{options.metres_per_px, {options.solid_layers, options.one_way_layers}, *theme};
    const auto imported = tiled::import_map(options.map, files, settings, *tuning, diagnostics);
    // Only now are the map's tilesets and templates known.
    if (!imported || !check_output(output, files.files_read(), diagnostics) ||
        !write_file(options.output, imported->level, diagnostics)) {
        return false;
    }
    fmt::print("{}Wrote {}. `tumblefox prove` tells whether it can be won.\n", imported->report, options.output);
    return true;
}

}  // namespace fox

#else

bool fox::import_level(const ImportCommandOptions& options, const DataFolder&, Diagnostics& diagnostics) {
    diagnostics.error(
        SourceLocation::start_of(options.map),
        "this Tumblefox was built without the Tiled import; install libb64-dev, libpugixml-dev, zlib1g-dev and "
        "libzstd-dev, and build it with -DTUMBLEFOX_TILED=ON");
    return false;
}

#endif
