#pragma once

#include "game/kinds/logic/character.hpp"
#include "game/kinds/logic/hint.hpp"
#include "game/kinds/logic/meddling_owl.hpp"
#include "view/entities/kind_art_helpers.hpp"

// The art of characters and hints. Their words are drawn by SpeechBubbles and SignTextRenderer.
namespace fox::kind_art {

KindArt art_for(KindTag<Character> kind, AssetCollector& assets);
KindArt art_for(KindTag<MeddlingOwl> kind, AssetCollector& assets);
KindArt art_for(KindTag<Hint> kind, AssetCollector& assets);

}  // namespace fox::kind_art
