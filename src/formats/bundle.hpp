#pragma once

#include <filesystem>
#include <memory>

#include "core/art.hpp"
#include "core/diagnostics.hpp"
#include "formats/document.hpp"
#include "game/level.hpp"

namespace fox {

// A level with all that it takes to play and to draw it.
struct Bundle {
    Tuning tuning;
    Art art;
    Level level;
    // The level's file and the others that are worth watching for a change.
    std::vector<std::filesystem::path> files;
};

// On the heap, because simulations and views point into it. Nothing after an error.
std::shared_ptr<const Bundle> load_bundle(const std::filesystem::path& level_file, const std::filesystem::path& assets,
                                          Diagnostics& diagnostics);

// The same for text that need not be in its file yet.
std::shared_ptr<const Bundle> read_bundle(const Document& document, const std::filesystem::path& assets,
                                          Diagnostics& diagnostics);

std::optional<Tuning> load_tuning(const std::filesystem::path& assets, Diagnostics& diagnostics);

}  // namespace fox
