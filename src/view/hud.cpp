#include "view/hud.hpp"

#include <fmt/core.h>

#include "game/kinds/golden_leaf.hpp"
#include "game/kinds/sign.hpp"
#include "view/palette.hpp"

namespace fox {
namespace {

constexpr double margin_m = 0.8;
constexpr double sign_fade_s = 0.12;
constexpr Vec2 sign_lingers_m{7.5, 4};
constexpr double title_s = 3;

constexpr double flight_s = 0.55;
constexpr size_t most_leaves_shown = 8;

Vec2 gem_place(const Bounds& screen) {
    return screen.max - Vec2{2.2, margin_m};
}

Vec2 leaf_place(const Bounds& screen, int from_the_right) {
    return screen.max - Vec2{margin_m + 0.7 * from_the_right, margin_m + 0.9};
}

double pop(double since_s) {
    constexpr double pop_s = 0.22;
    return 1 + 0.3 * std::sin(pi * saturate(since_s / pop_s));
}

ThingId nearest_sign_in_reach(const Level& level, const State& state) {
    const Thing* nearest = nullptr;
    const auto away = [&](const Thing& thing) { return distance(thing.motion.centre, state.hero.motion.centre); };
    for (const Thing& thing : state.live) {
        const bool in_reach = thing.touching_hero && level.objects[thing.id].kind->name() == Sign::name;
        if (in_reach && (nearest == nullptr || away(thing) < away(*nearest))) nearest = &thing;
    }
    return nearest == nullptr ? no_thing : nearest->id;
}

// The lowest that he might walk behind a sign's words.
double floor_about(const Terrain& terrain, Vec2 foot, size_t letters) {
    constexpr double deepest_m = 3;
    const int reach_m = std::min(6, 1 + static_cast<int>(letters) / 8);
    double lowest = foot.y;
    for (int aside_m = -reach_m; aside_m <= reach_m; ++aside_m) {
        if (const auto ground = terrain.ground_below(foot + Vec2{1.0 * aside_m, 0}, deepest_m))
            lowest = std::min(lowest, ground->y);
    }
    return lowest;
}

}  // namespace

Hud::Hud(const Level& level, ArtPicker& art)
    : level_(level),
      heart_(art.sprite("hud/heart")),
      empty_heart_(art.sprite("hud/heart_empty")),
      gem_(art.sprite("hud/gem")),
      leaf_(art.sprite("hud/leaf")),
      empty_leaf_(art.sprite("hud/leaf_empty")),
      arrival_sound_(art.sound("gem_home")) {
    for (ThingId id = 0; id < std::ssize(level.objects) && leaves_.size() < most_leaves_shown; ++id) {
        if (level.objects[id].kind->name() == GoldenLeaf::name) leaves_.push_back(id);
    }
}

bool Hud::is_in_flight(ThingId thing) const {
    return std::any_of(flights_.begin(), flights_.end(), [&](const Flight& flight) { return flight.thing == thing; });
}

std::optional<int> Hud::slot_of(ThingId leaf) const {
    const auto found = std::find(leaves_.rbegin(), leaves_.rend(), leaf);
    return found == leaves_.rend() ? std::nullopt : std::optional(static_cast<int>(found - leaves_.rbegin()));
}

void Hud::skip_title() {
    age_s_ = title_s;
}

void Hud::advance(const Simulation& simulation, SoundList& sounds) {
    for (Flight& flight : flights_) flight.age_s += tick_s;
    if (std::erase_if(flights_, [](const Flight& flight) { return flight.age_s >= flight_s; }) > 0) {
        since_gem_s_ = 0;
        sounds.push_back({arrival_sound_, 1, 0.6});
    }
    for (double* timer : {&since_gem_s_, &since_heart_s_, &age_s_}) *timer += tick_s;
    for (const Event& event : simulation.events()) {
        if (event.type == Event::Type::collected || (event.type == Event::Type::found_secret && slot_of(event.thing)))
            flights_.push_back({event.thing, event.at});
        if (event.type == Event::Type::hurt || event.type == Event::Type::healed) since_heart_s_ = 0;
    }
    ThingId wanted = nearest_sign_in_reach(level_, simulation.state());
    if (wanted != no_thing) last_read_ = wanted;
    // He finds that he needs its words a few steps past it.
    if (last_read_ != no_thing &&
        Bounds::around(level_.objects[last_read_].at, sign_lingers_m).contains(simulation.hero_feet()))
        wanted = last_read_;
    if (sign_shown_ == 0) sign_ = wanted;
    sign_shown_ = approach(sign_shown_, wanted != no_thing && wanted == sign_ ? 1 : 0, tick_s / sign_fade_s);
}

void Hud::draw(const Painter& painter, const Bounds& screen, const Simulation& simulation) const {
    const State& state = simulation.state();
    const double row_y = screen.max.y - margin_m;
    for (int heart = 0; heart < simulation.tuning().hearts(); ++heart) {
        painter.sprite(heart < state.hero.health ? heart_ : empty_heart_,
                       Vec2{screen.min.x + margin_m + heart * 0.78, row_y}, pop(since_heart_s_));
    }
    const auto gems_in_flight =
        std::count_if(flights_.begin(), flights_.end(), [&](const Flight& flight) { return !slot_of(flight.thing); });
    painter.sprite(gem_, gem_place(screen), pop(since_gem_s_));
    painter.text({std::to_string(state.progress.gems - gems_in_flight),
                  gem_place(screen) + Vec2{0.45, 0},
                  0.64,
                  {0, 0.5},
                  palette::cream,
                  palette::night});
    for (const ThingId leaf : leaves_) {
        const bool is_home = state.progress.collected.contains(leaf) && !is_in_flight(leaf);
        painter.sprite(is_home ? leaf_ : empty_leaf_, leaf_place(screen, slot_of(leaf).value()));
    }
    painter.text({.text = level_.name,
                  .at = {screen.centre().x, screen.max.y - 1.5},
                  .size = 0.9,
                  .pivot = {0.5, 0},
                  .colour = palette::cream,
                  .outline = palette::night,
                  .wrap_width = screen.size().x - 2,
                  .opacity = saturate(2 * std::min(age_s_, title_s - age_s_))});
}

void Hud::draw_flights(const Painter& painter, const Bounds& screen, const Painter& world, double between) const {
    const Transform from_world = painter.to_pixels().inverse() * world.to_pixels();
    for (const auto& [thing, from, age_s] : flights_) {
        const std::optional<int> slot = slot_of(thing);
        const double progress = saturate((age_s + between * tick_s) / flight_s);
        // It pops up first, and is then drawn in faster and faster.
        const Vec2 start = from_world(from + up * (2.4 * progress * (2 - progress)));
        const Vec2 at =
            mix(start, slot ? leaf_place(screen, *slot) : gem_place(screen), progress * progress * progress);
        painter.sprite(slot ? leaf_ : gem_,
                       Transform::placing(at, -2 * pi * smoothstep(progress)) * Transform::scaling(0.85),
                       saturate(6 * progress));
    }
}

void Hud::draw_sign(const Painter& world, const Bounds& visible, const KeyNames& keys) const {
    if (sign_ == no_thing || !visible.overlaps(level_.objects[sign_].home())) return;
    const Placement& sign = level_.objects[sign_];
    const double shown = smoothstep(sign_shown_);
    const std::string words = with_key_names(sign.props_of<Sign>().text, keys);
    // Under the sign, over the soil, it hides nothing of the way ahead.
    const double top_y = std::min(sign.at.y - 0.95, floor_about(level_.terrain, sign.at, words.size()) - 0.3);
    world.text({.text = words,
                .at = {sign.at.x, top_y - 0.2 * shown},
                .size = 0.42,
                .pivot = {0.5, 0},
                .colour = palette::ink,
                .panel = palette::parchment,
                .panel_rim = palette::ink,
                .wrap_width = 11,
                .opacity = shown});
}

}  // namespace fox
