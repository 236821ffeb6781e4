#include "view/entities/entity_renderer.hpp"

#include "view/drawing/rig_pose.hpp"
#include "view/entities/switch_link_line.hpp"

namespace fox {
namespace {

// An entity that has just become loaded is drawn as if its activity began this long ago, unless it is a warning.
constexpr double long_ago_s = 100;
constexpr double longest_shadow_m = 4;

void collect_motions(const Entity& entity, std::vector<Motion>& motions) {
    motions.assign(1, entity.motion);
    motions[0].centre += entity.move_remainder;
    motions.insert(motions.end(), entity.parts.begin(), entity.parts.end());
}

}  // namespace

EntityRenderer::EntityRenderer(const Level& level, AssetCollector& assets)
    : level_(level), shot_art_(common_shot_art(assets)), shadow_(assets.sprite("effects/shadow")) {
    for (EntityId id = 0; id < std::ssize(level.objects); ++id) {
        const EntityKind& kind = *level.objects[id].kind;
        if (!art_by_kind_.contains(kind.name())) art_by_kind_[kind.name()] = art_of(kind, assets);
        if (level.objects[id].spec.is_boss) continue;
        for (const EntityId target : level.objects[id].targets) links_.emplace_back(id, target);
    }
    for (const auto& [name, art] : art_by_kind_) shot_art_.insert(art.shots.begin(), art.shots.end());
}

void EntityRenderer::reset() {
    histories_.clear();
    exit_animations_.clear();
}

void EntityRenderer::advance(const Simulation& simulation) {
    const GameState& state = simulation.state();
    for (const Entity& entity : state.loaded) {
        const std::string_view activity = level_.objects[entity.id].kind->activity(entity);
        const auto [entry, is_new] =
            histories_.try_emplace(entity.id, MotionHistory{{}, {}, activity, activity == "warn" ? 0 : long_ago_s, 0});
        MotionHistory& history = entry->second;
        std::swap(history.before, history.now);
        collect_motions(entity, history.now);
        if (is_new) history.before = history.now;
        history.activity_s = std::exchange(history.activity, activity) == activity ? history.activity_s + tick_s : 0;
        history.seen_tick = state.tick;
    }
    std::erase_if(histories_, [&](const auto& entry) { return entry.second.seen_tick != state.tick; });

    for (ExitAnimation& animation : exit_animations_) animation.seconds += tick_s;
    std::erase_if(exit_animations_,
                  [](const ExitAnimation& animation) { return animation.seconds > animation.art->exit_clip->seconds; });
    for (const GameEvent& event : simulation.events()) {
        if (event.type != events::defeated && event.type != events::collected && event.type != events::found_secret)
            continue;
        const LevelObject& object = level_.objects[event.entity];
        const KindArt& art = art_by_kind_.at(object.kind->name());
        const Transform place =
            Transform::translation(event.at - up * (object.spec.size.y / 2)) * Transform::scaling(event.direction.x, 1);
        if (art.exit_clip != nullptr) exit_animations_.push_back({&art, place, 0});
    }
}

EntityPose EntityRenderer::pose_of(const Entity& entity, const FrameInfo& frame) const {
    std::vector<Motion> motions;
    collect_motions(entity, motions);
    double activity_s = long_ago_s;
    if (const auto found = histories_.find(entity.id); found != histories_.end()) {
        const MotionHistory& history = found->second;
        for (size_t i = 0; i < motions.size(); ++i) {
            motions[i].centre = mix(history.before[i].centre, motions[i].centre, frame.interpolation);
            motions[i].angle_rad = mix(history.before[i].angle_rad, motions[i].angle_rad, frame.interpolation);
        }
        activity_s = history.activity_s + frame.interpolation * tick_s;
    }
    EntityPose pose{level_.objects[entity.id],
                    entity,
                    motions[0].centre,
                    motions[0].angle_rad,
                    frame.seconds,
                    activity_s,
                    level_.terrain,
                    frame.visible};
    for (const Motion& part : std::span(motions).subspan(1))
        pose.parts.push_back(Transform::from_pose(part.centre, part.angle_rad));
    pose.shows_absent = frame.shows_absent;
    return pose;
}

void EntityRenderer::draw(const Painter& painter, const FrameInfo& frame, KindArt::Depth depth) const {
    for (const Entity& entity : frame.entities) {
        const KindArt& art = art_by_kind_.at(level_.objects[entity.id].kind->name());
        if (depth == art.depth) art.draw(painter, pose_of(entity, frame));
        if (depth == KindArt::Depth::far_behind && art.draw_behind) art.draw_behind(painter, pose_of(entity, frame));
        if (depth == KindArt::Depth::in_front && art.draw_in_front) art.draw_in_front(painter, pose_of(entity, frame));
    }
    for (const auto& [art, place, seconds] : exit_animations_) {
        if (art->depth == depth)
            RigPose(*art->rig, *art->exit_clip, seconds + frame.interpolation * tick_s).draw(painter, place);
    }
}

// A line runs from each source (a switch, plate or enemy) to its targets. It turns from red to green when the source is
// on.
void EntityRenderer::draw_links(const Painter& painter, const GameState& state, const FrameInfo& frame) const {
    for (const auto& [source, target] : links_) {
        const LevelObject& target_object = level_.objects[target];
        const Entity* holder = state.find_loaded(source);
        const bool is_held = level_.objects[source].spec.walks;
        if (is_held && (holder == nullptr || state.is_on(source))) continue;
        const Vec2 from = is_held ? pose_of(*holder, frame).centre : level_.objects[source].centre();
        // The line ends on a part of the target that never moves: the end of a door's slot, or the start of a lift's
        // track.
        const Vec2 slot = up * (target_object.spec.travel.min.y < 0 ? -1 : 1) * (target_object.spec.size.y / 2 - 0.1);
        const Vec2 to = target_object.spec.body ? target_object.centre() + slot : target_object.at + up * 0.1;
        if (!Bounds::between(from, to).grown(1).overlaps(frame.visible)) continue;
        draw_link_line(painter, frame.visible, {from, to, state.is_on(source)}, frame.seconds);
    }
}

void EntityRenderer::draw_shadow(const Painter& painter, const PhysicsWorld& world, Vec2 foot, double width_m) const {
    const Vec2 from = foot + up * 0.1;
    const Vec2 drop = up * -longest_shadow_m;
    std::vector<const Collider*> near;
    world.colliders_in(Bounds::between(from, from + drop), near);
    std::optional<SweepHit> ground;
    for (const Collider* collider : near) {
        const auto hit = sweep_circle(collider->shape, from, drop, 0.001);
        const CollisionMode mode = collider->collision_mode;
        if (!hit || hit->fraction == 0 || mode == CollisionMode::shots_only || mode == CollisionMode::terrain_only)
            continue;
        if (!ground || hit->fraction < ground->fraction) ground = hit;
    }
    if (!ground || ground->normal.y < 0.5) return;
    draw_shadow_on(painter, from + drop * ground->fraction, ground->normal, width_m, 1 - ground->fraction);
}

void EntityRenderer::draw_shadow_on(const Painter& painter, Vec2 surface, Vec2 normal, double width_m,
                                    double closeness) const {
    painter.sprite(shadow_,
                   Transform::from_pose(surface - normal * 0.04, angle_of(turned_right(normal))) *
                       Transform::scaling(width_m * mix(0.5, 1.25, closeness), 1),
                   closeness);
}

void EntityRenderer::draw_shadows(const Painter& painter, const FrameInfo& frame, const PhysicsWorld& world) const {
    for (const Entity& entity : frame.entities) {
        const LevelObject& object = level_.objects[entity.id];
        if (!art_by_kind_.at(object.kind->name()).casts_shadow || entity.bodiless) continue;
        const Vec2 size = object.spec.size;
        draw_shadow(painter, world, pose_of(entity, frame).centre - up * (size.y / 2), size.x);
    }
}

void EntityRenderer::draw_shots(const Painter& painter, const GameState& state, const FrameInfo& frame) const {
    const Bounds area = frame.visible.grown(1);
    constexpr double fading_ticks = 8;
    for (const Shot& shot : state.shots) {
        if (!area.contains(shot.at)) continue;
        const Vec2 at = shot.at - shot.moved * (1 - frame.interpolation);
        shot_art_.at(shot.type)(painter, {shot, at, saturate(shot.ticks_left / fading_ticks), frame.interpolation});
    }
}

}  // namespace fox
