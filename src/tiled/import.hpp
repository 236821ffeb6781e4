#pragma once

#include "game/tuning.hpp"
#include "tiled/batches.hpp"
#include "tiled/map_files.hpp"

namespace fox::tiled {

struct Choices {
    std::optional<double> metres_per_px;
    LayerChoices layers;
    std::string theme = "meadow";
};

struct Import {
    std::string level;  // In the canonical layout, and free of errors.
    std::string notes;  // Every guess, and all that was left out.
};

// Nothing after an error, which names the cause.
std::optional<Import> import_map(const std::filesystem::path& file, MapFiles& files, const Choices& choices,
                                 const Tuning& tuning, Diagnostics& diagnostics);

}  // namespace fox::tiled
