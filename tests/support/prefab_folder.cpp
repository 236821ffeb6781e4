#include "support/prefab_folder.hpp"

#include <fmt/format.h>

#include "formats/level/level_checks.hpp"
#include "formats/level/level_file.hpp"

namespace fox::test {

void PrefabFolder::write(const std::filesystem::path& name, std::string_view bytes) const {
    std::filesystem::create_directories((path() / name).parent_path());
    folder_.write(name.string(), bytes);
}

void PrefabFolder::write_prefab(const std::string& name, std::string_view members) const {
    write(name + ".prefab.json", fmt::format("{{\"format\": 1,\n{}}}", members));
}

std::filesystem::path PrefabFolder::write_level(std::string_view placings, TestLevel level) const {
    level.more += fmt::format("{}\"prefabs\": [\n{}]", level.more.empty() ? "" : ", ", placings);
    return folder_.write("level.json", level.json());
}

Level PrefabFolder::level(std::string_view placings, TestLevel level) const {
    Diagnostics diagnostics;
    const auto document = load_document(write_level(placings, std::move(level)), diagnostics);
    AssetContext no_art{.level_folder = path()};
    auto loaded = document ? read_level(*document, shipped_tuning(), no_art, diagnostics) : std::nullopt;
    if (!loaded) throw std::runtime_error(diagnostics.report());
    return std::move(*loaded);
}

std::shared_ptr<const LevelBundle> PrefabFolder::bundle(std::string_view placings, TestLevel level) const {
    Diagnostics diagnostics;
    auto loaded = load_bundle(write_level(placings, std::move(level)), source_folder / "assets", diagnostics);
    if (!loaded) throw std::runtime_error(diagnostics.report());
    return loaded;
}

std::string PrefabFolder::messages(std::string_view placings, TestLevel level) const {
    level.objects.push_back(object("goal", {78, 0}));
    Diagnostics diagnostics;
    const JsonDocument document = load_document(write_level(placings, std::move(level)), diagnostics).value();
    if (const auto loaded = read_bundle(document, source_folder / "assets", diagnostics))
        lint_level(document, loaded->level, diagnostics);
    std::string lines;
    for (const Diagnostic& found : diagnostics.entries()) {
        const std::string line = found.headline();
        lines += line.substr(line.starts_with(path().string()) ? path().string().size() + 1 : 0) + '\n';
    }
    return lines;
}

std::string placing(std::string_view name, Vec2 at, std::string_view fields) {
    return fmt::format(R"({{"file": "{}.prefab.json", "at": [{}, {}]{}{}}},)"
                       "\n",
                       name, at.x, at.y, fields.empty() ? "" : ", ", fields);
}

}  // namespace fox::test
