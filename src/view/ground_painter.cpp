#include "view/ground_painter.hpp"

#include "view/ribbon.hpp"

namespace fox {
namespace {

constexpr double level_normal_y = 0.62;
constexpr double ribbon_reach_m = 1.5;
constexpr int shade_cell_px = 16;
// Less light gets in at a cliff or a ceiling than through the top: as if they were this far down already.
constexpr double sunless_share = 0.3;

std::vector<const Edge*> solid_edges_in(const Terrain& terrain, const Bounds& area) {
    std::vector<const Edge*> edges;
    for (const int index : terrain.edge_index().find(area)) {
        if (terrain.edges()[index].is_solid()) edges.push_back(&terrain.edges()[index]);
    }
    return edges;
}

void paint_shade(const Painter& painter, const Bounds& area, const Terrain& terrain, const Theme::Ground& ground) {
    const std::vector<const Edge*> edges = solid_edges_in(terrain, area.grown(ground.shade_depth_m));
    const Transform to_world = painter.to_pixels().inverse();
    ShadeDraw shade{ground.shade, shade_cell_px, tile_px / shade_cell_px + 1, {}};
    for (int row = 0; row < shade.columns; ++row) {
        for (int column = 0; column < shade.columns; ++column) {
            const Vec2 point = to_world(Vec2{1.0 * column, 1.0 * row} * shade_cell_px);
            double depth = 1;
            for (const Edge* edge : edges) {
                const double share = nearest(edge->collider.shape, point).distance / ground.shade_depth_m;
                depth = std::min(depth, is_grassy(edge->normal()) ? share : sunless_share + share * 1.5);
            }
            shade.amounts.push_back(static_cast<uint8_t>(std::lround(255 * smoothstep(depth))));
        }
    }
    painter.list().add(std::move(shade));
}

// The inner part of a strip is kept to the soil, or it would stick out of the far side of something thin.
void paint_face(const Painter& painter, const Edge& edge, const Theme::Ground& ground) {
    const Vec2 normal = edge.normal();
    const bool is_ceiling = normal.y < -level_normal_y;
    const Sprite& strip = is_ceiling ? *ground.under : *(normal.x < 0 ? ground.left : ground.right);
    const Bounds own = strip.bounds();
    const auto lay = [&](double from_m, double to_m, bool only_over_paint) {
        PatternDraw part = (is_ceiling ? level_ribbon(strip, edge.from, edge.to, from_m, to_m)
                                       : upright_ribbon(strip, edge.from, edge.to, from_m, to_m));
        part.only_over_paint = only_over_paint;
        painter.pattern(std::move(part));
    };
    const double low = is_ceiling ? own.min.y : own.min.x;
    const double high = is_ceiling ? own.max.y : own.max.x;
    const double inward = is_ceiling || normal.x < 0 ? 1 : -1;
    const double rim_m = 0.03 * inward;
    lay(rim_m, inward > 0 ? high : low, true);
    lay(inward > 0 ? low : high, rim_m, false);
}

void paint_lip_ends(const Painter& painter, const Edge& edge, const Sprite& cap) {
    const auto grass_on = [](Vec2 from, Vec2 to) { return is_grassy(Shape::line(from, to).top()); };
    const bool starts = !grass_on(edge.before, edge.from);
    const bool ends = !grass_on(edge.to, edge.after);
    // On top of something thin, the caps shrink to fit.
    const double scale = starts && ends ? std::min(1.0, (edge.to.x - edge.from.x) / (-2 * cap.bounds().min.x)) : 1;
    if (starts) cap_ribbon(painter, cap, edge.to, edge.from, scale);
    if (ends) cap_ribbon(painter, cap, edge.from, edge.to, scale);
}

}  // namespace

bool is_grassy(Vec2 normal) {
    return normal.y > level_normal_y;
}

bool paint_fill(const Painter& painter, const Bounds& area, std::span<const Polyline> polygons, const Sprite& fill) {
    PatternDraw pattern{.sprite = &fill};
    for (const Polyline& polygon : polygons) {
        if (!Bounds::of(polygon).overlaps(area)) continue;
        if (Polyline part = clipped(polygon, area); std::abs(signed_area(part)) > 1e-9)
            pattern.region.push_back(std::move(part));
    }
    if (pattern.region.empty()) return false;
    painter.pattern(std::move(pattern));
    return true;
}

void paint_ground(const Painter& painter, const Bounds& area, const Terrain& terrain, const Theme::Ground& ground) {
    if (paint_fill(painter, area, terrain.outlines(), *ground.fill)) paint_shade(painter, area, terrain, ground);
    std::vector<const Edge*> edges = solid_edges_in(terrain, area.grown(ribbon_reach_m));
    const auto tops =
        std::stable_partition(edges.begin(), edges.end(), [](const Edge* edge) { return !is_grassy(edge->normal()); });
    std::for_each(edges.begin(), tops, [&](const Edge* edge) { paint_face(painter, *edge, ground); });
    std::for_each(tops, edges.end(),
                  [&](const Edge* edge) { painter.pattern(level_ribbon(*ground.top, edge->from, edge->to)); });
    std::for_each(tops, edges.end(), [&](const Edge* edge) { paint_lip_ends(painter, *edge, *ground.top_end); });
}

}  // namespace fox
