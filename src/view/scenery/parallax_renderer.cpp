#include "view/scenery/parallax_renderer.hpp"

#include "core/art/tones.hpp"
#include "core/math/random.hpp"
#include "view/drawing/tile_cached_picture.hpp"
#include "view/drawing/viewport.hpp"

namespace fox {
namespace {

using Fill = Theme::Layer::Fill;

// Beyond this distance a layer stops following the camera towards its filled side, or the fill would cover the whole
// view.
constexpr double farthest_followed_m = 4;
// A theme gives its layers' heights for a view in which the ground is this far above the bottom.
constexpr double theme_ground_line_m = 4.45;

// Far things hardly change size as a camera draws back, so far layers do not zoom, which also keeps them cheap. A near
// layer must, or it would seem to change places with the level, by scrolling faster or slower than it.
bool zooms_with_level(const Theme::Layer& layer) {
    return layer.parallax.x > 0.5;
}

TileScales tile_scales_of(const Theme::Layer& layer, const ParallaxView& view) {
    return tile_scales_for(zooms_with_level(layer) ? view.zoom : ViewZoom{}, view.size_px.y);
}

double followed_height_m(Fill fill, double camera_y) {
    const double down_to = std::max(camera_y, -farthest_followed_m);
    return fill == Fill::repeat ? camera_y : fill == Fill::up ? std::min(down_to, farthest_followed_m) : down_to;
}

// Paints a band above or below the layer's sprite, with its filler or else with the colour of the sprite's corner.
void paint_beyond(const Theme::Layer& layer, const Painter& painter, const Bounds& band) {
    const Bounds sprite_bounds = layer.sprite->bounds();
    const bool is_below = layer.fill == Fill::down;
    PatternDraw beyond{.sprite = layer.filler, .region = {corners_of(band)}, .hard_edged = true};
    if (layer.filler != nullptr) {
        beyond.transform =
            Transform::translation(Vec2{sprite_bounds.min.x, is_below ? sprite_bounds.min.y : sprite_bounds.max.y} -
                                   layer.filler->bounds().min);
    } else {
        // The sprite is placed wholly to the right of the band, so only its corner pixel is continued into the band.
        beyond.sprite = layer.sprite;
        beyond.transform = Transform::translation({band.max.x - sprite_bounds.min.x + 1, is_below ? 1.0 : -1.0});
        beyond.wrap_mode = PatternDraw::WrapMode::continue_edge;
    }
    painter.pattern(std::move(beyond));
}

bool is_high_above_ground(const Level& level, const Bounds& view) {
    const auto offsets = {-10.0, -5.0, 0.0, 5.0, 10.0};
    return std::none_of(offsets.begin(), offsets.end(), [&](double x) {
        // Two points must be solid, so that the floor or wall of a tower does not count as ground.
        const Vec2 below = {view.centre().x + x, view.min.y - 2};
        return level.terrain.contains(below) && level.terrain.contains(below + Vec2{x > 0 ? -3.0 : 3.0, -3});
    });
}

bool is_danger_low_in_view(const Level& level, const GameState& state, const Bounds& view) {
    const Bounds low = Bounds::around({view.centre().x, view.min.y - 1}, {view.size().x / 2 + 8, 3});
    return std::any_of(state.loaded.begin(), state.loaded.end(), [&](const Entity& entity) {
        const EntitySpec& spec = level.objects[entity.id].spec;
        return (spec.walks || spec.deadly) && low.contains(entity.motion.centre);
    });
}

}  // namespace

Transform layer_to_screen(const Theme::Layer& layer, const ParallaxView& view, double height_m) {
    const double scale = view.size_px.y / (zooms_with_level(layer) ? view.zoom.height_m : view_height_m);
    const Vec2 at{layer.drift_mps * view.seconds - view.camera_m.x * layer.parallax.x,
                  height_m - followed_height_m(layer.fill, view.camera_m.y) * layer.parallax.y};
    // A layer that hangs keeps to the top of the screen, one in front to the bottom, and the rest to the ground line.
    double y_px = view.size_px.y * (1 - ground_line_share) - (at.y - theme_ground_line_m) * scale;
    if (layer.parallax.x > 1) y_px = view.size_px.y - at.y * scale;
    if (layer.fill == Fill::up) y_px = (view_height_m - at.y) * scale;
    const double stretch = scale / tile_scales_of(layer, view).nearest;
    return {{scale, 0}, {0, -scale}, snapped_origin({view.size_px.x / 2 + at.x * scale, y_px}, view.size_px, stretch)};
}

Prop to_layer_space(Prop prop, const Theme::Layer& layer) {
    prop.at.x *= layer.parallax.x;
    prop.scale *= layer.scale;
    return prop;
}

ParallaxRenderer::ParallaxRenderer(const Scenery& scenery, AssetCollector& assets)
    : sky_(assets.filtered(
          assets.time_of_day().sky != nullptr ? assets.time_of_day().sky : assets.theme().sky,
          {assets.time_of_day().sky != nullptr ? ImageAdjustments{}.light : assets.time_of_day().far})) {
    const Theme::TimeOfDay& time = assets.time_of_day();
    const std::vector<Theme::Layer>& layers = assets.landscape().layers;
    const double last_shown = static_cast<double>(std::ranges::count(layers, false, &Theme::Layer::is_hidden)) - 1;
    for (const Theme::Layer& layer : layers) {
        if (layer.is_hidden) continue;
        const double nearness = static_cast<double>(background_.size()) / std::max(1.0, last_shown);
        background_.push_back(build_layer(layer, {time.far, time.haze.faded(1 - nearness / 2)}, scenery, assets));
    }
    for (const Theme::Layer& layer : assets.landscape().foreground) {
        if (!layer.is_hidden) foreground_.push_back(build_layer(layer, {time.near}, scenery, assets));
    }
}

ParallaxRenderer::ParallaxLayer ParallaxRenderer::build_layer(const Theme::Layer& layer, const ImageAdjustments& time,
                                                              const Scenery& scenery, AssetCollector& assets) {
    const Tones& tones = layer.tones.empty() ? assets.time_of_day().far_tones : layer.tones;
    // The mist and the haze are recoloured along with the layer, so that they still match it.
    const auto lit = [&](Colour colour) { return multiply_colours(toned(colour, tones), time.light); };
    const ImageAdjustments filter{time.light, blend_over(time.haze, lit(layer.mist)), 0, tones};
    ParallaxLayer parallax{layer};
    parallax.layer.sprite = assets.filtered(layer.sprite, filter);
    parallax.layer.filler = assets.filtered(layer.filler, filter);
    parallax.bounds = layer.sprite->bounds();
    constexpr double widest_blur_m = 0.5;
    PropDrawableFactory factory(assets, {filter.light, blend_over(filter.haze, lit(layer.haze)),
                                         std::min(layer.blur_m / layer.scale, widest_blur_m), filter.tones});
    for (const Prop& prop : scenery.props) {
        if (prop.layer != layer.name) continue;
        const Bounds bounds = parallax.props.emplace_back(factory.make_drawable(to_layer_space(prop, layer))).bounds();
        parallax.prop_index.insert(static_cast<int>(parallax.props.size()) - 1, bounds);
        parallax.bounds = parallax.bounds.with(bounds);
    }
    return parallax;
}

void ParallaxRenderer::ParallaxLayer::paint(const Painter& painter, const Bounds& area) const {
    for (const int index : prop_index.find(area)) {
        if (props[index].rig == nullptr) props[index].draw_still(painter);
    }
    if (layer.fill == Fill::repeat) return painter.pattern({.sprite = layer.sprite, .region = {corners_of(area)}});

    // The sprite is cut two rows short of each edge, where filtering would wrap round to the opposite edge.
    const Bounds sprite_bounds =
        layer.sprite->bounds().grown(-2 / std::min(layer.sprite->pixels_per_metre, painter.pixels_per_metre()));
    const auto band = [&](double low, double high) { return Bounds{{area.min.x, low}, {area.max.x, high}}; };
    if (area.max.y > sprite_bounds.min.y && area.min.y < sprite_bounds.max.y)
        painter.pattern({.sprite = layer.sprite,
                         .region = {corners_of(band(sprite_bounds.min.y, sprite_bounds.max.y))},
                         .hard_edged = true});
    if (layer.fill == Fill::down && area.min.y < sprite_bounds.min.y)
        paint_beyond(layer, painter, band(area.min.y, std::min(sprite_bounds.min.y, area.max.y)));
    if (layer.fill == Fill::up && area.max.y > sprite_bounds.max.y)
        paint_beyond(layer, painter, band(std::max(sprite_bounds.max.y, area.min.y), area.max.y));
}

void ParallaxRenderer::ParallaxLayer::draw(DrawList& list, const ParallaxView& view, uint64_t identity,
                                           double height_m) const {
    const Transform to_screen = layer_to_screen(layer, view, height_m);
    for (const int index : prop_index.find(to_screen.inverse()(Bounds{{}, view.size_px}))) {
        if (props[index].rig == nullptr) continue;
        props[index].draw_still({list, to_screen});
        props[index].draw_moving({list, to_screen}, view.seconds);
    }

    const Vec2 ahead = Vec2{std::max(layer.parallax.x, 0.05), layer.parallax.y} * view.ahead_px;
    Bounds covered{-ahead, view.size_px + ahead};
    if (layer.fill == Fill::down) covered.min.y = std::max(covered.min.y, to_screen(bounds).min.y);
    if (layer.fill == Fill::up) covered.max.y = std::min(covered.max.y, to_screen(bounds).max.y);
    if (covered.size().y <= 0) return;
    add_tiles(
        list,
        {identity, to_screen.x_axis.x, to_screen.origin,
         [this](const Painter& tile, const Bounds& area) { paint(tile, area); }, nullptr, tile_scales_of(layer, view)},
        covered);
}

void ParallaxRenderer::draw_sky(DrawList& list, const ParallaxView& view) const {
    const Bounds sprite_bounds = sky_->bounds();
    const double scale = std::max(view.size_px.y / sprite_bounds.size().y, view.size_px.x / sprite_bounds.size().x);
    const auto paint = [sky = sky_, sprite_bounds](const Painter& painter, const Bounds& area) {
        painter.pattern({sky,
                         Transform::translation({-sprite_bounds.centre().x, -sprite_bounds.max.y}),
                         {corners_of(area)},
                         PatternDraw::WrapMode::continue_edge});
    };
    add_tiles(list, {hash_of(view.identity, 's'), scale, {std::round(view.size_px.x / 2), 0}, paint},
              {{}, view.size_px});
}

void ParallaxRenderer::draw_background(DrawList& list, const ParallaxView& view) const {
    draw_sky(list, view);
    for (const ParallaxLayer& parallax : background_)
        parallax.draw(list, view, hash_of(view.identity, 'b', &parallax - background_.data()), parallax.layer.height_m);
}

void ParallaxRenderer::draw_foreground(DrawList& list, const ParallaxView& view, double sunk) const {
    for (const ParallaxLayer& parallax : foreground_) {
        double height_m = parallax.layer.height_m;
        // The layer sits a little below the screen's edge, so that its trimmed base cannot show.
        // It is lowered further if it would rise above the ground line of a close view.
        const double highest_m = ground_line_share * view.zoom.height_m - 0.3 - parallax.layer.sprite->bounds().max.y;
        if (parallax.layer.fill == Fill::down)
            height_m = mix(std::min(height_m - 0.1, highest_m), -parallax.bounds.max.y, sunk);
        parallax.draw(list, view, hash_of(view.identity, 'f', &parallax - foreground_.data()), height_m);
    }
}

bool should_hide_foreground(const Level& level, const GameState& state, const Bounds& view) {
    return is_high_above_ground(level, view) || is_danger_low_in_view(level, state, view);
}

}  // namespace fox
