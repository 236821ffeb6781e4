#include "view/hud/hud.hpp"

#include <fmt/format.h>

#include "game/kinds/pickups/golden_leaf.hpp"
#include "view/drawing/painter.hpp"
#include "view/drawing/text_format.hpp"

namespace fox {
namespace {

constexpr double margin_m = 0.8;
constexpr double title_s = 3;

constexpr double flight_s = 0.55;
constexpr size_t max_leaves_shown = 8;

Vec2 gem_position(const Bounds& screen) {
    return screen.max - Vec2{2.2, margin_m};
}

Vec2 leaf_position(const Bounds& screen, int from_the_right) {
    return screen.max - Vec2{margin_m + 0.7 * from_the_right, margin_m + 0.9};
}

// Returns the scale of an icon, which swells briefly after its count changes.
double pop_scale(double since_s) {
    constexpr double pop_s = 0.22;
    return 1 + 0.3 * std::sin(pi * saturate(since_s / pop_s));
}

}  // namespace

Hud::Hud(const Level& level, AssetCollector& assets)
    : level_(level),
      heart_(assets.sprite("hud/heart")),
      empty_heart_(assets.sprite("hud/heart_empty")),
      gem_(assets.sprite("hud/gem")),
      leaf_(assets.sprite("hud/leaf")),
      empty_leaf_(assets.sprite("hud/leaf_empty")),
      padlock_(assets.sprite("menu/lock")),
      faces_{&assets.sprite("hud/fox"), &assets.sprite("hud/vixen")},
      arrival_sound_(assets.sound("gem_home")),
      logic_(level, assets) {
    for (EntityId id = 0; id < std::ssize(level.objects) && leaves_.size() < max_leaves_shown; ++id) {
        if (level.objects[id].kind->name() == GoldenLeaf::name) leaves_.push_back(id);
    }
}

bool Hud::is_in_flight(EntityId entity) const {
    return std::any_of(flying_pickups_.begin(), flying_pickups_.end(),
                       [&](const FlyingPickup& pickup) { return pickup.entity == entity; });
}

std::optional<int> Hud::slot_of(EntityId leaf) const {
    const auto found = std::find(leaves_.rbegin(), leaves_.rend(), leaf);
    return found == leaves_.rend() ? std::nullopt : std::optional(static_cast<int>(found - leaves_.rbegin()));
}

void Hud::skip_title() {
    age_s_ = title_s;
}

void Hud::advance(const Simulation& simulation, SoundList& sounds) {
    for (FlyingPickup& pickup : flying_pickups_) pickup.age_s += tick_s;
    if (std::erase_if(flying_pickups_, [](const FlyingPickup& pickup) { return pickup.age_s >= flight_s; }) > 0) {
        since_gem_s_ = 0;
        sounds.push_back({arrival_sound_, 1, 0.6});
    }
    for (double* timer : {&since_gem_s_, &since_heart_s_.front(), &since_heart_s_.back(), &age_s_}) *timer += tick_s;
    for (const GameEvent& event : simulation.events()) {
        if (event.type == events::collected || (event.type == events::found_secret && slot_of(event.entity)))
            flying_pickups_.push_back({event.entity, event.at});
        if (event.type == events::hurt || event.type == events::healed) since_heart_s_[event.player] = 0;
    }
}

Vec2 Hud::draw_hearts(const Painter& painter, Vec2 at, const Simulation& simulation, int player) const {
    const Hero& hero = simulation.state().hero_of(player);
    const auto add = [&](const Sprite& sprite, double scale) {
        painter.sprite(sprite, at, scale);
        at.x += 0.78;
    };
    if (simulation.state().second_hero) add(*faces_[player], 1);
    for (int heart = 0; heart < simulation.tuning().hearts(); ++heart)
        add(heart < hero.health ? heart_ : empty_heart_, pop_scale(since_heart_s_[player]));
    if (hero.bubble.is_locked_out) add(padlock_, 1);
    return at;
}

void Hud::draw(const Painter& painter, const Bounds& screen, const Simulation& simulation) const {
    const GameState& state = simulation.state();
    const Vec2 corner{screen.min.x + margin_m, screen.max.y - margin_m};
    logic_.draw(painter, screen, draw_hearts(painter, corner, simulation, 0) + Vec2{0.2, 0}, state);
    if (state.second_hero) draw_hearts(painter, corner - up * heart_row_m, simulation, 1);
    const auto gems_in_flight = std::count_if(flying_pickups_.begin(), flying_pickups_.end(),
                                              [&](const FlyingPickup& pickup) { return !slot_of(pickup.entity); });
    painter.sprite(gem_, gem_position(screen), pop_scale(since_gem_s_));
    painter.text({std::to_string(state.progress.gems - gems_in_flight),
                  gem_position(screen) + Vec2{0.45, 0},
                  0.64,
                  {0, 0.5},
                  palette::cream,
                  palette::night});
    for (const EntityId leaf : leaves_) {
        const bool has_arrived = state.progress.collected.contains(leaf) && !is_in_flight(leaf);
        painter.sprite(has_arrived ? leaf_ : empty_leaf_, leaf_position(screen, slot_of(leaf).value()));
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

void Hud::draw_flying_pickups(const Painter& painter, const Bounds& screen, const Painter& world,
                              double interpolation) const {
    const Transform from_world = painter.to_pixels().inverse() * world.to_pixels();
    for (const auto& [entity, from, age_s] : flying_pickups_) {
        const std::optional<int> slot = slot_of(entity);
        const double progress = saturate((age_s + interpolation * tick_s) / flight_s);
        // The pickup rises first, and then speeds towards its counter.
        const Vec2 start = from_world(from + up * (2.4 * progress * (2 - progress)));
        const Vec2 at =
            mix(start, slot ? leaf_position(screen, *slot) : gem_position(screen), progress * progress * progress);
        painter.sprite(slot ? leaf_ : gem_,
                       Transform::from_pose(at, -2 * pi * smoothstep(progress)) * Transform::scaling(0.85),
                       saturate(6 * progress));
    }
}

RaceHudPainter::RaceHudPainter(AssetCollector& assets)
    : clock_(assets.sprite("hud/clock")),
      assist_(assets.sprite("menu/assist")),
      ghost_(assets.sprite("menu/ghost")),
      rewind_(assets.sprite("menu/rewind")),
      padlock_(assets.sprite("menu/lock")) {}

void RaceHudPainter::draw(const Painter& painter, const Bounds& screen, const RaceHudValues& values) const {
    if (values.is_rewinding) {
        painter.fill(corners_of(screen), palette::night.faded(0.3));
        painter.sprite(rewind_, Vec2{0, screen.max.y - 1.2}, 2);
    }
    Vec2 at{screen.min.x + 0.8, screen.max.y - 1.7 - (values.is_below_two_rows ? Hud::heart_row_m : 0)};
    const auto line = [&](const Sprite& icon, std::string text) {
        painter.sprite(icon, at);
        painter.text({std::move(text), at + Vec2{0.5, 0}, 0.5, {0, 0.5}, palette::cream, palette::night});
        at.y -= 0.8;
    };
    if (values.time) line(values.time->is_assisted ? assist_ : clock_, clock_text(values.time->ticks));
    if (const auto behind = values.behind_ticks)
        line(ghost_, time_difference_text(*behind) + (*behind > 0 ? " behind" : " ahead"));
    for (int player = 0; player < most_players; ++player) {
        const std::string whose = player == 0 ? "" : ", player 2";
        if (values.latched.of_player(player).has(Button::down)) line(padlock_, "Down" + whose);
        if (values.latched.of_player(player).has(Button::grab)) line(padlock_, "Grab" + whose);
    }
}

}  // namespace fox
