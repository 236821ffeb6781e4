#include "view/parallax.hpp"

#include "core/random.hpp"
#include "view/tiles.hpp"
#include "view/viewport.hpp"

namespace fox {
namespace {

using Fill = Theme::Layer::Fill;

// Past this a layer no longer follows the camera towards its filled side, or that would take the whole view.
constexpr double farthest_followed_m = 4;

double followed_height_m(Fill fill, double camera_y) {
    const double down_to = std::max(camera_y, -farthest_followed_m);
    return fill == Fill::repeat ? camera_y : fill == Fill::up ? std::min(down_to, farthest_followed_m) : down_to;
}

void paint_beyond(const Theme::Layer& layer, const Painter& painter, const Bounds& band) {
    const Bounds own = layer.sprite->bounds();
    const bool is_below = layer.fill == Fill::down;
    PatternDraw beyond{.sprite = layer.filler, .region = {corners_of(band)}, .hard_edged = true};
    if (layer.filler != nullptr) {
        beyond.place =
            Transform::moving(Vec2{own.min.x, is_below ? own.min.y : own.max.y} - layer.filler->bounds().min);
    } else {
        // Seen from far off and to the left, all that is continued is the pixel in the sprite's corner.
        beyond.sprite = layer.sprite;
        beyond.place = Transform::moving({band.max.x - own.min.x + 1, is_below ? 1.0 : -1.0});
        beyond.beyond = PatternDraw::Beyond::continue_edge;
    }
    painter.pattern(std::move(beyond));
}

}  // namespace

Transform layer_to_screen(const Theme::Layer& layer, const ParallaxView& view, double height_m) {
    const double scale = view.size_px.y / view_height_m;
    const Vec2 at{layer.drift_mps * view.seconds - view.camera_m.x * layer.parallax.x,
                  height_m - followed_height_m(layer.fill, view.camera_m.y) * layer.parallax.y};
    return {{scale, 0},
            {0, -scale},
            {std::round(view.size_px.x / 2 + at.x * scale), std::round(view.size_px.y - at.y * scale)}};
}

Prop on_its_layer(Prop prop, const Theme::Layer& layer) {
    prop.at.x *= layer.parallax.x;
    prop.scale *= layer.scale;
    return prop;
}

Parallax::Parallax(const Scenery& scenery, ArtPicker& art)
    : sky_(art.toned(art.time().sky != nullptr ? art.time().sky : art.theme().sky,
                     {art.time().sky != nullptr ? Tone{}.light : art.time().far})) {
    const Theme& theme = art.theme();
    for (const Theme::Layer& layer : theme.layers) {
        const double nearness =
            static_cast<double>(background_.size()) / std::max(1.0, static_cast<double>(theme.layers.size()) - 1);
        background_.push_back(strip_of(layer, {art.time().far, art.time().haze.faded(1 - nearness / 2)}, scenery, art));
    }
    for (const Theme::Layer& layer : theme.foreground)
        foreground_.push_back(strip_of(layer, {art.time().near}, scenery, art));
}

Parallax::Strip Parallax::strip_of(const Theme::Layer& layer, const Tone& tone, const Scenery& scenery,
                                   ArtPicker& art) {
    Strip strip{layer};
    strip.layer.sprite = art.toned(layer.sprite, tone);
    strip.layer.filler = art.toned(layer.filler, tone);
    strip.bounds = layer.sprite->bounds();
    constexpr double widest_blur_m = 0.5;
    PropCaster caster(art, {tone.light, laid_over(tone.haze, in_light(layer.haze, tone.light)),
                            std::min(layer.blur_m / layer.scale, widest_blur_m)});
    for (const Prop& prop : scenery.props) {
        if (prop.layer != layer.name) continue;
        const Bounds bounds = strip.props.emplace_back(caster.figure_of(on_its_layer(prop, layer))).bounds();
        strip.prop_index.insert(static_cast<int>(strip.props.size()) - 1, bounds);
        strip.bounds = strip.bounds.with(bounds);
    }
    return strip;
}

void Parallax::Strip::paint(const Painter& painter, const Bounds& area) const {
    for (const int index : prop_index.find(area)) {
        if (props[index].rig == nullptr) props[index].draw_still(painter);
    }
    if (layer.fill == Fill::repeat) return painter.pattern({.sprite = layer.sprite, .region = {corners_of(area)}});

    // Two rows short of each edge, where filtering would wrap round to the other.
    const Bounds own =
        layer.sprite->bounds().grown(-2 / std::min(layer.sprite->pixels_per_metre, painter.pixels_per_metre()));
    const auto band = [&](double low, double high) { return Bounds{{area.min.x, low}, {area.max.x, high}}; };
    if (area.max.y > own.min.y && area.min.y < own.max.y)
        painter.pattern(
            {.sprite = layer.sprite, .region = {corners_of(band(own.min.y, own.max.y))}, .hard_edged = true});
    if (layer.fill == Fill::down && area.min.y < own.min.y)
        paint_beyond(layer, painter, band(area.min.y, std::min(own.min.y, area.max.y)));
    if (layer.fill == Fill::up && area.max.y > own.max.y)
        paint_beyond(layer, painter, band(std::max(own.max.y, area.min.y), area.max.y));
}

void Parallax::Strip::draw(DrawList& list, const ParallaxView& view, uint64_t identity, double height_m) const {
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
    add_tiles(list,
              {identity, to_screen.x_axis.x, to_screen.origin,
               [this](const Painter& tile, const Bounds& area) { paint(tile, area); }},
              covered);
}

void Parallax::draw_sky(DrawList& list, const ParallaxView& view) const {
    const Bounds own = sky_->bounds();
    const double scale = std::max(view.size_px.y / own.size().y, view.size_px.x / own.size().x);
    const auto paint = [sky = sky_, own](const Painter& painter, const Bounds& area) {
        painter.pattern({sky,
                         Transform::moving({-own.centre().x, -own.max.y}),
                         {corners_of(area)},
                         PatternDraw::Beyond::continue_edge});
    };
    add_tiles(list, {hash_of(view.identity, 's'), scale, {std::round(view.size_px.x / 2), 0}, paint},
              {{}, view.size_px});
}

void Parallax::draw_background(DrawList& list, const ParallaxView& view) const {
    draw_sky(list, view);
    for (const Strip& strip : background_)
        strip.draw(list, view, hash_of(view.identity, 'b', &strip - background_.data()), strip.layer.height_m);
}

void Parallax::draw_foreground(DrawList& list, const ParallaxView& view, double sunk) const {
    for (const Strip& strip : foreground_) {
        double height_m = strip.layer.height_m;
        // Always a little below the screen's edge, where its trimmed base cannot show.
        if (strip.layer.fill == Fill::down) height_m = mix(height_m - 0.1, -strip.bounds.max.y, sunk);
        strip.draw(list, view, hash_of(view.identity, 'f', &strip - foreground_.data()), height_m);
    }
}

}  // namespace fox
