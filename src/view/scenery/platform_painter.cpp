#include "view/scenery/platform_painter.hpp"

#include "view/drawing/texture_strip.hpp"
#include "view/scenery/prop_drawable.hpp"

namespace fox {
namespace {

constexpr double post_inset_m = 0.7;
constexpr double widest_span_m = 4.5;
constexpr double trim_reach_m = 1;  // Brackets and caps reach this far beyond the deck's line.

// Calls `visit` with the top of each post in the area, and the shear of the deck there.
template <class Visit>
void for_each_post(const Polyline& deck, const Bounds& area, Visit visit) {
    const double width_m = deck.back().x - deck.front().x;
    const double posts_width_m = width_m > 3 * post_inset_m ? width_m - 2 * post_inset_m : 0;
    const int spans = static_cast<int>(std::ceil(posts_width_m / widest_span_m));
    for (int post = 0; post <= spans; ++post) {
        const double x = deck.front().x + (width_m - posts_width_m) / 2 + posts_width_m * post / std::max(spans, 1);
        if (x < area.min.x - trim_reach_m || x > area.max.x + trim_reach_m) continue;
        const auto right =
            std::partition_point(deck.begin() + 1, deck.end() - 1, [&](Vec2 point) { return point.x < x; });
        const Transform shear = sheared_along(right[-1], *right);
        visit(Transform{shear.x_axis, up, shear(Vec2{x, 0})});
    }
}

void paint_post(const Painter& painter, const Bounds& area, const Terrain& terrain, const Sprite& post, Vec2 top) {
    constexpr double sunk_m = 0.3;
    const Vec2 under = top - up * 0.1;
    if (under.y < area.min.y || terrain.contains(under)) return;
    const auto ground = terrain.ground_below(under, under.y - area.min.y + sunk_m);
    const double foot_y = ground ? ground->y - (ground->edge->is_solid() ? sunk_m : 0.1) : area.min.y;
    if (foot_y >= std::min(under.y, area.max.y)) return;
    PatternDraw shaft = vertical_strip(post, {top.x, foot_y}, {top.x, std::min(under.y, area.max.y)},
                                       post.bounds().min.x, post.bounds().max.x);
    shaft.hard_edged = false;
    painter.pattern(std::move(shaft));
}

void paint_deck(const Painter& painter, const Bounds& area, const Polyline& deck, const Theme::Platform& art) {
    const Bounds near = area.grown(trim_reach_m);
    for (size_t i = 0; i + 1 < deck.size(); ++i) {
        if (Bounds::between(deck[i], deck[i + 1]).overlaps(near))
            painter.pattern(horizontal_strip(*art.deck, deck[i], deck[i + 1]));
    }
    draw_strip_cap(painter, *art.end, deck[1], deck.front());
    draw_strip_cap(painter, *art.end, deck[deck.size() - 2], deck.back());
    for_each_post(deck, area, [&](const Transform& top) { painter.sprite(*art.bracket, top); });
}

}  // namespace

Theme::Platform platform_art(AssetCollector& assets) {
    const auto [deck, end, post, bracket] = assets.theme().platform;
    // The hero passes in front of the posts, so they are hazed like other decorations.
    const ImageAdjustments hazy = outdoor_filter(assets);
    return {assets.lit(deck), assets.lit(end), assets.filtered(post, hazy), assets.filtered(bracket, hazy)};
}

void paint_platforms(const Painter& painter, const Bounds& area, const Level& level, const Theme::Platform& art) {
    const Terrain& terrain = level.painted_terrain();
    std::vector<int> overhead;
    for (const int edge :
         terrain.edge_index().find(area.with(Vec2{area.min.x, level.extent.max.y}).grown(trim_reach_m))) {
        const Collider& collider = terrain.edges()[edge].collider;
        if (collider.collision_mode == CollisionMode::one_way) overhead.push_back(collider.body.part);
    }
    sort_unique(overhead);
    for (const int platform : overhead) {
        for_each_post(terrain.platforms()[platform], area,
                      [&](const Transform& top) { paint_post(painter, area, terrain, *art.post, top.origin); });
    }
    for (const int platform : overhead) {
        const Polyline& deck = terrain.platforms()[platform];
        if (Bounds::of(deck).grown(trim_reach_m).overlaps(area)) paint_deck(painter, area, deck, art);
    }
}

}  // namespace fox
