#include "formats/pack/open_pack.hpp"

#include "formats/art/own_files.hpp"
#include "formats/io/spelling.hpp"
#include "formats/pack/pack_archive.hpp"

namespace fox {

namespace fs = std::filesystem;

std::string OpenPack::with_shown_paths(std::string text) const {
    if (!unpacked) return text;
    const std::string from = (folder / "").string();
    const std::string to = source.string() + ':';
    for (size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

void OpenPack::show_paths_in(Diagnostics& diagnostics) const {
    diagnostics.rewrite([this](std::string text) { return with_shown_paths(std::move(text)); });
}

bool names_an_archive(const fs::path& path) {
    const std::string ending = lower_case(path.extension().string());
    std::error_code ignored;
    return (ending == ".foxpack" || ending == ".zip") && !fs::is_directory(path, ignored);
}

bool names_a_pack(const fs::path& path) {
    if (path.empty()) return false;
    return names_an_archive(path) || has_manifest(path.filename() == manifest_name ? path.parent_path() : path);
}

std::shared_ptr<const OpenPack> open_pack(const fs::path& path, Diagnostics& diagnostics) {
    const size_t errors_before = diagnostics.errors();
    auto pack = std::make_shared<OpenPack>();
    pack->source = path.filename() == manifest_name ? (path.parent_path() / ".").lexically_normal() : path;
    pack->folder = pack->source;
    if (names_an_archive(path)) {
        pack->unpacked = TemporaryFolder::create(diagnostics);
        if (!pack->unpacked || !unpack_archive(path, pack->unpacked->path(), diagnostics)) return nullptr;
        pack->folder = pack->unpacked->path();
    }
    pack->manifest = load_manifest(pack->folder, diagnostics).value_or(Pack{});
    pack->show_paths_in(diagnostics);
    return diagnostics.errors() > errors_before ? nullptr : pack;
}

std::optional<Pack> peek_at_pack(const fs::path& path, Diagnostics& diagnostics) {
    const size_t errors_before = diagnostics.errors();
    std::optional<Pack> pack;
    if (!names_an_archive(path)) {
        pack = load_manifest(path, diagnostics);
    } else if (auto text = read_archived_manifest(path, diagnostics)) {
        if (const auto document = JsonDocument::parse(std::move(*text), diagnostics))
            pack = read_manifest(*document, {}, diagnostics);
    }
    return diagnostics.errors() > errors_before ? std::nullopt : pack;
}

}  // namespace fox
