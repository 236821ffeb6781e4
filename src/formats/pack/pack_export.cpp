#include "formats/pack/pack_export.hpp"

#include <fmt/format.h>

#include <map>

#include "formats/art/own_files.hpp"
#include "formats/io/file_io.hpp"
#include "formats/level/level_bundle.hpp"
#include "formats/pack/pack_archive.hpp"
#include "formats/pack/pack_map.hpp"

namespace fox {
namespace {

namespace fs = std::filesystem;

std::optional<std::string> archive_of(const std::vector<fs::path>& files, const OpenPack& pack,
                                      Diagnostics& diagnostics) {
    std::map<std::string, std::string> contents;
    size_t total = 0;
    for (const fs::path& file : files) {
        const std::string path = path_within(file, pack.folder);
        if (contents.contains(path)) continue;
        if (const std::string problem = inner_path_problem(path); !problem.empty()) {
            diagnostics.error(SourceLocation::start_of(file.string()), "this name " + problem);
            return std::nullopt;
        }
        auto bytes = read_bytes(file, largest_file_bytes, diagnostics);
        if (!bytes) return std::nullopt;
        total += bytes->size();
        contents.emplace(path, std::move(*bytes));
        if (total > largest_pack_bytes || contents.size() > most_pack_files) {
            diagnostics.error(SourceLocation::start_of(file.string()),
                              fmt::format("with this file, the pack passes the limit of {} MB or {} files",
                                          largest_pack_bytes >> 20U, most_pack_files));
            return std::nullopt;
        }
    }
    return archive_bytes(contents);
}

// Opens the archive as its receiver will, so that a pack that works only on its author's disk is never sent.
bool opens_by_itself(std::string_view archive, const fs::path& output, const fs::path& assets,
                     Diagnostics& diagnostics) {
    const auto scratch = TemporaryFolder::create(diagnostics);
    if (!scratch) return false;
    const fs::path trial = scratch->path() / "trial.foxpack";
    if (!write_file(trial, archive, diagnostics)) return false;
    Diagnostics found;
    const auto pack = open_pack(trial, found);
    if (pack && files_of_pack(*pack, assets, found)) return true;
    for (Diagnostic problem : found.entries()) {
        if (problem.location.file.starts_with(trial.string()))
            problem.location.file.replace(0, trial.string().size(), output.string());
        if (problem.severity == Severity::error) diagnostics.error(problem.location, problem.message);
    }
    return false;
}

}  // namespace

std::optional<std::vector<fs::path>> files_of_pack(const OpenPack& pack, const fs::path& assets,
                                                   Diagnostics& diagnostics) {
    const size_t errors_before = diagnostics.errors();
    std::vector files{pack.folder / manifest_name};
    const auto add = [&](const std::vector<fs::path>& more) { files.insert(files.end(), more.begin(), more.end()); };
    if (!pack.manifest.picture.empty()) files.push_back(pack.file(pack.manifest.picture));
    for (const PackLevel& level : pack.manifest.levels) {
        const fs::path file = pack.file(level.file);
        files.push_back(file);
        add(runs_beside(file));
        if (const auto bundle = load_bundle(file, assets, diagnostics)) add(bundle->own_files);
    }
    if (!pack.manifest.map.empty()) {
        if (const auto map = load_pack_map(pack, assets, diagnostics)) add(map->own_files);
    }
    pack.show_paths_in(diagnostics);
    return diagnostics.errors() > errors_before ? std::nullopt : std::optional(std::move(files));
}

bool export_pack(const fs::path& folder, const fs::path& output, const fs::path& assets, Diagnostics& diagnostics) {
    const auto pack = open_pack(folder, diagnostics);
    const auto files = pack ? files_of_pack(*pack, assets, diagnostics) : std::nullopt;
    if (!files) return false;
    for (const fs::path& file : *files) {
        if (std::error_code ignored; !fs::equivalent(file, output, ignored)) continue;
        diagnostics.error(SourceLocation::start_of(output.string()),
                          "this file is part of the pack, and would be lost; name another to write");
        return false;
    }
    const auto archive = archive_of(*files, *pack, diagnostics);
    return archive && opens_by_itself(*archive, output, assets, diagnostics) &&
           write_file(output, *archive, diagnostics);
}

}  // namespace fox
