#include "app/profile/level_folder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/art/own_files.hpp"
#include "formats/io/file_io.hpp"
#include "formats/level/level_file.hpp"
#include "formats/pack/open_pack.hpp"
#include "formats/pack/pack_archive.hpp"
#include "platform/os/os.hpp"

namespace fox {
namespace {

namespace fs = std::filesystem;

// The list is scanned every second, and a link can lead to a huge folder or round in a ring.
constexpr int most_scanned_folders = 500;

std::vector<fs::path> visible_entries_of(const fs::path& folder) {
    std::vector<fs::path> entries;
    std::error_code problem;
    for (fs::directory_iterator entry(folder, problem), end; !problem && entry != end; entry.increment(problem)) {
        const std::string name = entry->path().filename().string();
        if (!name.starts_with('.') && name != "__MACOSX") entries.push_back(entry->path());
    }
    std::ranges::sort(entries, {}, [](const fs::path& path) { return std::pair(path.stem(), path.extension()); });
    return entries;
}

bool names_a_level(const fs::path& file) {
    return file.extension() == ".json" && !is_prefab_file(file);
}

void scan_into(std::vector<FoundFile>& found, const fs::path& folder, std::vector<fs::path>& scanned) {
    std::error_code ignored;
    const fs::path real = fs::canonical(folder, ignored);
    if (std::ssize(scanned) >= most_scanned_folders || std::ranges::count(scanned, real) > 0) return;
    scanned.push_back(real);
    for (const fs::path& path : visible_entries_of(folder)) {
        if (fs::is_directory(path, ignored)) {
            if (has_manifest(path)) {
                found.push_back({path, true, stamp_of_file(path / manifest_name)});
            } else {
                scan_into(found, path, scanned);
            }
        } else if (fs::is_regular_file(path, ignored) && (names_a_level(path) || names_an_archive(path))) {
            found.push_back({path, names_a_pack(path), stamp_of_file(path)});
        }
    }
}

}  // namespace

std::string stamp_of_file(const fs::path& file) {
    std::error_code ignored;
    return fmt::format("{} {}", os::write_stamp(file), fs::file_size(file, ignored));
}

std::vector<FoundFile> scan_level_folder(const fs::path& folder) {
    std::vector<FoundFile> found;
    std::vector<fs::path> scanned;
    scan_into(found, folder, scanned);
    return found;
}

std::optional<fs::path> add_pack_to_folder(const fs::path& archive, const fs::path& folder, Diagnostics& diagnostics) {
    const auto bytes = read_bytes(archive, largest_pack_bytes, diagnostics);
    if (!bytes) return std::nullopt;
    std::error_code ignored;
    for (const FoundFile& known : scan_level_folder(folder)) {
        Diagnostics unreadable;
        if (known.is_a_pack && fs::file_size(known.path, ignored) == bytes->size() &&
            read_bytes(known.path, largest_pack_bytes, unreadable) == bytes)
            return known.path;
    }
    const std::string stem = archive.stem().string().starts_with('.') ? "pack" : archive.stem().string();
    fs::path copy = folder / (stem + ".foxpack");
    for (int number = 2; fs::exists(fs::symlink_status(copy, ignored)); ++number)
        copy = folder / fmt::format("{}-{}.foxpack", stem, number);
    fs::create_directories(folder, ignored);
    return write_file(copy, *bytes, diagnostics) ? std::optional(copy) : std::nullopt;
}

}  // namespace fox
