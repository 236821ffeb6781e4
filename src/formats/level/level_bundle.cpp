#include "formats/level/level_bundle.hpp"

#include "formats/art/art_files.hpp"
#include "formats/json/json_object_reader.hpp"
#include "formats/json/json_value_reader.hpp"
#include "formats/level/level_file.hpp"

namespace fox {

std::optional<Tuning> load_tuning(const std::filesystem::path& assets, Diagnostics& diagnostics) {
    const auto document = load_document(assets / "tuning.json", diagnostics);
    return document ? read_tuning(*document, diagnostics) : std::nullopt;
}

std::shared_ptr<const LevelBundle> load_bundle(const std::filesystem::path& level_file,
                                               const std::filesystem::path& assets, Diagnostics& diagnostics) {
    const auto document = load_document(level_file, diagnostics);
    return document ? read_bundle(*document, assets, diagnostics) : nullptr;
}

std::shared_ptr<const LevelBundle> read_bundle(const JsonDocument& document, const std::filesystem::path& assets,
                                               Diagnostics& diagnostics) {
    const std::filesystem::path level_file = document.source().file();
    const auto tuning = load_tuning(assets, diagnostics);
    if (!tuning) return nullptr;

    AssetContext asset_context{nullptr, level_file.has_parent_path() ? level_file.parent_path() : "."};
    const std::vector<std::string> themes = theme_names(assets, asset_context.own_files());
    const auto theme =
        read_theme_name(document, std::vector<std::string_view>(themes.begin(), themes.end()), diagnostics);
    auto art = theme ? load_art(assets, *theme, asset_context.own_files(), diagnostics) : std::nullopt;
    asset_context.art = art ? &*art : nullptr;
    auto level = read_level(document, *tuning, asset_context, diagnostics);
    if (!theme || !art || !level) return nullptr;

    if (level->name.empty()) level->name = level_file.stem().string();
    std::vector files{level_file, assets / "tuning.json", assets / "themes" / (*theme + ".json")};
    const auto& own_files = asset_context.own_files().found();
    files.insert(files.end(), own_files.begin(), own_files.end());
    return std::make_shared<LevelBundle>(
        LevelBundle{*tuning, std::move(*art), std::move(*level), std::move(files), own_files});
}

std::optional<Tuning> read_tuning(const JsonDocument& document, Diagnostics& diagnostics) {
    const size_t errors_before = diagnostics.errors();
    const JsonValueReader root(document.root(), "tuning", diagnostics);
    Tuning tuning;
    JsonObjectReader::read(
        root, "the tuning", [&](FieldVisitor& fields) { describe(fields, tuning); }, JsonObjectReader::Defaults::none);
    if (diagnostics.errors() > errors_before) return std::nullopt;
    if (tuning.world.rest_distance_m < tuning.world.wake_distance_m) {
        root.error(R"("rest_distance" must be at least "wake_distance", or things would come and go without end)");
        return std::nullopt;
    }
    return tuning;
}

}  // namespace fox
