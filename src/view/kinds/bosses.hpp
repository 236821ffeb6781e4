#pragma once

#include "game/kinds/bosses/boar.hpp"
#include "game/kinds/bosses/crab.hpp"
#include "game/kinds/bosses/owl.hpp"
#include "view/entities/kind_art_helpers.hpp"

// The art of the bosses. Each is drawn by its rig, and has its own music.
namespace fox::kind_art {

inline KindArt art_for(KindTag<Boar>, AssetCollector& assets) {
    KindArt art = rig_art(assets, Boar::name);
    art.music = "boss";
    return art;
}

inline KindArt art_for(KindTag<Crab>, AssetCollector& assets) {
    KindArt art = rig_art(assets, Crab::name);
    art.music = "boss_caves";
    return art;
}

inline KindArt art_for(KindTag<Owl>, AssetCollector& assets) {
    KindArt art = rig_art(assets, Owl::name);
    art.music = "boss_peaks";
    return art;
}

}  // namespace fox::kind_art
