// Reads the bytes as a pack, and checks that it uses no file outside itself. A change to a zip nearly always breaks its
// checksums, so other bytes are first zipped: each line "=== PATH" in them begins a file.

#include <cstdlib>

#include "formats/art/ogg_check.hpp"
#include "formats/art/own_files.hpp"
#include "formats/pack/pack_archive.hpp"
#include "formats/pack/pack_export.hpp"
#include "support/test_levels.hpp"

namespace fox::test {
namespace {

std::string zip_of_sections(std::string_view text) {
    constexpr std::string_view mark = "\n=== ";
    std::map<std::string, std::string> files{
        {std::string(manifest_name), std::string(text.substr(0, text.find(mark)))}};
    for (size_t at = text.find(mark); at != std::string::npos; at = text.find(mark, at + 1)) {
        const std::string_view section = text.substr(0, text.find(mark, at + 1)).substr(at + mark.size());
        const std::string_view path = section.substr(0, section.find('\n'));
        const auto is_plain = [](char letter) { return letter >= ' ' && letter <= '~'; };
        // libzip refuses to write some other names.
        if (!path.empty() && path.size() < 1000 && std::ranges::all_of(path, is_plain))
            files.emplace(path, section.substr(std::min(section.size(), path.size() + 1)));
    }
    return archive_bytes(files);
}

void try_pack(const std::string& bytes) {
    if (bytes.starts_with("OggS")) return static_cast<void>(ogg_problem(bytes, SoundUse::ambience));
    static const TempFolder folder;
    const auto file = folder.write("a.foxpack", bytes.starts_with("PK") ? bytes : zip_of_sections(bytes));
    Diagnostics diagnostics;
    const auto pack = open_pack(file, diagnostics);
    if (!pack && diagnostics.errors() == 0) std::abort();
    if (!pack) return;

    const std::string text = manifest_text(pack->manifest);
    const Pack again = read_manifest(JsonDocument::parse({"pack.json", text}, diagnostics).value(), {}, diagnostics);
    if (diagnostics.errors() > 0 || again.levels.size() != pack->manifest.levels.size()) std::abort();
    const auto used = files_of_pack(*pack, source_folder / "assets", diagnostics);
    for (const std::filesystem::path& path : used.value_or(std::vector<std::filesystem::path>{})) {
        if (!is_inside(path, pack->folder)) std::abort();
    }
}

}  // namespace
}  // namespace fox::test

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    fox::test::try_pack({data, data + size});
    return 0;
}
