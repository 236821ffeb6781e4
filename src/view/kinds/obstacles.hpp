#pragma once

#include "game/kinds/machines/weak_wall.hpp"
#include "game/kinds/machines/wrecking_ball.hpp"
#include "game/kinds/platforms/wheel.hpp"
#include "view/entities/kind_art_helpers.hpp"

// The art of the large obstacles, which are put together from pieces to suit their size.
namespace fox::kind_art {

KindArt art_for(KindTag<Wheel> kind, AssetCollector& assets);
KindArt art_for(KindTag<WreckingBall> kind, AssetCollector& assets);
KindArt art_for(KindTag<WeakWall> kind, AssetCollector& assets);

}  // namespace fox::kind_art
