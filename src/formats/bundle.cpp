#include "formats/bundle.hpp"

#include "formats/art_files.hpp"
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

    const std::vector<std::string> themes = json_names_in(assets / "themes");
    const auto theme =
        read_theme_name(*document, std::vector<std::string_view>(themes.begin(), themes.end()), diagnostics);
    auto art = theme ? load_art(assets, *theme, diagnostics) : std::nullopt;
    auto level = read_level(*document, *tuning, art ? &art->theme : nullptr, diagnostics);
    if (!theme || !art || !level) return nullptr;

    if (level->name.empty()) level->name = level_file.stem().string();
    return std::make_shared<Bundle>(Bundle{*tuning,
                                           std::move(*art),
                                           std::move(*level),
                                           {level_file, tuning_file, assets / "themes" / (*theme + ".json")}});
}

}  // namespace fox
