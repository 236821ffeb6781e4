#pragma once

#include "tiled/element.hpp"

namespace fox::tiled {

// The `count` tile numbers in a layer's or a chunk's data, row by row, with their flip bits. `format` is the element
// that names the encoding and the compression. Nothing is unpacked beyond the size that `count` allows.
std::vector<uint32_t> read_gids(const Element& data, const Element& format, size_t count);

}  // namespace fox::tiled
