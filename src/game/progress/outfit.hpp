#pragma once

#include <string>

namespace fox {

// What the fox wears, as the ids of things in the shop. An empty id stands for what he starts with.
struct Outfit {
    std::string scarf;
    std::string trail;

    friend bool operator==(const Outfit&, const Outfit&) = default;
};

}  // namespace fox
