#pragma once

#include <stdexcept>

#include "core/diagnostics.hpp"

namespace fox::tiled {

// A program writes maps, so the first mistake is the only one worth telling: it ends the import. import_map() turns
// it into a diagnostic.
struct Refusal : std::runtime_error {
    Refusal(Place where, const std::string& why) : std::runtime_error(why), place(std::move(where)) {}
    // For a cause that lies in the map as a whole.
    explicit Refusal(const std::string& why) : std::runtime_error(why) {}

    Place place;
};

}  // namespace fox::tiled
