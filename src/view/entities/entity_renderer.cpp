#include "view/entities/entity_renderer.hpp"

namespace fox {
namespace {

// An entity that has just become loaded is drawn as if its activity began this long ago, unless it is a warning.
constexpr double long_ago_s = 100;
constexpr double longest_shadow_m = 4;
// Nothing travels this far in a tick, so an entity that does has been put in a new place.
constexpr double longest_step_m = 0.8;

void collect_motions(const Entity& entity, std::vector<Motion>& motions) {
    motions.assign(1, entity.motion);
    motions[0].centre += entity.move_remainder;
    motions.insert(motions.end(), entity.parts.begin(), entity.parts.end());
}

std::map<std::string_view, KindArt> art_of_kinds_in(const Level& level, AssetCollector& assets) {
    std::map<std::string_view, KindArt> art;
    for (const LevelObject& object : level.objects) {
        if (!art.contains(object.kind->name())) art[object.kind->name()] = art_of(*object.kind, level, assets);
    }
    return art;
}

// Numbers the groups of portals that lead to each other, in the order of the level.
std::map<EntityId, size_t> partner_groups_in(const Level& level) {
    std::map<EntityId, size_t> groups;
    size_t count = 0;
    for (EntityId first = 0; first < std::ssize(level.objects); ++first) {
        if (level.objects[first].partner == no_entity || level.objects[first].spec.moves_with_partner) continue;
        std::vector<EntityId> chain;
        EntityId id = first;
        for (; id != no_entity && groups.emplace(id, count).second; id = level.objects[id].partner) chain.push_back(id);
        // A chain that runs into an earlier group joins it.
        const size_t group = id == no_entity ? count : groups.at(id);
        for (const EntityId member : chain) groups[member] = group;
        if (group == count) ++count;
    }
    return groups;
}

}  // namespace

EntityRenderer::EntityRenderer(const Level& level, AssetCollector& assets)
    : level_(level),
      art_by_kind_(art_of_kinds_in(level, assets)),
      shot_art_(common_shot_art(assets)),
      shadow_(assets.sprite("effects/shadow")),
      links_(level, art_by_kind_, assets),
      partner_groups_(partner_groups_in(level)) {
    for (const auto& [name, art] : art_by_kind_) shot_art_.insert(art.shots.begin(), art.shots.end());
}

void EntityRenderer::reset() {
    histories_.clear();
    exit_animations_.clear();
}

void EntityRenderer::record_motion(const Entity& entity, int tick) {
    const std::string_view activity = level_.objects[entity.id].kind->activity(entity);
    const auto [entry, is_new] =
        histories_.try_emplace(entity.id, MotionHistory{{}, {}, activity, activity == "warn" ? 0 : long_ago_s, 0});
    MotionHistory& history = entry->second;
    std::swap(history.before, history.now);
    collect_motions(entity, history.now);
    if (is_new || distance(history.before[0].centre, history.now[0].centre) > longest_step_m)
        history.before = history.now;
    history.rise_before_m = is_new ? entity.surface_rise_m : history.rise_m;
    history.rise_m = entity.surface_rise_m;
    // A rewind runs a belt backwards.
    if (history.activity != "idle" && !is_new) history.busy_s += (tick - history.seen_tick) * tick_s;
    history.activity_s = std::exchange(history.activity, activity) == activity ? history.activity_s + tick_s : 0;
    history.event_s += tick_s;
    history.seen_tick = tick;
}

void EntityRenderer::record_event(const GameEvent& event) {
    if (event.entity == no_entity) return;
    const LevelObject& object = level_.objects[event.entity];
    Vec2 centre = object.centre();
    if (const auto found = histories_.find(event.entity); found != histories_.end()) {
        found->second.last_event = event;
        found->second.event_s = 0;
        centre = found->second.now[0].centre;
    }
    const KindArt& art = art_by_kind_.at(object.kind->name());
    const bool is_usual_exit =
        event.type == events::defeated || event.type == events::collected || event.type == events::found_secret;
    if (art.exit.draw && (art.exit.event ? event.type == *art.exit.event : is_usual_exit))
        exit_animations_.push_back({&art, event.entity, centre, event});
}

void EntityRenderer::advance(const Simulation& simulation) {
    const GameState& state = simulation.state();
    for (const Entity& entity : state.loaded) record_motion(entity, state.tick);
    for (ExitAnimation& animation : exit_animations_) animation.seconds += tick_s;
    std::erase_if(exit_animations_,
                  [](const ExitAnimation& animation) { return animation.seconds > animation.art->exit.seconds; });
    for (const GameEvent& event : simulation.events()) record_event(event);
    std::erase_if(histories_, [&](const auto& entry) { return entry.second.seen_tick != state.tick; });
}

EntityPose EntityRenderer::pose_of(const Entity& entity, const FrameInfo& frame) const {
    std::vector<Motion> motions;
    collect_motions(entity, motions);
    EntityPose pose{.object = level_.objects[entity.id],
                    .entity = entity,
                    .angle_rad = 0,
                    .seconds = frame.seconds,
                    .activity_s = long_ago_s,
                    .level = level_,
                    .terrain = level_.terrain,
                    .visible = frame.visible,
                    .shows_absent = frame.shows_absent,
                    .state = frame.state,
                    .surface_rise_m = entity.surface_rise_m};
    if (const auto found = histories_.find(entity.id); found != histories_.end()) {
        const MotionHistory& history = found->second;
        for (size_t i = 0; i < motions.size(); ++i) {
            motions[i].centre = mix(history.before[i].centre, motions[i].centre, frame.interpolation);
            motions[i].angle_rad = mix(history.before[i].angle_rad, motions[i].angle_rad, frame.interpolation);
        }
        const double ahead_s = frame.interpolation * tick_s;
        pose.activity_s = history.activity_s + ahead_s;
        pose.surface_rise_m = mix(history.rise_before_m, entity.surface_rise_m, frame.interpolation);
        pose.busy_s = history.busy_s + (history.activity == "idle" ? 0 : ahead_s);
        pose.last_event = history.last_event;
        pose.event_s = history.event_s + ahead_s;
    }
    pose.centre = motions[0].centre;
    pose.angle_rad = motions[0].angle_rad;
    for (const Motion& part : std::span(motions).subspan(1))
        pose.parts.push_back(Transform::from_pose(part.centre, part.angle_rad));
    if (const auto group = partner_groups_.find(entity.id); group != partner_groups_.end())
        pose.partner_group = group->second;
    return pose;
}

void EntityRenderer::draw(const Painter& painter, const FrameInfo& frame, KindArt::Depth depth) const {
    for (const Entity& entity : frame.entities) {
        const KindArt& art = art_by_kind_.at(level_.objects[entity.id].kind->name());
        if (depth == art.depth && art.is_under_others) art.draw(painter, pose_of(entity, frame));
        if (depth == KindArt::Depth::far_behind && art.draw_behind) art.draw_behind(painter, pose_of(entity, frame));
        if (depth == KindArt::Depth::in_front && art.draw_in_front) art.draw_in_front(painter, pose_of(entity, frame));
    }
    for (const Entity& entity : frame.entities) {
        const KindArt& art = art_by_kind_.at(level_.objects[entity.id].kind->name());
        if (depth == art.depth && !art.is_under_others) art.draw(painter, pose_of(entity, frame));
    }
    for (const auto& [art, entity, centre, event, age_s] : exit_animations_) {
        const double seconds = age_s + frame.interpolation * tick_s;
        if (art->depth == depth)
            art->exit.draw(painter, {level_.objects[entity], centre, event, seconds, seconds / art->exit.seconds});
    }
}

void EntityRenderer::draw_links(const Painter& painter, const GameState& state, const FrameInfo& frame) const {
    links_.draw(painter, state, frame.visible, frame.seconds,
                [&](const Entity& entity) { return pose_of(entity, frame).centre; });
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
