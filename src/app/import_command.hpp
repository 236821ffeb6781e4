#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/data_folder.hpp"
#include "core/diagnostics.hpp"

namespace fox {

struct ImportOptions {
    std::string map;
    std::string output;
    std::optional<double> metres_per_px;
    std::vector<std::string> solid_layers;
    std::vector<std::string> one_way_layers;
    std::string theme = "meadow";
    bool force = false;
};

// In a build without the Tiled import, it says so and fails.
bool import_level(const ImportOptions& options, const DataFolder& data, Diagnostics& diagnostics);

}  // namespace fox
