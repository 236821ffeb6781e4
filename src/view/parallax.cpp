#include "view/parallax.hpp"

#include "core/random.hpp"
#include "view/tiles.hpp"
#include "view/viewport.hpp"

namespace fox {
namespace {

// Going lower than this no longer raises the layers, or their flat bases would fill the sky.
constexpr double deepest_followed_m = 4;

void paint_strip(const Sprite& sprite, const Painter& painter, const Bounds& area) {
    // Two rows short of each edge, where filtering would wrap round to the other.
    const Bounds own = sprite.bounds();
    const double trim_m = 2 / std::min(sprite.pixels_per_metre, painter.pixels_per_metre());
    const double base_y = own.min.y + trim_m;
    const auto band = [&](double low, double high) { return corners_of({{area.min.x, low}, {area.max.x, high}}); };
    if (area.max.y > base_y) {
        painter.pattern({.sprite = &sprite, .region = {band(base_y, own.max.y - trim_m)}, .hard_edged = true});
    }
    if (area.min.y < base_y) {
        // Seen from far down and to the left, all that is continued is the sprite's bottom left pixel.
        painter.pattern({.sprite = &sprite,
                         .place = Transform::moving({area.max.x - own.min.x + 1, 1}),
                         .region = {band(area.min.y, std::min(base_y, area.max.y))},
                         .beyond = PatternDraw::Beyond::continue_edge,
                         .hard_edged = true});
    }
}

void draw_layers(DrawList& list, const std::vector<Theme::Layer>& layers, uint64_t identity, const ParallaxView& view) {
    const double scale = view.size_px.y / view_height_m;
    for (const Theme::Layer& layer : layers) {
        const double climbed_m = std::max(view.camera_m.y, -deepest_followed_m);
        const Vec2 at{layer.drift_mps * view.seconds - view.camera_m.x * layer.parallax.x,
                      layer.height_m - climbed_m * layer.parallax.y};
        const Vec2 origin{std::round(view.size_px.x / 2 + at.x * scale), std::round(view.size_px.y - at.y * scale)};
        const double top_px = std::max(0.0, origin.y - layer.sprite->bounds().max.y * scale);
        if (top_px < view.size_px.y) {
            const auto paint = [sprite = layer.sprite](const Painter& painter, const Bounds& area) {
                paint_strip(*sprite, painter, area);
            };
            add_tiles(list, {hash_of(identity, &layer - layers.data()), scale, origin, paint},
                      {{0, top_px}, view.size_px});
        }
    }
}

}  // namespace

void draw_sky(DrawList& list, const Theme& theme, const ParallaxView& view) {
    const Bounds own = theme.sky->bounds();
    const double scale = std::max(view.size_px.y / own.size().y, view.size_px.x / own.size().x);
    const auto paint = [sky = theme.sky, own](const Painter& painter, const Bounds& area) {
        painter.pattern({sky,
                         Transform::moving({-own.centre().x, -own.max.y}),
                         {corners_of(area)},
                         PatternDraw::Beyond::continue_edge});
    };
    add_tiles(list, {hash_of(view.identity, 's'), scale, {std::round(view.size_px.x / 2), 0}, paint},
              {{}, view.size_px});
}

void draw_background(DrawList& list, const Theme& theme, const ParallaxView& view) {
    draw_layers(list, theme.layers, hash_of(view.identity, 'b'), view);
}

void draw_foreground(DrawList& list, const Theme& theme, const ParallaxView& view, double sunk) {
    std::vector<Theme::Layer> layers = theme.foreground;
    // Always a little below the screen's edge, where its trimmed base cannot show.
    for (Theme::Layer& layer : layers) layer.height_m = mix(layer.height_m - 0.1, -layer.sprite->bounds().max.y, sunk);
    draw_layers(list, layers, hash_of(view.identity, 'f'), view);
}

}  // namespace fox
