#pragma once

#include "game/level/level.hpp"
#include "game/sim/game_state.hpp"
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
    const Level& level;
    const Terrain& terrain;
    Bounds visible;
    std::vector<Transform> parts;
    bool shows_absent = false;         // The editor sets this to draw entities whose activity is "absent".
    const GameState* state = nullptr;  // A thumbnail has none.
    double surface_rise_m = 0;
    double busy_s = 0;         // This is the total time for which its activity has been other than "idle".
    GameEvent last_event;      // This is the last event that named the entity.
    double event_s = 0;        // This is the time since then.
    size_t partner_group = 0;  // Portals that lead to each other share this number.

    bool is_thumbnail() const { return state == nullptr; }
    // Returns a value that rises quickly to 1 and falls back to 0 in the time after an event of this type.
    double pulse(EventType type, double length_s) const {
        return last_event.type == type && event_s < length_s ? std::sin(pi * std::sqrt(event_s / length_s)) : 0;
    }

    // These return transforms that turn with the entity, with the origin at its centre or the middle of its base.
    Transform centre_transform() const { return Transform::from_pose(centre, angle_rad); }
    Transform foot_transform() const {
        return centre_transform() * Transform::translation(up * (-object.spec.size.y / 2));
    }
};

// What one frame shows of an entity that has just been removed.
struct ExitPose {
    const LevelObject& object;
    Vec2 centre;
    GameEvent event;  // This is the event that removed it.
    double seconds;
    double progress;  // This goes from 0 to 1.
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
    // Where the line from a source ends. `track` is the end of a door's slot, the start of a lift's track, or the foot.
    enum class LinkSocket { track, centre, top };
    using Draw = std::function<void(const Painter&, const EntityPose&)>;
    // An animation that plays where an entity was removed.
    struct Exit {
        std::optional<EventType> event;  // With none, it follows a defeat or a collection.
        double seconds = 0;
        std::function<void(const Painter&, const ExitPose&)> draw;
    };

    static bool always(const LevelObject& /*object*/) { return true; }

    Draw draw;
    Depth depth = Depth::on_ground;
    bool casts_shadow = false;
    // These extra passes are optional. One draws tracks and ropes behind all entities, and the other draws over the
    // hero.
    Draw draw_behind;
    Draw draw_in_front;
    bool is_under_others = false;  // It is drawn before the other entities of its depth.
    Exit exit;
    LinkSocket link_socket = LinkSocket::track;
    // What some objects set off is a surprise, so no line leads from them.
    bool (*hides_its_links)(const LevelObject&) = [](const LevelObject&) { return false; };
    bool vanishes_when_activated = false;  // No line is left leading to the place where it was.

    // These are for the events and the shots that the kind declares itself.
    EventEffects effects;
    ShotArtByType shots;
    std::string_view music;  // This plays while a boss of this kind is awake.
};

// Returns the result of the kind's art_for(), which is in view/kinds. That may take the level too, so as to load only
// what the level's objects need.
KindArt art_of(const EntityKind& kind, const Level& level, AssetCollector& assets);
// Returns the art of the shots that the hero and the enemies fire.
ShotArtByType common_shot_art(AssetCollector& assets);

}  // namespace fox
