#pragma once

#include <memory>

#include "core/art/art_library.hpp"
#include "formats/pack/open_pack.hpp"

namespace fox {

// A pack's map, and the art that its pages point into.
struct PackMap {
    ArtLibrary art;
    WorldMapPages pages;  // Each world of the manifest has a page.
    std::vector<std::filesystem::path> own_files;
};

// The pack must name a map. Returns null after an error.
std::unique_ptr<PackMap> load_pack_map(const OpenPack& pack, const std::filesystem::path& assets,
                                       Diagnostics& diagnostics);

}  // namespace fox
