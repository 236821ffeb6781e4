#include "formats/asset_files.hpp"

#include <fmt/core.h>

#include <fstream>

#include "core/random.hpp"
#include "formats/spelling.hpp"

namespace fox {
namespace {

namespace fs = std::filesystem;

// A PNG's signature is followed by its header chunk, which holds the width and the height at bytes 16 and 20.
std::optional<Vec2> png_size(const fs::path& path, const ValueReader& entry) {
    std::array<char, 24> start{};
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        entry.error(fmt::format("cannot open this sprite's picture, {}", path.string()));
        return std::nullopt;
    }
    file.read(start.data(), start.size());
    const auto number_at = [&](size_t offset) {
        double number = 0;
        for (size_t i = 0; i < 4; ++i) number = number * 256 + static_cast<unsigned char>(start[offset + i]);
        return number;
    };
    const Vec2 size{number_at(16), number_at(20)};
    const Place place = Place::start_of(path.string());
    if (!file || std::string_view(start.data(), 8) != "\x89PNG\r\n\x1a\n" || size.x == 0 || size.y == 0) {
        entry.diagnostics().error(place, "this is not a PNG picture");
    } else if (std::max(size.x, size.y) > largest_picture_px) {
        entry.diagnostics().error(place, fmt::format("this picture is {}x{}, over the limit of {} pixels a side",
                                                     size.x, size.y, largest_picture_px));
    } else {
        return size;
    }
    return std::nullopt;
}

}  // namespace

std::optional<Sprite> sprite_in_file(const fs::path& file, const ValueReader& named_by) {
    const auto size = png_size(file, named_by);
    if (!size) return std::nullopt;
    std::error_code ignored;
    const auto saved = fs::last_write_time(file, ignored).time_since_epoch().count();
    return Sprite{.file = file.string(), .size_px = *size, .identity = hash_of(fs::hash_value(file), saved)};
}

std::string sound_file(const fs::path& folder, const ValueReader& name) {
    const auto word = name.text();
    if (!word) return "";
    const std::vector<std::string> names = file_names_in(folder, ".ogg");
    if (std::binary_search(names.begin(), names.end(), *word)) return (folder / (*word + ".ogg")).string();
    name.error(fmt::format("there is no {} {} in {}{}", name.name(), in_quotes(*word + ".ogg"), folder.string(),
                           suggestion(*word, std::vector<std::string_view>(names.begin(), names.end()))));
    return "";
}

std::vector<std::string> file_names_in(const fs::path& folder, std::string_view ending) {
    std::vector<std::string> names;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        const std::string name = entry.path().stem().string();
        if (entry.path().extension() == ending && !name.starts_with('.')) names.push_back(name);
    }
    std::sort(names.begin(), names.end());
    return names;
}

}  // namespace fox
