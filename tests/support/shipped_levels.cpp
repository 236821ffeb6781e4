#include "support/shipped_levels.hpp"

#include "formats/level/level_entries.hpp"
#include "formats/runs/inputs_file.hpp"
#include "game/sim/simulation.hpp"
#include "support/test_levels.hpp"

namespace fox::test {

std::vector<std::filesystem::path> levels_under(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(source_folder / "levels" / folder)) {
        // The files at the top are the campaign's manifest and map.
        if (entry.path().extension() == ".json" && !is_prefab_file(entry.path()) &&
            entry.path().filename() != "pack.json" && entry.path().parent_path() != source_folder / "levels")
            files.push_back(entry.path());
    }
    if (files.empty()) throw std::runtime_error("there is no level under " + folder.string());
    std::ranges::sort(files);
    return files;
}

std::vector<std::filesystem::path> levels_for_one() {
    std::vector<std::filesystem::path> files = levels_under("");
    std::erase_if(files, [](const auto& file) { return file.parent_path().filename() == "together"; });
    return files;
}

GameState end_of(const LevelBundle& bundle, const InputRecording& recording) {
    Simulation simulation(bundle.level, bundle.tuning, recording.spawn);
    for (InputPlayback playback(recording.spans); !playback.finished();) simulation.tick(playback.next());
    return simulation.state();
}

std::string name_of_case(const testing::TestParamInfo<std::filesystem::path>& info) {
    std::string name = (info.param.parent_path().filename() / info.param.stem()).string();
    std::ranges::replace_if(
        name, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '_');
    return name;
}

ShippedLevel load_shipped_level(const std::filesystem::path& level) {
    Diagnostics diagnostics;
    const auto bundle = load_bundle(level, source_folder / "assets", diagnostics);
    if (!bundle) throw std::runtime_error(diagnostics.report());
    const auto run = load_stored_run(level, bundle->level, bundle->tuning, diagnostics);
    if (!diagnostics.entries().empty()) throw std::runtime_error(diagnostics.report());
    if (!run) throw std::runtime_error(level.string() + " has no stored run");
    return {bundle, *run};
}

}  // namespace fox::test
