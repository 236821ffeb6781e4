#include "formats/art/own_files.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace fox {
namespace {

namespace fs = std::filesystem;

bool leads_upward(const fs::path& relative) {
    return relative.empty() || *relative.begin() == "..";
}

}  // namespace

bool has_manifest(const fs::path& folder) {
    const fs::path file = folder / manifest_name;
    if (std::error_code problem; !fs::is_regular_file(file, problem)) return false;
    Diagnostics ignored;
    const auto document = load_document(file, ignored);
    if (!document || document->root().type() != JsonValue::Type::object) return true;
    return std::ranges::none_of(document->root().members(),
                                [](const JsonValue::Member& member) { return member.key.string() == "terrain"; });
}

fs::path find_pack_folder(const fs::path& folder) {
    fs::path candidate = (folder / ".").lexically_normal();
    for (int depth = 0; depth < most_path_parts; ++depth) {
        if (has_manifest(candidate)) return candidate.has_filename() ? candidate : candidate.parent_path();
        candidate = (candidate / "..").lexically_normal();
    }
    return {};
}

bool is_inside(const fs::path& file, const fs::path& folder) {
    std::error_code problem;
    const fs::path relative = fs::relative(fs::absolute(file, problem), fs::absolute(folder / ".", problem), problem);
    return !problem && !leads_upward(relative);
}

std::string path_within(const fs::path& file, const fs::path& folder) {
    std::error_code ignored;
    return fs::absolute(file, ignored)
        .lexically_normal()
        .lexically_relative(fs::absolute(folder / ".", ignored).lexically_normal())
        .generic_string();
}

OwnFiles::OwnFiles(const fs::path& level_folder)
    : level_folder_(level_folder), pack_folder_(find_pack_folder(level_folder)) {}

OwnFiles OwnFiles::of_pack(const fs::path& folder) {
    OwnFiles files;
    files.pack_folder_ = files.level_folder_ = folder;
    return files;
}

std::optional<fs::path> OwnFiles::find(const JsonValueReader& name, const fs::path& folder, std::string_view noun) {
    const auto text = name.text();
    if (!text) return std::nullopt;
    const bool is_in_a_pack = !pack_folder_.empty();
    if (text->find('\\') != std::string::npos) {
        name.error(fmt::format("{} would be found only on Windows; write / between folders", in_quotes(*text)));
        return std::nullopt;
    }
    // A pack must work wherever it is unpacked, so its paths cannot even leave it and come back.
    const bool leaves_the_pack =
        is_in_a_pack && (fs::path(*text).has_root_path() ||
                         leads_upward((fs::path(path_within(folder / ".", boundary())) / *text).lexically_normal()));
    fs::path file = is_in_a_pack ? (folder / *text).lexically_normal() : folder / *text;
    if (leaves_the_pack || !is_inside(file, boundary())) {
        name.error(
            is_in_a_pack
                ? fmt::format("{} leads out of the pack; put the {} in the pack's folder", in_quotes(*text), noun)
                : fmt::format("{} is outside the level's folder; put the {} beside the level", in_quotes(*text), noun));
        return std::nullopt;
    }
    if (std::error_code ignored; !fs::is_regular_file(file, ignored)) {
        name.error(fmt::format("there is no {} {} in {}", noun, in_quotes(*text),
                               is_in_a_pack ? "the pack" : "the level's folder"));
        return std::nullopt;
    }
    remember(file);
    return file;
}

bool OwnFiles::add(const fs::path& file, Diagnostics& diagnostics) {
    const SourceLocation place = SourceLocation::start_of(file.string());
    if (!is_inside(file, boundary())) {
        diagnostics.error(place, "a link leads from here out of the pack; put a copy of the file in its place");
        return false;
    }
    if (std::error_code ignored; !fs::is_regular_file(file, ignored)) {
        diagnostics.error(place, "this file is missing, or is not an ordinary file");
        return false;
    }
    remember(file);
    return true;
}

void OwnFiles::remember(const fs::path& file) {
    if (std::ranges::find(found_, file) == found_.end()) found_.push_back(file);
}

}  // namespace fox
