#include "view/entities/outfit_art.hpp"

#include <algorithm>

#include "game/progress/shop.hpp"

namespace fox {
namespace {

ParticleBurst shed_particle(const Sprite& sprite, double scale, double gravity_mps2) {
    return {.sprite = &sprite,
            .speed_mps = 2.2,
            .seconds = 0.55,
            .start_scale = scale,
            .end_scale = 0.35 * scale,
            .gravity_mps2 = gravity_mps2,
            .spin_radps = 7,
            .offset_m = 0.2};
}

}  // namespace

const Rig& fox_in_scarf(std::string_view id, AssetCollector& assets) {
    const bool is_for_sale = std::ranges::any_of(shop_items, [&](const ShopItem& item) {
        return item.type == ShopItem::Type::scarf && item.id == id && item.price > 0;
    });
    return is_for_sale ? assets.with_sprites_of(assets.rig("fox"), assets.rig(id)) : assets.rig("fox");
}

NameMap<const Rig*> fox_in_every_scarf(AssetCollector& assets) {
    NameMap<const Rig*> foxes;
    for (const ShopItem& item : shop_items) {
        if (item.type == ShopItem::Type::scarf) foxes.emplace(item.id, &fox_in_scarf(item.id, assets));
    }
    return foxes;
}

const Rig& second_fox(AssetCollector& assets) {
    return assets.with_sprites_of(assets.rig("fox"), assets.rig("vixen"));
}

TrailLook trail_look(std::string_view id, AssetCollector& assets) {
    if (id == "trail_leaves")
        return {{Colour{0x4cb444}}, Colour{0xe8f890}, shed_particle(assets.sprite("outfits/leaf"), 1, 3)};
    if (id == "trail_frost")
        return {{Colour{0x58c4f8}}, Colour{0xffffff}, shed_particle(assets.sprite("outfits/snowflake"), 1, 2)};
    if (id == "trail_fire") {
        ParticleBurst flame = shed_particle(assets.sprite("outfits/flame"), 1.1, -9);
        flame.spin_radps = 0;
        return {{Colour{0xf04830}}, Colour{0xffe060}, flame};
    }
    if (id == "trail_stars")
        return {{Colour{0x4858e0}}, Colour{0xc0e8ff}, shed_particle(assets.sprite("outfits/star"), 1, 0)};
    if (id == "trail_rainbow")
        return {{Colour{0xf0444c}, Colour{0xff9a2e}, Colour{0xffe050}, Colour{0x5cc854}, Colour{0x38a8f0}},
                transparent,
                shed_particle(assets.sprite("outfits/glint"), 1, 0)};
    return {{Colour{0xffb43c}}};
}

}  // namespace fox
