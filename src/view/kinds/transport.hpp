#pragma once

#include "game/kinds/machines/balloon.hpp"
#include "game/kinds/machines/barrel.hpp"
#include "game/kinds/machines/conveyor.hpp"
#include "game/kinds/machines/portal.hpp"
#include "game/kinds/machines/spawner.hpp"
#include "view/entities/kind_art_helpers.hpp"

// The art of the machines that make, carry, lift or send things.
namespace fox::kind_art {

KindArt art_for(KindTag<Spawner> kind, AssetCollector& assets);
KindArt art_for(KindTag<Portal> kind, AssetCollector& assets);
KindArt art_for(KindTag<Conveyor> kind, AssetCollector& assets);
KindArt art_for(KindTag<Barrel> kind, AssetCollector& assets);
KindArt art_for(KindTag<Balloon> kind, AssetCollector& assets);

}  // namespace fox::kind_art
