#pragma once

#include "tiled/notes.hpp"
#include "tiled/roles.hpp"

namespace fox::tiled {

// The names of layers or groups that the user has chosen.
struct LayerChoices {
    std::vector<std::string> solid;  // If there are any, nothing else is solid.
    std::vector<std::string> one_way;
};

// The cells or the objects of one layer that are the same thing for the same reason.
struct Batch {
    const Layer* layer;
    Verdict verdict;
    std::string label;  // The type or the name of objects that nothing was made of.
    std::vector<const Cell*> cells;
    std::vector<const Object*> objects;

    // For notes: `object "Coin" on layer "Items"`.
    Subject description(std::string_view cell_noun = "tile") const;
    Subject description(const Object& object) const { return {description().words, object.id}; }
};

// Gives every cell and object a role, by its own marks and its layer's. Throws a Refusal if a choice names no layer.
std::vector<Batch> sort_into_batches(const Map& map, const LayerChoices& choices);

}  // namespace fox::tiled
