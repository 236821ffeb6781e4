#pragma once

#include "view/drawing/rig_pose.hpp"
#include "view/entities/kind_art.hpp"

// Helpers that the art of several kinds shares.
namespace fox::kind_art {

inline constexpr Colour rope_colour{0xf0d9a4};
inline constexpr Colour iron_colour{0x8f97b4};

// An empty type that selects the overload of art_for() for one kind.
template <class K>
struct KindTag {};

// Returns art that draws the rig of that name, playing the clip that is named after the entity's activity.
KindArt rig_art(AssetCollector& assets, std::string_view name, KindArt::Depth depth = KindArt::Depth::on_ground);
void draw_rig(const Rig& rig, const Painter& painter, const EntityPose& pose);

// A kind with no overload of its own in view/kinds is drawn by the rig of its name.
template <class K>
KindArt art_for(KindTag<K>, AssetCollector& assets) {
    return rig_art(assets, K::name);
}

// The rigs of a kind's looks, other than its first. Each is named with the prefix and the look, and only those that the
// level uses are loaded.
template <class K>
class LookRigs {
public:
    LookRigs(AssetCollector& assets, const Level& level, const std::string& prefix) {
        for (const LevelObject& object : level.objects) {
            if (object.kind->name() != K::name) continue;
            if (const size_t look = look_of(object); look > 0 && rigs_.at(look) == nullptr)
                rigs_.at(look) = &assets.rig(prefix + std::string(K::looks.at(look)));
        }
    }

    // Returns null for the first look.
    const Rig* of(const LevelObject& object) const { return rigs_.at(look_of(object)); }

private:
    static size_t look_of(const LevelObject& object) { return static_cast<size_t>(object.config_of<K>().look); }

    std::array<const Rig*, K::looks.size()> rigs_{};
};

// Draws a rig that is 4 m wide, with its origin at the middle of the entity's top, scaled to the entity's width.
void draw_slab_rig(const Rig& rig, const Painter& painter, const EntityPose& pose, std::string_view clip,
                   double seconds);

// Draws a repeating sprite between two end caps, centred on the painter's origin.
void draw_beam(const Painter& painter, const Sprite& middle, const Sprite& right_end, Vec2 size);
void draw_rope(const Painter& painter, const Polyline& points, Colour colour = rope_colour, double width_m = 0.05);
// Draws a row of metre-wide sprites, stretched so that a whole number of them fills the width.
void draw_row(const Painter& painter, const Sprite& sprite, double width_m, double opacity = 1);

}  // namespace fox::kind_art
