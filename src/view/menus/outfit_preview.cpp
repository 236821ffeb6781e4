#include "view/menus/outfit_preview.hpp"

#include <algorithm>

#include "core/ticks.hpp"
#include "view/drawing/rig_pose.hpp"
#include "view/entities/outfit_art.hpp"

namespace fox {
namespace {

constexpr double lap_s = 1.25;
constexpr double lap_radius_m = 2.35;
constexpr Vec2 lap_centre{0, -0.55};

Vec2 place_on_lap(double seconds) {
    return lap_centre + direction(2 * pi * seconds / lap_s) * lap_radius_m;
}

template <class Value>
const Value& chosen_or_first(const NameMap<Value>& values, std::string_view id) {
    const auto found = values.find(id);
    return (found == values.end() ? values.begin() : found)->second;
}

}  // namespace

OutfitPreview::OutfitPreview(AssetCollector& assets)
    : foxes_(fox_in_every_scarf(assets)),
      run_(assets.clip(*foxes_.at(""), "run")),
      roll_(assets.clip(*foxes_.at(""), "roll")),
      cheer_(assets.clip(*foxes_.at(""), "cheer")),
      stage_(assets.sprite("outfits/stage")),
      gem_(assets.sprite("hud/gem")) {
    for (const ShopItem& item : shop_items) {
        const Sprite*& sample = samples_[&item] = &assets.sprite("outfits/ribbon");
        if (item.type == ShopItem::Type::trail) {
            const TrailLook look = trail_look(item.id, assets);
            if (look.particle) sample = look.particle->sprite;
            trails_.emplace(item.id, SpeedTrail(look));
            continue;
        }
        const std::vector<Rig::Part>& parts = foxes_.find(item.id)->second->parts;
        const auto end = std::ranges::find(parts, "scarf_end", &Rig::Part::name);
        if (end != parts.end() && end->sprite != nullptr) sample = end->sprite;
    }
}

void OutfitPreview::advance(double seconds) {
    for (age_s_ += seconds; ticks_ * tick_s < age_s_; ++ticks_) {
        for (auto& [id, trail] : trails_)
            trail.advance(place_on_lap(ticks_ * tick_s), 2 * pi * lap_radius_m / lap_s, 1);
    }
}

void OutfitPreview::draw(const Painter& painter, const Outfit& outfit, int gems,
                         const GraphicsSettings& graphics) const {
    painter.sprite(stage_, lap_centre);
    const Rig& fox = *chosen_or_first(foxes_, outfit.scarf);
    const bool cheers = age_s_ < cheer_until_s_;
    RigPose(fox, cheers ? cheer_ : run_, cheers ? age_s_ : 0.6 * age_s_)
        .draw(painter, Transform::translation(lap_centre + Vec2{0.15, -1.45}) * Transform::scaling(1.9));
    chosen_or_first(trails_, outfit.trail).draw(painter, 1, graphics);
    const double ticked_s = (ticks_ - 1) * tick_s;
    RigPose(fox, roll_, std::fmod(2 * age_s_, 1) * roll_.seconds)
        .draw(painter, Transform::translation(place_on_lap(ticked_s) - up * 0.45));
    painter.sprite(gem_, Vec2{-0.75, 3.55}, 1.3);
    painter.text({std::to_string(gems), {-0.15, 3.55}, 0.7, {0, 0.5}, palette::ink});
}

}  // namespace fox
