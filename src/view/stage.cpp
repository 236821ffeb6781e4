#include "view/stage.hpp"

#include "view/ground_painter.hpp"
#include "view/palette.hpp"
#include "view/parallax.hpp"
#include "view/platform_painter.hpp"
#include "view/tiles.hpp"
#include "view/trail.hpp"

namespace fox {
namespace {

// Pictures reach this far beyond their things' shapes.
constexpr double overhang_m = 3;
constexpr double curtain_s = 0.2;
constexpr double sinking_s = 0.7;
constexpr double narrowest_screen_m = 10;
// A whole level is seen as from this high, which sinks the near layers and leaves it against the sky.
constexpr double overview_height_m = 18;

std::optional<Vec2> goal_in_sight(const Level& level, const State& state) {
    constexpr Vec2 sight{12, 5};
    for (const Thing& thing : state.live) {
        const bool near = Bounds::around(state.hero.motion.centre, sight).contains(thing.motion.centre);
        if (near && level.objects[thing.id].blueprint.is_goal) return thing.motion.centre;
    }
    return std::nullopt;
}

bool is_danger_low_in_view(const Level& level, const State& state, Vec2 eye) {
    const Bounds low = Bounds::around(eye - up * (view_height_m / 2), {20, 3});
    return std::any_of(state.live.begin(), state.live.end(), [&](const Thing& thing) {
        const Blueprint& blueprint = level.objects[thing.id].blueprint;
        return (blueprint.walks || blueprint.deadly) && low.contains(thing.motion.centre);
    });
}

double shown_width_px(Vec2 size_px) {
    return std::min(size_px.x, size_px.y * widest_aspect);
}

}  // namespace

Stage::Stage(const Level& level, ArtPicker& art, const KeyNames& keys, uint64_t identity)
    : level_(level),
      theme_(art.theme()),
      identity_(identity),
      dressing_(level, theme_),
      cast_(level, art),
      hero_(art),
      effects_(art),
      hud_(level, art, keys),
      cards_(level, art, keys),
      pause_sound_(art.sound("pause")) {}

void Stage::cut_to(const Simulation& simulation) {
    camera_.cut_to(simulation.state().hero, simulation.hero_feet());
    hero_.cut_to(simulation);
    cast_.cut();
    effects_.cut();
}

void Stage::continue_from(const Stage& other) {
    camera_ = other.camera_;
    ticks_ = other.ticks_;
    hud_.skip_title();
}

void Stage::advance(const Simulation& simulation) {
    const State& state = simulation.state();
    const auto& events = simulation.events();
    ++ticks_;
    if (std::any_of(events.begin(), events.end(), [](const Event& e) { return e.type == Event::Type::respawned; })) {
        cut_to(simulation);
        curtain_ = 1;
    } else {
        const double dying_s = simulation.tuning().health.dying_s;
        const bool closing = !state.hero.alive() && state.hero.dead_ticks * tick_s > dying_s - curtain_s;
        curtain_ = approach(curtain_, closing ? 1 : 0, tick_s / curtain_s);
        camera_.follow(state.hero, simulation.hero_feet(), level_.terrain, goal_in_sight(level_, state));
        hero_.advance(simulation);
    }
    const Vec2 eye = camera_.centre(1, level_.extent, view_height_m * 16 / 9);
    foreground_sunk_ =
        approach(foreground_sunk_, is_danger_low_in_view(level_, state, eye) ? 1 : 0, tick_s / sinking_s);
    cast_.advance(simulation);
    effects_.advance(simulation, hero_.stepped(), sounds_);
    hud_.advance(simulation);
    cards_.advance(state);
}

Viewport Stage::viewport(const Frame& frame) const {
    if (frame.whole_level) {
        Bounds all = level_.extent;
        for (const Placement& placement : level_.objects) all = all.with(placement.home());
        all = {all.min - Vec2{0, 4}, all.max + Vec2{0, 9}};
        const double scale = std::min(frame.size_px.x / all.size().x, frame.size_px.y / all.size().y);
        // Any spare height goes to the sky.
        return {frame.size_px, {all.centre().x, all.min.y + frame.size_px.y / scale / 2}, scale};
    }
    const double scale = frame.size_px.y / view_height_m;
    const Vec2 followed = camera_.centre(frame.between, level_.extent, shown_width_px(frame.size_px) / scale);
    return {frame.size_px, frame.centre.value_or(followed), scale};
}

DrawList Stage::draw(const Simulation& simulation, const Frame& frame) const {
    const Viewport view = viewport(frame);
    const Vec2 eye = view.visible().centre();
    const ParallaxView parallax{
        identity_,
        frame.size_px,
        {eye.x, frame.whole_level ? overview_height_m : eye.y - Camera::eye_height_m - level_.start.y},
        seconds(frame)};
    DrawList list;
    draw_sky(list, theme_, parallax);
    draw_background(list, theme_, parallax);
    draw_world(list, simulation, frame, view);
    if (!frame.whole_level) draw_foreground(list, theme_, parallax, smoothstep(foreground_sunk_));
    draw_screen(list, simulation, frame, view);
    return list;
}

void Stage::draw_world(DrawList& list, const Simulation& simulation, const Frame& frame, const Viewport& view) const {
    const Painter painter(list, view.to_screen());
    const Bounds area = view.visible().grown(overhang_m);
    const std::vector<Thing> things = simulation.things_in(area);
    const Cast::Moment moment{things, frame.between, seconds(frame), view.visible()};
    const auto add_scenery = [&](char name, auto paint) {
        add_tiles(list, {hash_of(identity_, name), view.pixels_per_metre(), view.origin_px(), paint},
                  {{}, frame.size_px});
    };

    add_scenery('d', [this](const Painter& tile, const Bounds& part) {
        dressing_.paint_backdrops(tile, part);
        dressing_.paint_props(tile, part, Scenery::Layer::back);
        dressing_.paint_plants(tile, part);
        paint_platforms(tile, part, level_, theme_.platform);
    });
    if (theme_.mote != nullptr && !frame.whole_level) draw_motes(painter, *theme_.mote, view.visible(), moment.seconds);

    cast_.draw(painter, moment, Look::Depth::far_behind);
    cast_.draw(painter, moment, Look::Depth::behind_ground);
    add_scenery('g', [this](const Painter& tile, const Bounds& part) {
        paint_ground(tile, part, level_.terrain, theme_.ground);
    });

    cast_.draw_links(painter, simulation.state(), moment);
    cast_.draw_shadows(painter, moment, simulation.world());
    cast_.draw_shadow(painter, simulation.world(), hero_.feet(frame.between), 0.9);
    cast_.draw(painter, moment, Look::Depth::on_ground);
    cast_.draw_shots(painter, simulation.state(), moment);
    effects_.draw(painter, frame.between);
    hero_.draw(painter, frame.between);
    cast_.draw(painter, moment, Look::Depth::in_front);
    dressing_.paint_props(painter, view.visible(), Scenery::Layer::front);
}

void Stage::draw_screen(DrawList& list, const Simulation& simulation, const Frame& frame, const Viewport& view) const {
    const Painter world(list, view.to_screen());
    const double scale = std::min(frame.size_px.y / view_height_m, frame.size_px.x / narrowest_screen_m);
    const Painter painter(list, {{scale, 0}, {0, -scale}, frame.size_px / 2});
    const Bounds all = Bounds::around({}, frame.size_px / scale / 2);
    const Bounds screen = Bounds::around({}, {shown_width_px(frame.size_px) / scale / 2, all.max.y});

    if (!frame.whole_level) {
        hud_.draw_sign(world, view.visible());
        if (curtain_ > 0) painter.fill(corners_of(all), palette::curtain.faded(curtain_));
        if (screen.max.x < all.max.x) {
            painter.fill(corners_of({all.min, {screen.min.x, all.max.y}}), palette::curtain);
            painter.fill(corners_of({{screen.max.x, all.min.y}, all.max}), palette::curtain);
        }
        hud_.draw(painter, screen, simulation);
    }
    draw_trail(world, view.visible(), frame.route, frame.reached);
    if (frame.overlay) {
        const Inspection seen = simulation.world().inspect();
        draw_overlay_shapes(world, view.visible().grown(overhang_m), simulation, seen);
        draw_overlay_panel(painter, screen, simulation, seen, *frame.overlay);
    }
    cards_.draw_end(painter, screen, simulation.state().progress);
    if (frame.paused) cards_.draw_pause(painter, screen);
    painter.text({.text = frame.notice.text,
                  .at = {0, screen.min.y + 0.5},
                  .size_px = 0.32,
                  .pivot = {0.5, 1},
                  .colour = palette::cream,
                  .panel = frame.notice.is_error ? palette::alarm : palette::slate,
                  .wrap_px = screen.size().x - 2});
}

}  // namespace fox
