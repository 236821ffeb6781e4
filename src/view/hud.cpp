#include "view/hud.hpp"

#include <fmt/format.h>

#include "game/kinds/golden_leaf.hpp"
#include "view/palette.hpp"

namespace fox {
namespace {

constexpr double margin_m = 0.8;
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

}  // namespace fox
