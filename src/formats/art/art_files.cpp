#include "formats/art/art_files.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/art/asset_lookup.hpp"
#include "formats/json/json_object_reader.hpp"
#include "formats/json/json_value_reader.hpp"

namespace fox {
namespace {

namespace fs = std::filesystem;

constexpr size_t most_own_art_files = 200;
constexpr size_t most_own_sprites = 2000;
// Scenery is scattered as far from the view as its pictures reach, so a huge one makes every frame slow.
constexpr double largest_own_sprite_m = 100;
constexpr uintmax_t largest_own_art_bytes = 1U << 20U;

// Reads the art of the game's folder or of a pack's. Only a pack's is limited, and kept from leaving its folder.
class ArtFolderReader {
public:
    ArtFolderReader(fs::path folder, OwnFiles* files, ArtLibrary& art, Diagnostics& diagnostics)
        : folder_(std::move(folder)),
          prefix_(files != nullptr ? pack_art_prefix : ""),
          files_(files),
          art_(art),
          diagnostics_(diagnostics) {}

    bool read_sprites_and_rigs() {
        const size_t errors_before = diagnostics_.errors();
        for (const std::string& group : file_names_in(folder_ / "sprites", ".json")) {
            const auto index = load(folder_ / "sprites", group);
            if (!index) break;
            for (const JsonValueReader& entry : JsonValueReader(index->root(), group, diagnostics_).table())
                read_sprite(entry, fmt::format("{}/{}", group, entry.name()));
        }
        // Stop after a broken index, or every use of its sprites would be reported too.
        if (diagnostics_.errors() > errors_before) return false;
        for (const std::string& name : file_names_in(folder_ / "rigs", ".json")) {
            const auto document = load(folder_ / "rigs", name);
            if (!document) break;
            Rig& rig = art_.rigs[prefix_ + name] = read_rig({document->root(), name, diagnostics_}, art_.sprites);
            rig.file = document->source().file();
        }
        return diagnostics_.errors() == errors_before;
    }

    std::optional<JsonDocument> load(const fs::path& folder, const std::string& name) {
        const fs::path file = folder / (name + ".json");
        if (files_ == nullptr) return load_document(file, diagnostics_);
        if (!files_->add(file, diagnostics_)) return std::nullopt;
        std::error_code ignored;
        if (++files_read_ <= most_own_art_files && fs::file_size(file, ignored) <= largest_own_art_bytes)
            return load_document(file, diagnostics_);
        diagnostics_.error(SourceLocation::start_of(file.string()),
                           fmt::format("a pack's art may have at most {} JSON files, of at most {} MB each",
                                       most_own_art_files, largest_own_art_bytes >> 20U));
        return std::nullopt;
    }

private:
    void read_sprite(const JsonValueReader& entry, const std::string& name) {
        if (files_ != nullptr && ++sprites_read_ > most_own_sprites)
            return entry.error(fmt::format("a pack may have at most {} sprites", most_own_sprites));
        std::error_code ignored;
        const fs::path stem = folder_ / "sprites" / name;
        const fs::path jpeg = stem.string() + ".jpg";
        const fs::path file = fs::exists(jpeg, ignored) ? jpeg : fs::path(stem.string() + ".png");
        if (files_ != nullptr && (name.find("..") != std::string::npos || !is_inside(file, folder_)))
            return entry.error("this sprite's picture is outside the pack; put it in the pack's folder");
        if (files_ != nullptr && !files_->add(file, diagnostics_)) return;
        const size_t errors_before = diagnostics_.errors();
        Sprite& sprite = art_.sprites[prefix_ + name] = load_sprite_header(file, entry).value_or(Sprite{});
        JsonObjectReader::read(entry, "this sprite", [&](JsonObjectReader& fields) {
            fields.required().number("pixels_per_metre", sprite.pixels_per_metre, {4, 2000}, "");
            if (const auto anchor = fields.require("anchor")) {
                sprite.anchor_px = anchor->pair({-largest_picture_px, largest_picture_px}).value_or(Vec2{});
            }
        });
        const Vec2 size_m = sprite.bounds().size();
        if (files_ != nullptr && diagnostics_.errors() == errors_before &&
            std::max(size_m.x, size_m.y) > largest_own_sprite_m)
            entry.error(fmt::format(R"(this sprite is over the limit of {} m a side; raise its "pixels_per_metre")",
                                    largest_own_sprite_m));
    }

    fs::path folder_;
    std::string prefix_;
    OwnFiles* files_;  // This is null for the game's folder.
    ArtLibrary& art_;
    Diagnostics& diagnostics_;
    size_t files_read_ = 0;
    size_t sprites_read_ = 0;
};

std::vector<std::string> themes_of_pack(const OwnFiles& files) {
    return files.pack_folder().empty() ? std::vector<std::string>{}
                                       : file_names_in(files.pack_folder() / "themes", ".json");
}

}  // namespace

std::vector<std::string> theme_names(const fs::path& assets, const OwnFiles& files) {
    std::vector<std::string> names = file_names_in(assets / "themes", ".json");
    for (const std::string& own : themes_of_pack(files)) {
        if (std::ranges::count(names, own) == 0) names.push_back(own);
    }
    return names;
}

std::optional<ArtLibrary> load_sprites_and_rigs(const fs::path& assets, OwnFiles& files, Diagnostics& diagnostics) {
    ArtLibrary art;
    art.folder = assets.string();
    const fs::path& pack = files.pack_folder();
    if (!ArtFolderReader(assets, nullptr, art, diagnostics).read_sprites_and_rigs() ||
        (!pack.empty() && !ArtFolderReader(pack, &files, art, diagnostics).read_sprites_and_rigs()))
        return std::nullopt;
    return art;
}

std::optional<ArtLibrary> load_art(const fs::path& assets, const std::string& theme, OwnFiles& files,
                                   Diagnostics& diagnostics) {
    const size_t errors_before = diagnostics.errors();
    // The game's themes never see a pack's files, so they look and sound the same everywhere.
    const bool is_own = std::ranges::count(themes_of_pack(files), theme) > 0;
    OwnFiles none;
    OwnFiles& visible = is_own ? files : none;
    auto art = load_sprites_and_rigs(assets, visible, diagnostics);
    if (!art) return std::nullopt;
    const fs::path& folder = is_own ? files.pack_folder() : assets;
    const auto document =
        ArtFolderReader(folder, is_own ? &files : nullptr, *art, diagnostics).load(folder / "themes", theme);
    if (document) art->theme = read_theme({document->root(), theme, diagnostics}, *art, visible);
    if (diagnostics.errors() > errors_before) return std::nullopt;
    return art;
}

std::optional<ArtLibrary> load_art(const fs::path& assets, const std::string& theme, Diagnostics& diagnostics) {
    OwnFiles none;
    return load_art(assets, theme, none, diagnostics);
}

}  // namespace fox
