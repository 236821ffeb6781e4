#pragma once

#include "tiled/map.hpp"

// How a thing takes over the class and the properties of its template, its tile or its group.
namespace fox::tiled {

// Inheriting copies marks, so a small file can ask for a great many copies.
inline constexpr size_t most_copied_bytes = 200'000'000;

size_t bytes_in(const Marks& marks);

// The inherited properties that are not replaced by one of the same name.
std::vector<Property> not_overridden(std::vector<Property> inherited, const std::vector<Property>& own);

// A thing's own marks, and the inherited ones where it says nothing.
Marks inheriting(Marks own, const Marks& inherited);

// As Tiled shows them: a tile object has the class and the properties of its tile, unless it sets its own.
Marks marks_with_tile(const Object& object);

}  // namespace fox::tiled
