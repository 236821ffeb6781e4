#pragma once

#include <filesystem>
#include <memory>

#include "core/art/art_library.hpp"
#include "core/diagnostics.hpp"
#include "formats/json/json_document.hpp"
#include "game/level/level.hpp"
#include "game/sim/tuning.hpp"

namespace fox {

// A level together with everything that is needed to play and draw it.
struct LevelBundle {
    Tuning tuning;
    ArtLibrary art;
    Level level;
    // The files to watch for changes: the level, the tuning, the theme and all of `own_files`.
    std::vector<std::filesystem::path> files;
    // The files that the level brings with it, such as pictures, music and prefabs. A pack's export writes these.
    std::vector<std::filesystem::path> own_files;
};

// The bundle is on the heap because simulations and renderers point into it. Returns null after an error.
std::shared_ptr<const LevelBundle> load_bundle(const std::filesystem::path& level_file,
                                               const std::filesystem::path& assets, Diagnostics& diagnostics);

// Works like load_bundle(), for a document that need not have been saved yet.
std::shared_ptr<const LevelBundle> read_bundle(const JsonDocument& document, const std::filesystem::path& assets,
                                               Diagnostics& diagnostics);

std::optional<Tuning> load_tuning(const std::filesystem::path& assets, Diagnostics& diagnostics);

std::optional<Tuning> read_tuning(const JsonDocument& document, Diagnostics& diagnostics);

}  // namespace fox
