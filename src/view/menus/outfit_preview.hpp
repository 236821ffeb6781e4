#pragma once

#include "game/progress/shop.hpp"
#include "view/asset_collector.hpp"
#include "view/effects/speed_trail.hpp"

namespace fox {

// The shop's live picture of the fox. He runs on the spot to show his scarf, and rolls round himself to show his trail.
class OutfitPreview {
public:
    explicit OutfitPreview(AssetCollector& assets);

    // Returns a small picture that stands for an item in a list.
    const Sprite& sample_of(const ShopItem& item) const { return *samples_.at(&item); }
    void advance(double seconds);
    void cheer() { cheer_until_s_ = age_s_ + 1.4; }
    void draw(const Painter& painter, const Outfit& outfit, int gems, const GraphicsSettings& graphics) const;

private:
    NameMap<const Rig*> foxes_;
    const Rig::Clip &run_, &roll_, &cheer_;
    const Sprite &stage_, &gem_;
    // All of the trails are kept moving, so that each is whole as soon as it is chosen.
    NameMap<SpeedTrail> trails_;
    std::map<const ShopItem*, const Sprite*> samples_;
    double age_s_ = 0;
    double cheer_until_s_ = 0;
    int ticks_ = 0;
};

}  // namespace fox
