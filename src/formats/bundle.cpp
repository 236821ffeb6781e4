#include "formats/bundle.hpp"

#include "formats/art_files.hpp"
#include "formats/asset_files.hpp"
#include "formats/level_file.hpp"
#include "formats/tuning_file.hpp"
#include "formats/value_reader.hpp"

namespace fox {

std::optional<Tuning> load_tuning(const std::filesystem::path& assets, Diagnostics& diagnostics) {
    const auto document = load_document(assets / "tuning.json", diagnostics);
    return document ? read_tuning(*document, diagnostics) : std::nullopt;
}

std::shared_ptr<const Bundle> load_bundle(const std::filesystem::path& level_file, const std::filesystem::path& assets,
                                          Diagnostics& diagnostics) {
    const auto document = load_document(level_file, diagnostics);
    return document ? read_bundle(*document, assets, diagnostics) : nullptr;
}

std::shared_ptr<const Bundle> read_bundle(const Document& document, const std::filesystem::path& assets,
                                          Diagnostics& diagnostics) {
    const std::filesystem::path level_file = document.source().file();
    const auto tuning = load_tuning(assets, diagnostics);
    if (!tuning) return nullptr;

    const std::vector<std::string> themes = file_names_in(assets / "themes", ".json");
    const auto theme =
        read_theme_name(document, std::vector<std::string_view>(themes.begin(), themes.end()), diagnostics);
    auto art = theme ? load_art(assets, *theme, diagnostics) : std::nullopt;
    Wardrobe wardrobe{art ? &*art : nullptr, level_file.has_parent_path() ? level_file.parent_path() : "."};
    auto level = read_level(document, *tuning, wardrobe, diagnostics);
    if (!theme || !art || !level) return nullptr;

    if (level->name.empty()) level->name = level_file.stem().string();
    std::vector files{level_file, assets / "tuning.json", assets / "themes" / (*theme + ".json")};
    files.insert(files.end(), wardrobe.own_pictures.begin(), wardrobe.own_pictures.end());
    return std::make_shared<Bundle>(Bundle{*tuning, std::move(*art), std::move(*level), std::move(files)});
}

}  // namespace fox
