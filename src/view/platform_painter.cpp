#include "view/platform_painter.hpp"

#include "view/ribbon.hpp"

namespace fox {
namespace {

constexpr double post_inset_m = 0.7;
constexpr double widest_span_m = 4.5;
constexpr double reach_m = 1;  // Of brackets and caps beyond the deck's line.

// Calls `visit` with the top of each post in the area, and the shear of the deck there.
template <class Visit>
void for_each_post(const Polyline& deck, const Bounds& area, Visit visit) {
    const double width_m = deck.back().x - deck.front().x;
    const double between_m = width_m > 3 * post_inset_m ? width_m - 2 * post_inset_m : 0;
    const int spans = static_cast<int>(std::ceil(between_m / widest_span_m));
    for (int post = 0; post <= spans; ++post) {
        const double x = deck.front().x + (width_m - between_m) / 2 + between_m * post / std::max(spans, 1);
        if (x < area.min.x - reach_m || x > area.max.x + reach_m) continue;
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
    PatternDraw shaft = upright_ribbon(post, {top.x, foot_y}, {top.x, std::min(under.y, area.max.y)},
                                       post.bounds().min.x, post.bounds().max.x);
    shaft.hard_edged = false;
    painter.pattern(std::move(shaft));
}

void paint_deck(const Painter& painter, const Bounds& area, const Polyline& deck, const Theme::Platform& look) {
    const Bounds near = area.grown(reach_m);
    for (size_t i = 0; i + 1 < deck.size(); ++i) {
        if (Bounds::between(deck[i], deck[i + 1]).overlaps(near))
            painter.pattern(level_ribbon(*look.deck, deck[i], deck[i + 1]));
    }
    cap_ribbon(painter, *look.end, deck[1], deck.front());
    cap_ribbon(painter, *look.end, deck[deck.size() - 2], deck.back());
    for_each_post(deck, area, [&](const Transform& top) { painter.sprite(*look.bracket, top); });
}

}  // namespace

Theme::Platform platform_look(ArtPicker& art) {
    const auto [deck, end, post, bracket] = art.theme().platform;
    return {art.lit(deck), art.lit(end), art.lit(post), art.lit(bracket)};
}

void paint_platforms(const Painter& painter, const Bounds& area, const Level& level, const Theme::Platform& look) {
    const Terrain& terrain = level.painted_terrain();
    std::vector<int> overhead;
    for (const int edge : terrain.edge_index().find(area.with(Vec2{area.min.x, level.extent.max.y}).grown(reach_m))) {
        const Collider& collider = terrain.edges()[edge].collider;
        if (collider.solidity == Solidity::one_way) overhead.push_back(collider.body.part);
    }
    sort_unique(overhead);
    for (const int platform : overhead) {
        for_each_post(terrain.platforms()[platform], area,
                      [&](const Transform& top) { paint_post(painter, area, terrain, *look.post, top.origin); });
    }
    for (const int platform : overhead) {
        const Polyline& deck = terrain.platforms()[platform];
        if (Bounds::of(deck).grown(reach_m).overlaps(area)) paint_deck(painter, area, deck, look);
    }
}

}  // namespace fox
