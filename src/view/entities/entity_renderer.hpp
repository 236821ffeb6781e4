#pragma once

#include "game/sim/simulation.hpp"
#include "view/entities/kind_art.hpp"

namespace fox {

// Draws the entities and the shots. It remembers where each entity was a tick ago, to interpolate its motion.
class EntityRenderer {
public:
    EntityRenderer(const Level& level, AssetCollector& assets);

    // Returns the art of each kind in the level, by the kind's name.
    const std::map<std::string_view, KindArt>& art_by_kind() const { return art_by_kind_; }

    // Forgets earlier positions, so that nothing seems to slide after a respawn or a restore.
    void reset();
    void advance(const Simulation& simulation);

    // What the drawing functions need to know about one frame.
    struct FrameInfo {
        std::span<const Entity> entities;
        double interpolation;
        double seconds;
        Bounds visible;
        bool shows_absent = false;  // The editor sets this to show absent entities, such as a boss's later phases.
    };
    void draw(const Painter& painter, const FrameInfo& frame, KindArt::Depth depth) const;
    void draw_links(const Painter& painter, const GameState& state, const FrameInfo& frame) const;
    void draw_shadows(const Painter& painter, const FrameInfo& frame, const PhysicsWorld& world) const;
    void draw_shadow(const Painter& painter, const PhysicsWorld& world, Vec2 foot, double width_m) const;
    // `closeness` is 1 for a thing that touches the surface, and less for one that is further from it.
    void draw_shadow_on(const Painter& painter, Vec2 surface, Vec2 normal, double width_m, double closeness) const;
    void draw_shots(const Painter& painter, const GameState& state, const FrameInfo& frame) const;

private:
    // An active entity's motion in the last two ticks, and how long its activity has lasted.
    struct MotionHistory {
        std::vector<Motion> before;  // The entity comes first, and then its parts.
        std::vector<Motion> now;
        std::string_view activity;
        double activity_s;
        int seen_tick;
    };
    // The clip that plays where an entity was defeated or collected.
    struct ExitAnimation {
        const KindArt* art;
        Transform place;
        double seconds;
    };

    EntityPose pose_of(const Entity& entity, const FrameInfo& frame) const;

    const Level& level_;
    std::map<std::string_view, KindArt> art_by_kind_;
    ShotArtByType shot_art_;
    const Sprite& shadow_;
    std::vector<std::pair<EntityId, EntityId>> links_;  // Each pair is a source and its target.
    std::map<EntityId, MotionHistory> histories_;
    std::vector<ExitAnimation> exit_animations_;
};

}  // namespace fox
