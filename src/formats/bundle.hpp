#pragma once

#include <filesystem>
#include <memory>

#include "core/diagnostics.hpp"
#include "core/theme.hpp"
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

}  // namespace fox
