#include "formats/art/asset_lookup.hpp"

#include <fmt/format.h>

#include <fstream>

#include "core/math/random.hpp"
#include "formats/io/spelling.hpp"

namespace fox {
namespace {

namespace fs = std::filesystem;

int64_t read_big_endian(std::istream& file, std::streamoff offset, int bytes) {
    int64_t number = 0;
    file.seekg(offset);
    for (int byte = 0; byte < bytes; ++byte) number = number * 256 + std::max(0, file.get());
    return number;
}

Vec2 size_from(int64_t width, int64_t height) {
    return {static_cast<double>(width), static_cast<double>(height)};
}

// A PNG file has a signature and then a header chunk, which holds the size.
Vec2 png_size(std::istream& file) {
    const bool has_signature = read_big_endian(file, 0, 4) == 0x89504e47 && read_big_endian(file, 4, 4) == 0x0d0a1a0a;
    return has_signature ? size_from(read_big_endian(file, 16, 4), read_big_endian(file, 20, 4)) : Vec2{};
}

// A JPEG file is a series of segments, each with a marker and a length. The start-of-frame segment holds the size.
Vec2 jpeg_size(std::istream& file) {
    if (read_big_endian(file, 0, 2) != 0xffd8) return {};
    for (std::streamoff segment = 2; file; segment += 2 + read_big_endian(file, segment + 2, 2)) {
        if (const int64_t marker = read_big_endian(file, segment, 2); marker >= 0xffc0 && marker <= 0xffc2)
            return size_from(read_big_endian(file, segment + 7, 2), read_big_endian(file, segment + 5, 2));
    }
    return {};
}

std::optional<Vec2> picture_size(const fs::path& path, const JsonValueReader& entry) {
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        entry.error(fmt::format("cannot open this sprite's picture, {}", path.string()));
        return std::nullopt;
    }
    const bool is_jpeg = path.extension() == ".jpg";
    const Vec2 size = is_jpeg ? jpeg_size(file) : png_size(file);
    const SourceLocation location = SourceLocation::start_of(path.string());
    if (!file || size.x == 0 || size.y == 0) {
        entry.diagnostics().error(location, fmt::format("this is not a {} picture", is_jpeg ? "JPEG" : "PNG"));
    } else if (std::max(size.x, size.y) > largest_picture_px) {
        entry.diagnostics().error(location, fmt::format("this picture is {}x{}, over the limit of {} pixels a side",
                                                        size.x, size.y, largest_picture_px));
    } else {
        return size;
    }
    return std::nullopt;
}

}  // namespace

std::optional<Sprite> load_sprite_header(const fs::path& file, const JsonValueReader& named_by) {
    const auto size = picture_size(file, named_by);
    if (!size) return std::nullopt;
    std::error_code ignored;
    const auto modified = fs::last_write_time(file, ignored).time_since_epoch().count();
    return Sprite{.file = file.string(), .size_px = *size, .cache_key = hash_of(fs::hash_value(file), modified)};
}

std::string find_sound_file(const fs::path& folder, const JsonValueReader& name) {
    const auto word = name.text();
    if (!word) return "";
    const std::vector<std::string> names = file_names_in(folder, ".ogg");
    if (std::binary_search(names.begin(), names.end(), *word)) return (folder / (*word + ".ogg")).string();
    const bool has_extension = lower_case(*word).ends_with(".ogg");
    const std::string stem = has_extension ? word->substr(0, word->size() - 4) : *word;
    if (std::binary_search(names.begin(), names.end(), stem)) {
        name.error(fmt::format("write this name without its ending, as {}", in_quotes(stem)));
    } else {
        name.error(fmt::format("there is no {} {} in {}{}", name.name(),
                               in_quotes(has_extension ? *word : *word + ".ogg"), folder.string(),
                               spelling_suggestion(stem, std::vector<std::string_view>(names.begin(), names.end()))));
    }
    return "";
}

std::vector<std::string> file_names_in(const fs::path& folder, std::string_view extension) {
    std::vector<std::string> names;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        const std::string name = entry.path().stem().string();
        if (entry.path().extension() == extension && !name.starts_with('.')) names.push_back(name);
    }
    std::sort(names.begin(), names.end());
    return names;
}

}  // namespace fox
