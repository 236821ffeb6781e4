#include "formats/art_files.hpp"

#include <fmt/core.h>

#include <fstream>

#include "formats/object_reader.hpp"
#include "formats/rig_file.hpp"
#include "formats/theme_file.hpp"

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

void read_sprite_index(const ValueReader& index, const fs::path& folder, const std::string& group, Art& art) {
    for (const ValueReader& entry : index.table()) {
        const std::string name = fmt::format("{}/{}", group, entry.name());
        Sprite& sprite = art.sprites[name];
        sprite.file = (folder / (name + ".png")).string();
        sprite.size_px = png_size(sprite.file, entry).value_or(Vec2{1, 1});
        ObjectReader::read(entry, "this sprite", [&](ObjectReader& fields) {
            fields.required().number("pixels_per_metre", sprite.pixels_per_metre, {4, 2000}, "");
            if (const auto anchor = fields.need("anchor")) {
                sprite.anchor_px = anchor->pair({-largest_picture_px, largest_picture_px}).value_or(Vec2{});
            }
        });
    }
}

}  // namespace

std::vector<std::string> json_names_in(const fs::path& folder) {
    std::vector<std::string> names;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        const std::string name = entry.path().stem().string();
        if (entry.path().extension() == ".json" && !name.starts_with('.')) names.push_back(name);
    }
    std::sort(names.begin(), names.end());
    return names;
}

std::optional<Art> load_art(const fs::path& assets, const std::string& theme, Diagnostics& diagnostics) {
    const size_t errors_before = diagnostics.errors();
    const auto read = [&](const fs::path& folder, const std::string& name, const auto& reader) {
        const auto document = load_document(folder / (name + ".json"), diagnostics);
        if (document) reader(ValueReader(document->root(), name, diagnostics), document->source().file());
    };
    Art art;
    art.folder = assets.string();
    for (const std::string& group : json_names_in(assets / "sprites")) {
        read(assets / "sprites", group, [&](const ValueReader& root, const std::string&) {
            read_sprite_index(root, assets / "sprites", group, art);
        });
    }
    // Past a broken index, every use of its sprites would be reported too.
    if (diagnostics.errors() > errors_before) return std::nullopt;
    for (const std::string& name : json_names_in(assets / "rigs")) {
        read(assets / "rigs", name, [&](const ValueReader& root, const std::string& file) {
            art.rigs[name] = read_rig(root, art.sprites);
            art.rigs[name].file = file;
        });
    }
    read(assets / "themes", theme,
         [&](const ValueReader& root, const std::string&) { art.theme = read_theme(root, art.sprites, assets); });
    if (diagnostics.errors() > errors_before) return std::nullopt;
    return art;
}

}  // namespace fox
