#pragma once

#include "game/level/level.hpp"
#include "game/sim/shots.hpp"
#include "view/asset_collector.hpp"
#include "view/drawing/painter.hpp"
#include "view/effects/event_effects.hpp"

namespace fox {

// An entity as one frame shows it, interpolated between the last two ticks.
struct EntityPose {
    const LevelObject& object;
    const Entity& entity;
    Vec2 centre;
    double angle_rad;
    double seconds;     // This is the time since the level began.
    double activity_s;  // This is the time since the entity's activity changed.
    const Terrain& terrain;
    Bounds visible;
    std::vector<Transform> parts;
    bool shows_absent = false;  // The editor sets this to draw entities whose activity is "absent".

    // These return transforms that turn with the entity, with the origin at its centre or the middle of its base.
    Transform centre_transform() const { return Transform::from_pose(centre, angle_rad); }
    Transform foot_transform() const {
        return centre_transform() * Transform::translation(up * (-object.spec.size.y / 2));
    }
};

// A shot as one frame shows it.
struct ShotPose {
    const Shot& shot;
    Vec2 at;
    double opacity;
    double interpolation;
};
using ShotArt = std::function<void(const Painter&, const ShotPose&)>;
using ShotArtByType = std::map<const ShotType*, ShotArt>;

// How one kind of entity looks and sounds.
struct KindArt {
    enum class Depth { far_behind, behind_ground, on_ground, in_front };
    using Draw = std::function<void(const Painter&, const EntityPose&)>;

    Draw draw;
    Depth depth = Depth::on_ground;
    bool casts_shadow = false;
    // These extra passes are optional. One draws tracks and ropes behind all entities, and the other draws over the
    // hero.
    Draw draw_behind;
    Draw draw_in_front;
    // If these are set, the clip plays where an entity is defeated or collected.
    const Rig* rig = nullptr;
    const Rig::Clip* exit_clip = nullptr;

    // These are for the events and the shots that the kind declares itself.
    EventEffects effects;
    ShotArtByType shots;
    std::string_view music;  // This plays while a boss of this kind is awake.
};

// Returns the result of the kind's art_for(), which is in view/kinds.
KindArt art_of(const EntityKind& kind, AssetCollector& assets);
// Returns the art of the shots that the hero and the enemies fire.
ShotArtByType common_shot_art(AssetCollector& assets);

}  // namespace fox
