#include "view/effects/acorn_arc.hpp"

#include "game/hero/hero.hpp"
#include "game/kinds/fluids/wind.hpp"
#include "physics/movement/point_sweep.hpp"

namespace fox {
namespace {

// A tap is shorter than this, and shows no arc.
constexpr double arc_appears_after_s = 0.2;
constexpr double arc_fades_s = 0.12;
constexpr size_t ticks_between_dots = 5;
constexpr double shown_after_bounce_ticks = 50;

// A wind that is blowing.
struct BlowingWind {
    Bounds area;
    Vec2 way;
    const Wind::Config* config;
};

std::vector<BlowingWind> blowing_winds(const WatchedHero& watched) {
    std::vector<BlowingWind> winds;
    for (const Entity& entity : watched.state().loaded) {
        const LevelObject& object = watched.level().objects[entity.id];
        if (object.kind->name() != Wind::name || !entity.state.as<Wind::State>().blowing) continue;
        const Wind::Config& config = object.config_of<Wind>();
        winds.push_back({Bounds::around(entity.motion.centre, object.spec.size / 2),
                         direction(radians(config.angle_deg)), &config});
    }
    return winds;
}

}  // namespace

// The steps are those of a real shot, in the same order: wind, gravity, and then the move.
AcornPath predict_acorn_path(const WatchedHero& watched) {
    const Hero& hero = watched.hero();
    const Tuning::Acorn& acorn = watched.tuning().acorn;
    const std::vector<BlowingWind> winds = blowing_winds(watched);
    std::vector<const Collider*> scratch;
    MovingPoint flight{hero.motion.centre, acorn_velocity(hero, watched.tuning())};
    AcornPath path{{flight.at}};
    for (int tick = 0; tick < ticks_in(acorn.lifetime_s); ++tick) {
        for (const BlowingWind& wind : winds) {
            if (wind.area.contains(flight.at))
                flight.velocity += Wind::gust_on(flight.velocity, wind.way, *wind.config);
        }
        flight.velocity.y -= acorn.gravity_mps2 * tick_s;
        flight.elapsed = 0;
        while (const auto hit = first_hit(watched.world(), flight, scratch)) {
            if (path.first_hit) return path;
            path.first_hit = hit->at;
            if (hit->body.is_entity() || hit->is_buried) return path;
            rebound(flight, *hit, acorn.bounce);
        }
        flight.at += flight.velocity * ((1 - flight.elapsed) * tick_s);
        path.points.push_back(flight.at);
        if (!path.first_hit) path.points_before_hit = path.points.size();
    }
    return path;
}

AcornArc::AcornArc(AssetCollector& assets)
    : dot_(assets.sprite("effects/aim_dot")), mark_(assets.sprite("effects/aim_mark")) {}

void AcornArc::advance(const WatchedHero& watched) {
    const Hero& hero = watched.hero();
    const bool aims = hero.held.has(Button::bounce) && watched.is_in_play() && !hero.is_carrying();
    held_s_ = aims ? held_s_ + tick_s : 0;
    opacity_ = approach(opacity_, held_s_ > arc_appears_after_s ? 1 : 0, tick_s / arc_fades_s);
}

void AcornArc::draw(const Painter& painter, const WatchedHero& watched, Vec2 hero_centre) const {
    if (opacity_ == 0) return;
    const AcornPath path = predict_acorn_path(watched);
    const Vec2 shift = hero_centre - path.points.front();
    for (size_t tick = ticks_between_dots; tick < path.points.size(); tick += ticks_between_dots) {
        const double after_bounce_ticks = static_cast<double>(tick) - static_cast<double>(path.points_before_hit);
        const double faded = saturate(after_bounce_ticks / shown_after_bounce_ticks);
        painter.sprite(dot_, path.points[tick] + shift, after_bounce_ticks < 0 ? 1.2 : 0.9, opacity_ * (1 - faded));
    }
    if (path.first_hit) painter.sprite(mark_, *path.first_hit + shift, 1.2, opacity_);
}

}  // namespace fox
