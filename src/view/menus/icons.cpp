#include "view/menus/icons.hpp"

namespace fox {

Icons::Icons(AssetCollector& assets)
    : sprites_{{Icon::clock, &assets.sprite("hud/clock")},
               {Icon::gem, &assets.sprite("hud/gem")},
               {Icon::leaf, &assets.sprite("hud/leaf")},
               {Icon::no_leaf, &assets.sprite("hud/leaf_empty")},
               {Icon::deaths, &assets.sprite("hud/fox_dizzy")},
               {Icon::assist, &assets.sprite("menu/assist")},
               {Icon::ghost, &assets.sprite("menu/ghost")},
               {Icon::lock, &assets.sprite("menu/lock")},
               {Icon::gold, &assets.sprite("menu/medal_gold")},
               {Icon::silver, &assets.sprite("menu/medal_silver")},
               {Icon::bronze, &assets.sprite("menu/medal_bronze")},
               {Icon::record, &assets.sprite("menu/record")},
               {Icon::secret_exit, &assets.sprite("menu/secret_exit")},
               {Icon::hidden_exit, &assets.sprite("menu/hidden_exit")},
               {Icon::cub, &assets.sprite("menu/cub")},
               {Icon::tick, &assets.sprite("menu/tick")}} {}

}  // namespace fox
