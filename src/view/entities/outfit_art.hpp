#pragma once

#include "view/asset_collector.hpp"
#include "view/effects/speed_trail.hpp"

// The looks of the scarves and the trails in the shop. An unknown id gets the look that the fox starts with.
namespace fox {

const Rig& fox_in_scarf(std::string_view id, AssetCollector& assets);
// Returns the fox in each scarf, by its id, for a screen on which he can change it.
NameMap<const Rig*> fox_in_every_scarf(AssetCollector& assets);
// She wears nothing from the shop, so that the two can always be told apart.
const Rig& second_fox(AssetCollector& assets);

TrailLook trail_look(std::string_view id, AssetCollector& assets);

}  // namespace fox
