#include "formats/art/asset_lookup.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

#include "core/math/random.hpp"
#include "formats/io/spelling.hpp"
#include "platform/os/os.hpp"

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
    const bool has_header = read_big_endian(file, 0, 4) == 0x89504e47 && read_big_endian(file, 4, 4) == 0x0d0a1a0a &&
                            read_big_endian(file, 12, 4) == 0x49484452;
    return has_header ? size_from(read_big_endian(file, 16, 4), read_big_endian(file, 20, 4)) : Vec2{};
}

// The decoder keeps each compressed comment that comes before the pixels, and each can grow to 8 MB.
bool has_too_many_comments(std::istream& file) {
    constexpr int most_comments = 16;
    constexpr int most_chunks = 1000;
    constexpr int64_t pixels = 0x49444154;              // IDAT
    constexpr int64_t compressed_text = 0x7a545874;     // zTXt
    constexpr int64_t international_text = 0x69545874;  // iTXt
    int comments = 0;
    std::streamoff chunk = 8;
    for (int count = 0; count < most_chunks && comments <= most_comments; ++count) {
        const int64_t type = read_big_endian(file, chunk + 4, 4);
        if (!file || type == pixels) return false;
        comments += type == compressed_text || type == international_text ? 1 : 0;
        chunk += 12 + read_big_endian(file, chunk, 4);
    }
    return true;
}

// A JPEG file is a series of segments, each with a marker and a length. The start-of-frame segment holds the size. Only
// tables and comments may come before it, so that the decoder cannot find another size than this does.
Vec2 jpeg_size(std::istream& file) {
    if (read_big_endian(file, 0, 2) != 0xffd8) return {};
    for (std::streamoff segment = 2; file; segment += 2 + read_big_endian(file, segment + 2, 2)) {
        const int64_t marker = read_big_endian(file, segment, 2);
        if (marker >= 0xffc0 && marker <= 0xffc2)
            return size_from(read_big_endian(file, segment + 7, 2), read_big_endian(file, segment + 5, 2));
        const bool is_a_comment = (marker >= 0xffe0 && marker <= 0xffef) || marker == 0xfffe;
        if (!is_a_comment && marker != 0xffc4 && marker != 0xffdb && marker != 0xffdd) break;
    }
    return {};
}

std::optional<Vec2> picture_size(const fs::path& path, Diagnostics& diagnostics) {
    std::ifstream file(path, std::ios::binary);
    const bool is_jpeg = path.extension() == ".jpg";
    const Vec2 size = is_jpeg ? jpeg_size(file) : png_size(file);
    const SourceLocation location = SourceLocation::start_of(path.string());
    if (!file || size.x == 0 || size.y == 0) {
        diagnostics.error(location, fmt::format("this is not a {} picture", is_jpeg ? "JPEG" : "PNG"));
    } else if (std::max(size.x, size.y) > largest_picture_px) {
        diagnostics.error(location, fmt::format("this picture is {}x{}, over the limit of {} pixels a side", size.x,
                                                size.y, largest_picture_px));
    } else if (!is_jpeg && has_too_many_comments(file)) {
        diagnostics.error(location, "this picture has too many comments; save it again without its metadata");
    } else {
        return size;
    }
    return std::nullopt;
}

}  // namespace

std::optional<Sprite> load_sprite_header(const fs::path& file, const JsonValueReader& named_by) {
    if (os::may_read(file)) return load_sprite_header(file, named_by.diagnostics());
    named_by.error(fmt::format("cannot open this sprite's picture, {}", file.string()));
    return std::nullopt;
}

std::optional<Sprite> load_sprite_header(const fs::path& file, Diagnostics& diagnostics) {
    const auto size = picture_size(file, diagnostics);
    if (!size) return std::nullopt;
    return Sprite{
        .file = file.string(), .size_px = *size, .cache_key = hash_of(fs::hash_value(file), os::write_stamp(file))};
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

std::string find_music_file(const JsonValueReader& name, SoundUse use, const fs::path& folder, const fs::path& assets,
                            OwnFiles& files) {
    const auto word = name.text();
    if (!word) return "";
    const char* sort = use == SoundUse::music ? "music" : "ambience";
    const auto has = [&](const fs::path& root, const std::string& stem) {
        return !root.empty() && std::ranges::binary_search(file_names_in(root / sort, ".ogg"), stem);
    };
    std::optional<fs::path> file;
    if (lower_case(*word).ends_with(".ogg")) {
        std::error_code ignored;
        if (has(assets, word->substr(0, word->size() - 4)) && !fs::exists(folder / *word, ignored))
            return find_sound_file(assets / sort, name);
        file = files.find(name, folder, sort);
    } else if (has(files.pack_folder(), *word)) {
        const fs::path own = files.pack_folder() / sort / (*word + ".ogg");
        if (files.add(own, name.diagnostics())) file = own;
    } else {
        return find_sound_file(assets / sort, name);
    }
    return file && check_ogg_file(*file, use, name.diagnostics()) ? file->string() : "";
}

std::vector<JsonValueReader> limited(std::vector<JsonValueReader> items, size_t most) {
    if (items.size() <= most) return items;
    items[most].error(fmt::format("this list passes its limit of {} entries here", most));
    return {};
}

std::vector<std::string> file_names_in(const fs::path& folder, std::string_view extension) {
    std::vector<std::string> names;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        const std::string name = entry.path().stem().string();
        if (entry.path().extension() == extension && !name.starts_with('.') && !name.ends_with(".prefab"))
            names.push_back(name);
    }
    std::sort(names.begin(), names.end());
    return names;
}

}  // namespace fox
