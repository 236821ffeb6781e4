#pragma once

#include "game/kinds/fluids/lava.hpp"
#include "game/kinds/fluids/water.hpp"
#include "game/kinds/fluids/wind.hpp"
#include "view/entities/kind_art_helpers.hpp"

// The art of water, lava and wind.
namespace fox::kind_art {

KindArt art_for(KindTag<Water> kind, AssetCollector& assets);
KindArt art_for(KindTag<Lava> kind, AssetCollector& assets);
KindArt art_for(KindTag<Wind> kind, AssetCollector& assets, const Level& level);

}  // namespace fox::kind_art
