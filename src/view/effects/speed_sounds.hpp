#pragma once

#include "core/sound_list.hpp"
#include "view/asset_collector.hpp"
#include "view/watched_hero.hpp"

namespace fox {

// Chooses the looping sounds that follow the hero's speed: rolling, rushing air and winding up.
class SpeedSounds {
public:
    explicit SpeedSounds(AssetCollector& assets);

    // Returns the loops that should be playing. It depends on the state alone, so a loop cannot be left on.
    SoundList loops(const WatchedHero& watched) const;

private:
    std::string_view roll_;
    std::string_view air_;
    std::string_view wind_up_;
};

}  // namespace fox
