#include "formats/art_files.hpp"

#include <fmt/format.h>

#include "formats/asset_files.hpp"
#include "formats/object_reader.hpp"
#include "formats/rig_file.hpp"
#include "formats/theme_file.hpp"

namespace fox {
namespace {

namespace fs = std::filesystem;

void read_sprite_index(const ValueReader& index, const fs::path& folder, const std::string& group, Art& art) {
    for (const ValueReader& entry : index.table()) {
        const std::string name = fmt::format("{}/{}", group, entry.name());
        Sprite& sprite = art.sprites[name];
        std::error_code ignored;
        const fs::path jpeg = folder / (name + ".jpg");
        sprite = sprite_in_file(fs::exists(jpeg, ignored) ? jpeg : folder / (name + ".png"), entry).value_or(Sprite{});
        ObjectReader::read(entry, "this sprite", [&](ObjectReader& fields) {
            fields.required().number("pixels_per_metre", sprite.pixels_per_metre, {4, 2000}, "");
            if (const auto anchor = fields.need("anchor")) {
                sprite.anchor_px = anchor->pair({-largest_picture_px, largest_picture_px}).value_or(Vec2{});
            }
        });
    }
}

}  // namespace

std::optional<Art> load_art(const fs::path& assets, const std::string& theme, Diagnostics& diagnostics) {
    const size_t errors_before = diagnostics.errors();
    const auto read = [&](const fs::path& folder, const std::string& name, const auto& reader) {
        const auto document = load_document(folder / (name + ".json"), diagnostics);
        if (document) reader(ValueReader(document->root(), name, diagnostics), document->source().file());
    };
    Art art;
    art.folder = assets.string();
    for (const std::string& group : file_names_in(assets / "sprites", ".json")) {
        read(assets / "sprites", group, [&](const ValueReader& root, const std::string&) {
            read_sprite_index(root, assets / "sprites", group, art);
        });
    }
    // Past a broken index, every use of its sprites would be reported too.
    if (diagnostics.errors() > errors_before) return std::nullopt;
    for (const std::string& name : file_names_in(assets / "rigs", ".json")) {
        read(assets / "rigs", name, [&](const ValueReader& root, const std::string& file) {
            art.rigs[name] = read_rig(root, art.sprites);
            art.rigs[name].file = file;
        });
    }
    read(assets / "themes", theme,
         [&](const ValueReader& root, const std::string&) { art.theme = read_theme(root, art); });
    if (diagnostics.errors() > errors_before) return std::nullopt;
    return art;
}

}  // namespace fox
