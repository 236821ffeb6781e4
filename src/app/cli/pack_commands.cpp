#include <fmt/format.h>

#include "app/cli/commands.hpp"
#include "app/cli/output_check.hpp"
#include "app/pixel_budget.hpp"
#include "app/profile/playable_pack.hpp"
#include "formats/art/own_files.hpp"
#include "formats/pack/pack_export.hpp"
#include "formats/pack/pack_map.hpp"
#include "view/menus/world_map_renderer.hpp"

namespace fox {
namespace {

bool check_map(const OpenPack& pack, const DataFolder& data, Diagnostics& diagnostics) {
    const auto map = load_pack_map(pack, data.assets(), diagnostics);
    if (!map) return false;
    UsedAssets used;
    AssetCollector collector(map->art, "", used, diagnostics);
    const WorldMapRenderer renderer(map->pages, collector);
    return check_pixel_budget(used, pack.file(pack.manifest.map), diagnostics);
}

void warn_of_missing_leaves(const PlayablePack& pack, Diagnostics& diagnostics) {
    for (const PlayablePack::Entry& entry : pack.entries()) {
        size_t leaves = 0;
        for (const PlayablePack::Entry& other : pack.entries())
            leaves += &other != &entry && other.world == entry.world ? other.summary.leaves.size() : 0;
        if (std::cmp_greater(entry.leaves_needed, leaves))
            diagnostics.warning(
                SourceLocation::start_of((pack.files().folder / manifest_name).string()),
                fmt::format("{} never opens: it needs {} golden leaves, and the rest of its world has {}",
                            in_quotes(entry.summary.name), entry.leaves_needed, leaves));
    }
}

}  // namespace

bool check_pack(const std::string& path, const DataFolder& data, Diagnostics& diagnostics) {
    const auto pack = PlayablePack::open(path, PlayablePack::Role::custom, diagnostics);
    if (!pack) return false;
    const OpenPack& files = pack->files();
    const auto print_findings = [&] {
        files.show_paths_in(diagnostics);
        print_diagnostics(diagnostics);
    };
    warn_of_missing_leaves(*pack, diagnostics);
    bool is_good = !pack->has_map() || check_map(files, data, diagnostics);
    print_findings();
    for (const PlayablePack::Entry& entry : pack->entries()) {
        const auto summary = check_level(entry.file, data, diagnostics);
        const size_t errors = diagnostics.errors();
        print_findings();
        fmt::print("{}: {}\n", printable(files.with_shown_paths(entry.file.string())),
                   summary.value_or(fmt::format("{} error{}", errors, errors == 1 ? "" : "s")));
        static_cast<void>(std::fflush(stdout));  // This keeps each line beside its messages.
        is_good = is_good && summary.has_value();
    }
    return is_good;
}

bool write_pack(const PackCommandOptions& options, const DataFolder& data, Diagnostics& diagnostics) {
    if (!names_an_archive(options.output)) {
        diagnostics.error(SourceLocation::start_of(options.output),
                          "the game knows a pack by its ending; name a file that ends in .foxpack");
        return false;
    }
    if (!check_output({options.output, OutputFile::Type::pack, options.force}, {options.folder}, diagnostics) ||
        !check_pack(options.folder, data, diagnostics))
        return false;
    // The check has printed the warnings already.
    Diagnostics found;
    if (!export_pack(options.folder, options.output, data.assets(), found)) {
        diagnostics = found;
        return false;
    }
    std::error_code ignored;
    fmt::print("{}: written, {} kB\n", options.output,
               (std::filesystem::file_size(options.output, ignored) + 999) / 1000);
    return true;
}

}  // namespace fox
