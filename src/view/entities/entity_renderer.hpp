#pragma once

#include "game/sim/simulation.hpp"
#include "view/entities/kind_art.hpp"
#include "view/entities/link_renderer.hpp"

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
        const GameState* state = nullptr;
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
        double rise_before_m = 0;  // These two are the rise of a liquid's surface.
        double rise_m = 0;
        double busy_s = 0;
        GameEvent last_event;
        double event_s = 0;
    };
    struct ExitAnimation {
        const KindArt* art;
        EntityId entity;
        Vec2 centre;
        GameEvent event;
        double seconds = 0;
    };

    void record_motion(const Entity& entity, int tick);
    void record_event(const GameEvent& event);
    EntityPose pose_of(const Entity& entity, const FrameInfo& frame) const;

    const Level& level_;
    std::map<std::string_view, KindArt> art_by_kind_;
    ShotArtByType shot_art_;
    const Sprite& shadow_;
    LinkRenderer links_;
    std::map<EntityId, size_t> partner_groups_;
    std::map<EntityId, MotionHistory> histories_;
    std::vector<ExitAnimation> exit_animations_;
};

}  // namespace fox
