#include "formats/bundle.hpp"

#include "formats/art_files.hpp"
#include "formats/asset_files.hpp"
#include "formats/level_file.hpp"
#include "formats/tuning_file.hpp"
#include "formats/value_reader.hpp"

namespace fox {

std::shared_ptr<const Bundle> load_bundle(const std::filesystem::path& level_file, const std::filesystem::path& assets,
                                          Diagnostics& diagnostics) {
    const std::filesystem::path tuning_file = assets / "tuning.json";
    const auto tuning_document = load_document(tuning_file, diagnostics);
    const auto tuning = tuning_document ? read_tuning(*tuning_document, diagnostics) : std::nullopt;
    const auto document = load_document(level_file, diagnostics);
    if (!tuning || !document) return nullptr;

    const std::vector<std::string> themes = file_names_in(assets / "themes", ".json");
    const auto theme =
        read_theme_name(*document, std::vector<std::string_view>(themes.begin(), themes.end()), diagnostics);
    auto art = theme ? load_art(assets, *theme, diagnostics) : std::nullopt;
    Wardrobe wardrobe{art ? &*art : nullptr, level_file.has_parent_path() ? level_file.parent_path() : "."};
    auto level = read_level(*document, *tuning, wardrobe, diagnostics);
    if (!theme || !art || !level) return nullptr;

    if (level->name.empty()) level->name = level_file.stem().string();
    std::vector files{level_file, tuning_file, assets / "themes" / (*theme + ".json")};
    files.insert(files.end(), wardrobe.own_pictures.begin(), wardrobe.own_pictures.end());
    return std::make_shared<Bundle>(Bundle{*tuning, std::move(*art), std::move(*level), std::move(files)});
}

}  // namespace fox
