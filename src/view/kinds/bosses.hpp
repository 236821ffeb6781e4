#pragma once

#include "game/kinds/bosses/boar.hpp"
#include "game/kinds/bosses/boss_trigger.hpp"
#include "game/kinds/bosses/crab.hpp"
#include "game/kinds/bosses/owl.hpp"
#include "game/kinds/platforms/collapsing_block.hpp"
#include "view/entities/kind_art_helpers.hpp"

// The art of the bosses, and of the parts that their arenas use. Each boss is drawn by its rig, and has its own music.
namespace fox::kind_art {

KindArt boss_art(AssetCollector& assets, std::string_view rig_name, std::string_view music);

inline KindArt art_for(KindTag<Boar>, AssetCollector& assets) {
    return boss_art(assets, Boar::name, "boss");
}

inline KindArt art_for(KindTag<Crab>, AssetCollector& assets) {
    return boss_art(assets, Crab::name, "boss_caves");
}

inline KindArt art_for(KindTag<Owl>, AssetCollector& assets) {
    return boss_art(assets, Owl::name, "boss_peaks");
}

KindArt art_for(KindTag<BossTrigger> kind, AssetCollector& assets);
KindArt art_for(KindTag<CollapsingBlock> kind, AssetCollector& assets, const Level& level);

}  // namespace fox::kind_art
