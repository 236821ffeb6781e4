#include "view/stage.hpp"

#include "view/foreground.hpp"
#include "view/palette.hpp"
#include "view/platform_painter.hpp"
#include "view/tiles.hpp"
#include "view/trail.hpp"

namespace fox {
namespace {

// Pictures reach this far beyond their things' shapes.
constexpr double overhang_m = 3;
// About ten frames of the fastest roll.
constexpr double ahead_m = 3;
constexpr double sinking_s = 0.7;
constexpr Colour ghostly{0x2f7bff, 0.58};
constexpr double ghost_opacity = 0.85;
constexpr Colour dimming{0x0c0a18, 0.68};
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

bool shows_life(const Frame& frame) {
    return !frame.whole_level && !frame.drafting && !frame.looks.high_contrast &&
           frame.looks.quality == Looks::Quality::full;
}

double ahead_px(const Frame& frame, const Viewport& view) {
    return frame.has_sequel ? ahead_m * view.pixels_per_metre() : 0;
}

double shown_width_px(Vec2 size_px) {
    return std::min(size_px.x, size_px.y * widest_aspect);
}

}  // namespace

Vec2 parallax_camera(Vec2 eye, Vec2 start) {
    return {eye.x, eye.y - Camera::eye_height_m - start.y};
}

Stage::Stage(const Level& level, ArtPicker& art, uint64_t identity)
    : level_(level),
      identity_(identity),
      parallax_(level.scenery, art),
      dressing_(level, art),
      ground_(level.painted_terrain(), art),
      platform_(platform_look(art)),
      tufts_(level, art),
      life_(level, dressing_, art),
      halo_(art.toned(art.theme().halo)),
      cast_(level, art),
      hero_(art.rig("fox"), art),
      ghost_(*art.toned(&art.rig("fox"), {.haze = ghostly}), art),
      effects_(level, art),
      hud_(level, art),
      sign_words_(level),
      boss_bar_(art),
      race_hud_(art),
      rewind_sound_(art.sound("rewind")),
      iris_sound_(art.sound("iris")) {}

void Stage::close_iris() {
    iris_.shut();
    sounds_.push_back({iris_sound_});
}

void Stage::cut_to(const Simulation& simulation) {
    camera_.cut_to(simulation.state().hero, simulation.hero_feet(), level_.scenery.cameras);
    hero_.cut_to(simulation);
    cast_.cut();
    effects_.cut();
    sink_foreground(simulation.state(), 1);
}

void Stage::sink_foreground(const State& state, double step) {
    const Vec2 eye = camera_.centre(1, level_.extent, view_height_m * 16 / 9);
    foreground_sunk_ = approach(foreground_sunk_, must_foreground_give_way(level_, state, eye) ? 1 : 0, step);
}

void Stage::continue_from(const Stage& other) {
    camera_ = other.camera_;
    ticks_ = other.ticks_;
    hud_.skip_title();
}

void Stage::advance(const Simulation& simulation) {
    const State& state = simulation.state();

    ++ticks_;
    if (simulation.reported(Event::Type::respawned)) {
        cut_to(simulation);
        iris_.shut();
    } else {
        iris_.advance(simulation);
        camera_.follow(state.hero, simulation.hero_feet(), level_.terrain, goal_in_sight(level_, state),
                       level_.scenery.cameras);
        hero_.advance(simulation);
    }
    sink_foreground(state, tick_s / sinking_s);
    tufts_.advance(simulation);
    cast_.advance(simulation);
    effects_.advance(simulation, {hero_.stepped(), hero_.began_to_skid(), hero_.is_skidding()}, sounds_);
    hud_.advance(simulation, sounds_);
    sign_words_.advance(simulation);
    boss_bar_.advance(simulation);
}

void Stage::advance_ghost(const Simulation* ghost) {
    if (ghost != nullptr && (!has_ghost_ || ghost->reported(Event::Type::respawned))) ghost_.cut_to(*ghost);
    if (ghost != nullptr) ghost_.advance(*ghost);
    has_ghost_ = ghost != nullptr;
}

Viewport Stage::viewport(const Frame& frame) const {
    if (frame.drafting) return {frame.size_px, frame.centre.value(), frame.drafting->pixels_per_metre};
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
    return {frame.size_px, frame.centre.value_or(followed + effects_.shake_m(frame.between) * frame.looks.shake),
            scale};
}

DrawList Stage::draw(const Simulation& simulation, const Frame& frame) const {
    const Viewport view = viewport(frame);
    const Vec2 eye = view.visible().centre();
    const ParallaxView parallax{identity_, frame.size_px,
                                frame.whole_level ? Vec2{eye.x, overview_height_m} : parallax_camera(eye, level_.start),
                                seconds(frame), ahead_px(frame, view)};
    DrawList list;
    parallax_.draw_background(list, parallax);
    // The layers do not shrink with the level, and would drown it.
    if (const double zoom = view.pixels_per_metre() * view_height_m / frame.size_px.y; frame.drafting && zoom < 0.45)
        Painter(list, {}).fill(corners_of({{}, frame.size_px}),
                               Colour{0x8fa6c4}.faded(std::min(0.85, 2.5 * (0.55 - zoom))));
    draw_world(list, simulation, frame, view);
    if (shows_life(frame)) parallax_.draw_foreground(list, parallax, smoothstep(foreground_sunk_));
    if (frame.drafting && frame.drafting->shows_foreground) parallax_.draw_foreground(list, parallax, 0);
    if (!frame.drafting) draw_screen(list, simulation, frame, view);
    return list;
}

void Stage::add_scenery(DrawList& list, const Frame& frame, const Viewport& view, char name,
                        std::function<void(const Painter&, const Bounds&)> paint) const {
    TiledLayer layer{hash_of(frame.drafting ? 0 : identity_, name, frame.looks.high_contrast), view.pixels_per_metre(),
                     view.origin_px(), std::move(paint)};
    if (frame.drafting)
        layer.revision = [&](const Bounds& area) { return frame.drafting->revision(area, name == 'g'); };
    add_tiles(list, layer, Bounds{{}, frame.size_px}.grown(ahead_px(frame, view)));
}

// High contrast dims all of it, and then draws again what he can stand on.
void Stage::draw_dressing(const Painter& painter, const Frame& frame, const Viewport& view) const {
    const bool is_dimmed = frame.looks.high_contrast;
    add_scenery(painter.list(), frame, view, 'd', [this, is_dimmed](const Painter& tile, const Bounds& part) {
        dressing_.paint_backdrops(tile, part);
        dressing_.paint_props(tile, part, Dressing::Layer::back, false);
        dressing_.paint_plants(tile, part);
        if (!is_dimmed) paint_platforms(tile, part, level_, platform_);
    });
    dressing_.draw_moving_props(painter, view.visible(), Dressing::Layer::back, seconds(frame));
    if (!is_dimmed) return;
    painter.fill(corners_of(view.visible()), dimming);
    add_scenery(painter.list(), frame, view, 'h', [this](const Painter& tile, const Bounds& part) {
        dressing_.paint_props(tile, part, Dressing::Layer::back, true);
        paint_platforms(tile, part, level_, platform_);
    });
}

void Stage::draw_world(DrawList& list, const Simulation& simulation, const Frame& frame, const Viewport& view) const {
    const Painter painter(list, view.to_screen());
    const Bounds area = view.visible().grown(overhang_m);
    const std::vector<Thing> things = simulation.things_in(area);
    const Cast::Moment moment{things, frame.between, seconds(frame), view.visible(), frame.drafting.has_value()};
    const bool may_flash = !frame.looks.reduced_flashing;

    draw_dressing(painter, frame, view);
    if (halo_ != nullptr) painter.sprite(*halo_, hero_.feet(frame.between) + up * 0.6);
    if (frame.whole_level || shows_life(frame)) tufts_.draw(painter, view.visible(), moment.seconds);
    if (shows_life(frame)) life_.draw_behind(painter, view.visible(), moment.seconds);
    cast_.draw(painter, moment, Look::Depth::far_behind);
    cast_.draw(painter, moment, Look::Depth::behind_ground);
    effects_.particles().draw(painter, frame.between, true, may_flash);
    add_scenery(list, frame, view, 'g', [this](const Painter& tile, const Bounds& part) { ground_.paint(tile, part); });

    cast_.draw_links(painter, simulation.state(), moment);
    cast_.draw_shadows(painter, moment, simulation.world());
    cast_.draw_shadow(painter, simulation.world(), hero_.feet(frame.between), 0.9);
    cast_.draw(painter, moment, Look::Depth::on_ground);
    cast_.draw_shots(painter, simulation.state(), moment);
    effects_.particles().draw(painter, frame.between, false, may_flash);
    if (has_ghost_) ghost_.draw(painter, frame.between, frame.hero_is_ghost ? 1 : ghost_opacity);
    if (!frame.hero_is_ghost) hero_.draw(painter, frame.between, hero_.opacity(may_flash));
    cast_.draw(painter, moment, Look::Depth::in_front);
    add_scenery(list, frame, view, 'p',
                [this, only_ground = frame.looks.high_contrast](const Painter& tile, const Bounds& part) {
                    dressing_.paint_props(tile, part, Dressing::Layer::front, only_ground);
                });
    dressing_.draw_moving_props(painter, view.visible(), Dressing::Layer::front, moment.seconds);
    if (shows_life(frame)) life_.draw_in_front(painter, view.visible(), moment.seconds);
}

void Stage::draw_screen(DrawList& list, const Simulation& simulation, const Frame& frame, const Viewport& view) const {
    const Painter world(list, view.to_screen());
    const double scale = std::min(frame.size_px.y / view_height_m, frame.size_px.x / narrowest_screen_m);
    const Painter painter(list, {{scale, 0}, {0, -scale}, frame.size_px / 2});
    const Bounds all = Bounds::around({}, frame.size_px / scale / 2);
    const Bounds screen = Bounds::around({}, {shown_width_px(frame.size_px) / scale / 2, all.max.y});

    if (!frame.whole_level) {
        if (!frame.is_bare) sign_words_.draw(world, view.visible(), frame.keys);
        iris_.draw(world, view.visible(), hero_.feet(frame.between) + up * 0.6, frame.between);
        if (screen.max.x < all.max.x) {
            painter.fill(corners_of({all.min, {screen.min.x, all.max.y}}), palette::curtain);
            painter.fill(corners_of({{screen.max.x, all.min.y}, all.max}), palette::curtain);
        }
    }
    if (!frame.whole_level && !frame.is_bare) {
        hud_.draw(painter, screen, simulation);
        race_hud_.draw(painter, screen, frame.race);
        boss_bar_.draw(painter, screen);
        hud_.draw_flights(painter, screen, world, frame.between);
    }
    draw_trail(world, view.visible(), frame.route, frame.reached);
    if (frame.overlay) {
        const Inspection seen = simulation.world().inspect();
        draw_overlay_shapes(world, view.visible().grown(overhang_m), simulation, seen);
        draw_overlay_panel(painter, screen, simulation, seen, *frame.overlay);
    }
    painter.text({.text = frame.notice.text,
                  .at = {0, screen.min.y + 0.5},
                  .size = 0.32,
                  .pivot = {0.5, 1},
                  .colour = palette::cream,
                  .panel = frame.notice.is_error ? palette::alarm : palette::slate,
                  .wrap_width = screen.size().x - 2});
}

}  // namespace fox
