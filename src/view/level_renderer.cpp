#include "view/level_renderer.hpp"

#include "view/drawing/painter.hpp"
#include "view/drawing/tile_cached_picture.hpp"
#include "view/entities/outfit_art.hpp"
#include "view/hud/debug_overlay.hpp"
#include "view/scenery/parallax_renderer.hpp"
#include "view/scenery/platform_painter.hpp"

namespace fox {
namespace {

// An entity's picture can reach this far beyond its shape.
constexpr double overhang_m = 4;
// Scenery is painted beyond the screen by this share of its height, which is about eight frames of the fastest roll.
constexpr double paint_ahead_share = 0.2;
constexpr double sinking_s = 0.7;
constexpr double on_top_m = 0.7;
// A bubble pops exactly where the partner stands, so the second hero is drawn this far aside there, or he would hide
// her.
constexpr double second_aside_m = 0.45;
constexpr Colour dimming{0x0c0a18, 0.68};
constexpr double narrowest_screen_m = 10;
// A whole level is drawn as if seen from this height, which lowers the near layers and leaves it against the sky.
constexpr double overview_height_m = 18;

bool shows_ambient_effects(const FrameOptions& frame) {
    return !frame.whole_level && !frame.editor_view && !frame.graphics.high_contrast &&
           frame.graphics.quality == GraphicsSettings::Quality::full;
}

double ahead_px(const FrameOptions& frame) {
    return frame.paints_ahead ? paint_ahead_share * frame.size_px.y : 0;
}

double shown_width_px(Vec2 size_px) {
    return std::min(size_px.x, size_px.y * widest_aspect);
}

}  // namespace

Vec2 parallax_camera(Vec2 view_centre, Vec2 start, double height_m) {
    return {view_centre.x, view_centre.y - Camera::eye_height_for(height_m) - start.y};
}

LevelRenderer::LevelRenderer(const Level& level, AssetCollector& assets, uint64_t identity, const Outfit& outfit)
    : level_(level),
      identity_(identity),
      parallax_(level.scenery, assets),
      decorations_(level, assets),
      ground_(level.painted_terrain(), assets),
      platform_art_(platform_art(assets)),
      loops_(level, assets),
      grass_(level, assets),
      ambient_(level, decorations_, assets),
      halo_(assets.filtered(assets.theme().halo)),
      entities_(level, assets),
      heroes_{HeroRenderer(fox_in_scarf(outfit.scarf, assets), assets), HeroRenderer(second_fox(assets), assets)},
      bubbles_(assets),
      ghost_(assets),
      effects_(level, entities_, trail_look(outfit.trail, assets), assets),
      hud_(level, assets),
      sign_text_(level),
      speech_(level, assets),
      boss_bar_(assets),
      race_hud_(assets),
      rewind_sound_(assets.sound("rewind")),
      iris_sound_(assets.sound("iris")) {}

void LevelRenderer::close_iris() {
    iris_.close();
    sounds_.push_back({iris_sound_});
}

void LevelRenderer::snap_to(const Simulation& simulation) {
    camera_.snap_to(simulation);
    fixed_camera_.snap_to(simulation);
    players_ = simulation.state().player_count();
    for (int player = 0; player < players_; ++player) heroes_[player].snap_to({simulation, player});
    entities_.reset();
    effects_.reset();
    sink_foreground(simulation.state(), 1);
}

void LevelRenderer::sink_foreground(const GameState& state, double step) {
    const Bounds view = camera_.view(1, level_.extent, 16.0 / 9).bounds(16.0 / 9);
    foreground_sunk_ = approach(foreground_sunk_, should_hide_foreground(level_, state, view) ? 1 : 0, step);
}

void LevelRenderer::continue_from(const LevelRenderer& other) {
    camera_ = other.camera_;
    fixed_camera_ = other.fixed_camera_;
    ticks_ = other.ticks_;
    hud_.skip_title();
}

void LevelRenderer::advance(const Simulation& simulation) {
    const GameState& state = simulation.state();

    ++ticks_;
    if (simulation.reported(events::respawned)) {
        snap_to(simulation);
        iris_.close();
    } else {
        iris_.advance(simulation);
        camera_.follow(simulation);
        fixed_camera_.follow(simulation);
        if (std::exchange(players_, state.player_count()) < state.player_count()) heroes_[1].snap_to({simulation, 1});
        for (int player = 0; player < players_; ++player) heroes_[player].advance({simulation, player});
    }
    sink_foreground(state, tick_s / sinking_s);
    grass_.advance(simulation);
    entities_.advance(simulation);
    effects_.advance(simulation, heroes_, sounds_);
    hud_.advance(simulation, sounds_);
    sign_text_.advance(simulation);
    speech_.advance(simulation, sounds_);
    boss_bar_.advance(simulation, entities_);
}

void LevelRenderer::advance_ghost(const Simulation* ghost) {
    if (ghost != nullptr && (!has_ghost_ || ghost->reported(events::respawned))) ghost_.snap_to(*ghost);
    if (ghost != nullptr) ghost_.advance(*ghost);
    has_ghost_ = ghost != nullptr;
}

// The editor and a picture of the whole level choose their own scale, and the layers behind them are not zoomed.
CameraView LevelRenderer::camera_view(const FrameOptions& frame) const {
    // Only a view that zooms can hold two heroes.
    const bool zooms =
        (frame.graphics.zoom || camera_.is_shared()) && !frame.editor_view && !frame.whole_level && !frame.centre;
    const double aspect = shown_width_px(frame.size_px) / frame.size_px.y;
    return zooms ? camera_.view(frame.interpolation, level_.extent, aspect)
                 : fixed_camera_.view(frame.interpolation, level_.extent, aspect);
}

Viewport LevelRenderer::viewport(const FrameOptions& frame) const {
    if (frame.editor_view) return {frame.size_px, frame.centre.value(), frame.editor_view->pixels_per_metre};
    if (frame.whole_level) {
        Bounds all = level_.extent;
        for (const LevelObject& object : level_.objects) all = all.with(object.initial_bounds());
        all = {all.min - Vec2{0, 4}, all.max + Vec2{0, 9}};
        const double scale = std::min(frame.size_px.x / all.size().x, frame.size_px.y / all.size().y);
        // Any spare height goes to the sky.
        return {frame.size_px, {all.centre().x, all.min.y + frame.size_px.y / scale / 2}, scale};
    }
    const auto [followed, zoom] = camera_view(frame);
    const double scale = frame.size_px.y / zoom.height_m;
    const Vec2 shake = effects_.shake_m(frame.interpolation) * frame.graphics.shake;
    return {frame.size_px, frame.centre.value_or(followed + shake), scale,
            scale / tile_scales_for(zoom, frame.size_px.y).nearest};
}

DrawList LevelRenderer::draw(const Simulation& simulation, const FrameOptions& frame) const {
    const Viewport view = viewport(frame);
    const Vec2 view_centre = view.visible().centre();
    const ViewZoom zoom = camera_view(frame).zoom;
    const ParallaxView parallax{identity_,
                                frame.size_px,
                                frame.whole_level ? Vec2{view_centre.x, overview_height_m}
                                                  : parallax_camera(view_centre, level_.start, zoom.height_m),
                                seconds(frame),
                                ahead_px(frame),
                                zoom};
    DrawList list;
    parallax_.draw_background(list, parallax);
    // The parallax layers do not shrink as the editor zooms out, so they are faded to keep the level readable.
    if (const double size = view.pixels_per_metre() * view_height_m / frame.size_px.y; frame.editor_view && size < 0.45)
        Painter(list, {}).fill(corners_of({{}, frame.size_px}),
                               Colour{0x8fa6c4}.faded(std::min(0.85, 2.5 * (0.55 - size))));
    draw_world(list, simulation, frame, view);
    if (shows_ambient_effects(frame)) parallax_.draw_foreground(list, parallax, smoothstep(foreground_sunk_));
    if (frame.editor_view && frame.editor_view->shows_foreground) parallax_.draw_foreground(list, parallax, 0);
    if (!frame.editor_view) draw_overlays(list, simulation, frame, view);
    return list;
}

// Adds a layer of still scenery as cached tiles. `layer_tag` tells the layers apart in the cache; 'g' is the ground.
void LevelRenderer::add_scenery(DrawList& list, const FrameOptions& frame, const Viewport& view, char layer_tag,
                                std::function<void(const Painter&, const Bounds&)> paint) const {
    TileCachedPicture layer{hash_of(frame.editor_view ? 0 : identity_, layer_tag, frame.graphics.high_contrast),
                            view.pixels_per_metre(), view.origin_px(), std::move(paint)};
    if (frame.editor_view)
        layer.revision = [&](const Bounds& area) { return frame.editor_view->revision(area, layer_tag == 'g'); };
    if (!frame.editor_view && !frame.whole_level)
        layer.scales = tile_scales_for(camera_view(frame).zoom, frame.size_px.y);
    add_tiles(list, layer, Bounds{{}, frame.size_px}.grown(ahead_px(frame)));
}

// High contrast dims all the decorations, and then draws again those that the hero can stand on.
void LevelRenderer::draw_decorations(const Painter& painter, const FrameOptions& frame, const Viewport& view) const {
    const bool is_dimmed = frame.graphics.high_contrast;
    add_scenery(painter.list(), frame, view, 'd', [this, is_dimmed](const Painter& tile, const Bounds& part) {
        decorations_.paint_backdrops(tile, part);
        decorations_.paint_props(tile, part, DecorationRenderer::Layer::back, false);
        decorations_.paint_plants(tile, part);
        if (!is_dimmed) paint_platforms(tile, part, level_, platform_art_);
        if (!is_dimmed) loops_.paint(tile, part);
    });
    decorations_.draw_moving_props(painter, view.visible(), DecorationRenderer::Layer::back, seconds(frame));
    if (!is_dimmed) return;
    painter.fill(corners_of(view.visible()), dimming);
    add_scenery(painter.list(), frame, view, 'h', [this](const Painter& tile, const Bounds& part) {
        decorations_.paint_props(tile, part, DecorationRenderer::Layer::back, true);
        paint_platforms(tile, part, level_, platform_art_);
        loops_.paint(tile, part);
    });
}

void LevelRenderer::draw_world(DrawList& list, const Simulation& simulation, const FrameOptions& frame,
                               const Viewport& view) const {
    const Painter painter(list, view.to_screen());
    const Bounds area = view.visible().grown(overhang_m);
    const std::vector<Entity> entities = simulation.entities_in(area);
    const EntityRenderer::FrameInfo info{entities,       frame.interpolation,           seconds(frame),
                                         view.visible(), frame.editor_view.has_value(), &simulation.state()};
    const bool may_flash = !frame.graphics.reduced_flashing;

    draw_decorations(painter, frame, view);
    for (int player = 0; player < players_ && halo_ != nullptr; ++player)
        painter.sprite(*halo_, heroes_[player].feet(frame.interpolation) + up * 0.6);
    if (frame.whole_level || shows_ambient_effects(frame)) grass_.draw(painter, view.visible(), info.seconds);
    if (shows_ambient_effects(frame)) ambient_.draw_behind(painter, view.visible(), info.seconds);
    entities_.draw(painter, info, KindArt::Depth::far_behind);
    entities_.draw(painter, info, KindArt::Depth::behind_ground);
    entities_.draw_links(painter, simulation.state(), info);
    effects_.draw_air_streaks(painter, frame.interpolation, frame.graphics);
    effects_.particles().draw(painter, frame.interpolation, true, may_flash);
    add_scenery(list, frame, view, 'g', [this](const Painter& tile, const Bounds& part) { ground_.paint(tile, part); });

    entities_.draw_shadows(painter, info, simulation.world());
    for (int player = 0; player < players_; ++player)
        heroes_[player].draw_shadow(painter, {simulation, player}, entities_, frame.interpolation);
    entities_.draw(painter, info, KindArt::Depth::on_ground);
    entities_.draw_shots(painter, simulation.state(), info);
    effects_.particles().draw(painter, frame.interpolation, false, may_flash);
    draw_heroes(painter, simulation, frame);
    entities_.draw(painter, info, KindArt::Depth::in_front);
    add_scenery(list, frame, view, 'p',
                [this, only_ground = frame.graphics.high_contrast](const Painter& tile, const Bounds& part) {
                    decorations_.paint_props(tile, part, DecorationRenderer::Layer::front, only_ground);
                });
    decorations_.draw_moving_props(painter, view.visible(), DecorationRenderer::Layer::front, info.seconds);
    if (shows_ambient_effects(frame)) ambient_.draw_in_front(painter, view.visible(), info.seconds);
}

// The first hero is drawn in front of the second, unless she is on top of him.
void LevelRenderer::draw_heroes(const Painter& painter, const Simulation& simulation, const FrameOptions& frame) const {
    for (int player = 0; player < players_; ++player)
        effects_.draw_behind_hero(painter, {simulation, player}, heroes_[player], frame.interpolation, frame.graphics);
    if (has_ghost_) ghost_.draw(painter, frame.interpolation, frame.graphics, frame.hero_is_ghost);
    const Vec2 to_second = heroes_[players_ - 1].feet(frame.interpolation) - heroes_[0].feet(frame.interpolation);
    const bool is_second_in_front = to_second.y > on_top_m;
    for (int turn = 0; turn < players_; ++turn) {
        const int player = is_second_in_front ? turn : players_ - 1 - turn;
        if (player == 0 && frame.hero_is_ghost) continue;
        const HeroRenderer& hero = heroes_[player];
        const double aside_m = player * second_aside_m * saturate(1 - length(to_second));
        const Painter moved = painter.within(Transform::translation({-aside_m, 0}));
        hero.draw(moved, frame.interpolation, hero.opacity(!frame.graphics.reduced_flashing));
        bubbles_.draw(moved, {simulation, player}, hero.placement().centre(frame.interpolation), frame.interpolation);
    }
}

void LevelRenderer::draw_overlays(DrawList& list, const Simulation& simulation, const FrameOptions& frame,
                                  const Viewport& view) const {
    const Painter world(list, view.to_screen());
    const double scale = std::min(frame.size_px.y / view_height_m, frame.size_px.x / narrowest_screen_m);
    const Painter painter(list, {{scale, 0}, {0, -scale}, frame.size_px / 2});
    const Bounds all = Bounds::around({}, frame.size_px / scale / 2);
    const Bounds screen = Bounds::around({}, {shown_width_px(frame.size_px) / scale / 2, all.max.y});

    if (!frame.whole_level) {
        if (!frame.hides_hud) sign_text_.draw(world, view.visible(), frame.keys);
        if (!frame.hides_hud) speech_.draw(world, view.visible(), frame.keys, frame.interpolation);
        const HeroRenderer& hero = heroes_[simulation.state().player_nearest(view.visible().centre())];
        iris_.draw(world, view.visible(), hero.feet(frame.interpolation) + up * 0.6, frame.interpolation);
        if (screen.max.x < all.max.x) {
            painter.fill(corners_of({all.min, {screen.min.x, all.max.y}}), palette::near_black);
            painter.fill(corners_of({{screen.max.x, all.min.y}, all.max}), palette::near_black);
        }
    }
    if (!frame.whole_level && !frame.hides_hud) {
        hud_.draw(painter, screen, simulation);
        RaceHudValues race = frame.race;
        race.is_below_two_rows = players_ > 1;
        race_hud_.draw(painter, screen, race);
        boss_bar_.draw(painter, screen);
        hud_.draw_flying_pickups(painter, screen, world, frame.interpolation);
    }
    draw_level_marks(world, view.visible(), frame.marks);
    if (frame.overlay) {
        const PhysicsDebugInfo physics = simulation.world().debug_info();
        draw_overlay_shapes(world, view.visible().grown(overhang_m), simulation, physics);
        draw_overlay_panel(painter, screen, simulation, physics, *frame.overlay);
    }
    painter.text({.text = frame.status.text,
                  .at = {0, screen.min.y + 0.5},
                  .size = 0.32,
                  .pivot = {0.5, 1},
                  .colour = palette::cream,
                  .panel = frame.status.is_error ? palette::alarm : palette::slate,
                  .wrap_width = screen.size().x - 2});
}

}  // namespace fox
