#include "view/cast.hpp"

#include "view/cord.hpp"
#include "view/pose.hpp"

namespace fox {
namespace {

// What is first seen has been doing what it does for a long while, unless that is a warning.
constexpr double long_ago_s = 100;
constexpr double longest_shadow_m = 4;

void note_motions(const Thing& thing, std::vector<Motion>& motions) {
    motions.assign(1, thing.motion);
    motions[0].centre += thing.carry;
    motions.insert(motions.end(), thing.parts.begin(), thing.parts.end());
}

}  // namespace

Cast::Cast(const Level& level, ArtPicker& art)
    : level_(level),
      shadow_(art.sprite("effects/shadow")),
      pellet_(art.sprite("things/pellet")),
      acorn_(art.sprite("things/acorn")),
      cannon_shot_(art.sprite("machines/cannon_shot")),
      glow_(art.sprite("effects/glow")),
      seed_(art.sprite("enemies/seed")),
      dart_(art.sprite("enemies/dart")) {
    for (ThingId id = 0; id < std::ssize(level.objects); ++id) {
        const Kind& kind = *level.objects[id].kind;
        if (!looks_.contains(kind.name())) looks_[kind.name()] = look_of(kind, art);
        if (level.objects[id].blueprint.is_boss) continue;
        for (const ThingId target : level.objects[id].targets) links_.emplace_back(id, target);
    }
}

void Cast::cut() {
    tracks_.clear();
    farewells_.clear();
}

void Cast::advance(const Simulation& simulation) {
    const State& state = simulation.state();
    for (const Thing& thing : state.live) {
        const std::string_view activity = level_.objects[thing.id].kind->activity(thing);
        const auto [entry, is_new] =
            tracks_.try_emplace(thing.id, Track{{}, {}, activity, activity == "warn" ? 0 : long_ago_s, 0});
        Track& track = entry->second;
        std::swap(track.before, track.now);
        note_motions(thing, track.now);
        if (is_new) track.before = track.now;
        track.activity_s = std::exchange(track.activity, activity) == activity ? track.activity_s + tick_s : 0;
        track.seen_tick = state.tick;
    }
    std::erase_if(tracks_, [&](const auto& entry) { return entry.second.seen_tick != state.tick; });

    for (Farewell& farewell : farewells_) farewell.seconds += tick_s;
    std::erase_if(farewells_, [](const Farewell& f) { return f.seconds > f.look->farewell->seconds; });
    for (const Event& event : simulation.events()) {
        using enum Event::Type;
        if (event.type != defeated && event.type != collected && event.type != found_secret) continue;
        const Placement& placement = level_.objects[event.thing];
        const Look& look = looks_.at(placement.kind->name());
        const Transform place = Transform::moving(event.at - up * (placement.blueprint.size.y / 2)) *
                                Transform::scaling(event.direction.x, 1);
        if (look.farewell != nullptr) farewells_.push_back({&look, place, 0});
    }
}

Posed Cast::posed(const Thing& thing, const Moment& moment) const {
    std::vector<Motion> motions;
    note_motions(thing, motions);
    double activity_s = long_ago_s;
    if (const auto found = tracks_.find(thing.id); found != tracks_.end()) {
        const Track& track = found->second;
        for (size_t i = 0; i < motions.size(); ++i) {
            motions[i].centre = mix(track.before[i].centre, motions[i].centre, moment.between);
            motions[i].angle_rad = mix(track.before[i].angle_rad, motions[i].angle_rad, moment.between);
        }
        activity_s = track.activity_s + moment.between * tick_s;
    }
    Posed posed{level_.objects[thing.id], thing,      motions[0].centre, motions[0].angle_rad,
                moment.seconds,           activity_s, level_.terrain,    moment.visible};
    for (const Motion& part : std::span(motions).subspan(1))
        posed.parts.push_back(Transform::placing(part.centre, part.angle_rad));
    posed.shows_the_absent = moment.shows_the_absent;
    return posed;
}

void Cast::draw(const Painter& painter, const Moment& moment, Look::Depth depth) const {
    for (const Thing& thing : moment.things) {
        const Look& look = looks_.at(level_.objects[thing.id].kind->name());
        if (depth == look.depth) look.draw(painter, posed(thing, moment));
        if (depth == Look::Depth::far_behind && look.draw_behind) look.draw_behind(painter, posed(thing, moment));
        if (depth == Look::Depth::in_front && look.draw_in_front) look.draw_in_front(painter, posed(thing, moment));
    }
    for (const auto& [look, place, seconds] : farewells_) {
        if (look->depth == depth)
            Pose(*look->rig, *look->farewell, seconds + moment.between * tick_s).draw(painter, place);
    }
}

// A cord runs from each switch, plate or enemy to what it works, and turns from red to green.
void Cast::draw_links(const Painter& painter, const State& state, const Moment& moment) const {
    for (const auto& [source, target] : links_) {
        const Placement& worked = level_.objects[target];
        const Thing* holder = state.find_live(source);
        const bool is_held = level_.objects[source].blueprint.walks;
        if (is_held && (holder == nullptr || state.is_on(source))) continue;
        const Vec2 from = is_held ? posed(*holder, moment).centre : level_.objects[source].centre();
        // It is tied to the part of the thing that is always there: the end of a door's slot, the start of a lift's
        // track.
        const Vec2 slot = up * (worked.blueprint.travel.min.y < 0 ? -1 : 1) * (worked.blueprint.size.y / 2 - 0.1);
        const Vec2 to = worked.blueprint.body ? worked.centre() + slot : worked.at + up * 0.1;
        if (!Bounds::between(from, to).grown(1).overlaps(moment.visible)) continue;
        draw_cord(painter, moment.visible, {from, to, state.is_on(source)}, moment.seconds);
    }
}

void Cast::draw_shadow(const Painter& painter, const World& world, Vec2 foot, double width_m) const {
    const Vec2 from = foot + up * 0.1;
    const Vec2 drop = up * -longest_shadow_m;
    std::vector<const Collider*> near;
    world.colliders_in(Bounds::between(from, from + drop), near);
    std::optional<Touch> ground;
    for (const Collider* collider : near) {
        const auto touch = sweep(collider->shape, from, drop, 0.001);
        if (!touch || touch->fraction == 0 || collider->solidity == Solidity::target) continue;
        if (!ground || touch->fraction < ground->fraction) ground = touch;
    }
    if (!ground || ground->normal.y < 0.5) return;
    const double closeness = 1 - ground->fraction;
    const Vec2 at = from + drop * ground->fraction - up * 0.04;
    painter.sprite(shadow_,
                   Transform::placing(at, angle_of(turned_right(ground->normal))) *
                       Transform::scaling(width_m * mix(0.5, 1.25, closeness), 1),
                   closeness);
}

void Cast::draw_shadows(const Painter& painter, const Moment& moment, const World& world) const {
    for (const Thing& thing : moment.things) {
        const Placement& placement = level_.objects[thing.id];
        if (!looks_.at(placement.kind->name()).casts_shadow || thing.bodiless) continue;
        const Vec2 size = placement.blueprint.size;
        draw_shadow(painter, world, posed(thing, moment).centre - up * (size.y / 2), size.x);
    }
}

void Cast::draw_shots(const Painter& painter, const State& state, const Moment& moment) const {
    const Bounds area = moment.visible.grown(1);
    constexpr double acorn_spin_radps = 14;
    constexpr double fading_ticks = 8;
    constexpr double longest_streak_m = 0.45;
    constexpr Colour streak_colour{0xe6c8ff, 0.55};
    for (const Shot& shot : state.shots) {
        if (!area.contains(shot.at)) continue;
        const Vec2 at = shot.at - shot.moved * (1 - moment.between);
        const double opacity = saturate(shot.ticks_left / fading_ticks);
        if (shot.kind == ShotKind::cannon) {
            const Vec2 streak = unit_or(shot.velocity, {}) * std::min(longest_streak_m, length(shot.moved) * 2);
            painter.line({at - streak, at}, streak_colour.faded(opacity), 0.09);
            painter.sprite(glow_, at, 1.1, opacity);  // Or it would be lost in a dark world.
            painter.sprite(cannon_shot_, at, 1.4, opacity);
        } else if (shot.kind != ShotKind::acorn) {
            painter.sprite(shot.kind == ShotKind::pellet ? pellet_
                           : shot.kind == ShotKind::seed ? seed_
                                                         : dart_,
                           Transform::placing(at, angle_of(shot.velocity)), opacity);
        } else {
            // The shot is a point on the ground; the acorn is drawn resting on that point.
            const double turned = (shot.ticks_left - moment.between) * tick_s * acorn_spin_radps *
                                  saturate(std::abs(shot.velocity.x)) * sign(shot.velocity.x);
            painter.sprite(acorn_, Transform::placing(at + up * 0.12, turned), opacity);
        }
    }
}

}  // namespace fox
