#pragma once

#include "formats/bundle.hpp"
#include "game/recording.hpp"

namespace fox::test {

// A level of `levels/`, and the winning run that is stored beside it.
struct Shipped {
    std::shared_ptr<const Bundle> bundle;
    Recording run;
};

// In the order of their paths. Throws if there are none.
std::vector<std::filesystem::path> levels_under(const std::filesystem::path& folder);

// Throws the readers' messages if there are any, warnings included.
Shipped shipped(std::filesystem::path level);

}  // namespace fox::test
