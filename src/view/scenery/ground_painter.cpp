#include "view/scenery/ground_painter.hpp"

#include "view/drawing/texture_strip.hpp"
#include "view/scenery/lip_taper.hpp"

namespace fox {
namespace {

constexpr double top_normal_y = 0.62;
constexpr double strip_reach_m = 2;
constexpr int shade_cell_px = 16;
// Less light gets in at a cliff or a ceiling than through the top, so the shade there starts at this share of its
// depth.
constexpr double sunless_share = 0.3;

std::vector<const TerrainEdge*> solid_edges_in(const Terrain& terrain, const Bounds& area) {
    std::vector<const TerrainEdge*> edges;
    for (const int index : terrain.edge_index().find(area)) {
        if (terrain.edges()[index].is_solid()) edges.push_back(&terrain.edges()[index]);
    }
    return edges;
}

ShadeDraw shade_of(const Painter& painter, const Bounds& area, const Terrain& terrain, const Theme::Ground& ground) {
    const std::vector<const TerrainEdge*> edges = solid_edges_in(terrain, area.grown(ground.shade_depth_m));
    const Transform to_world = painter.to_pixels().inverse();
    ShadeDraw shade{ground.shade, shade_cell_px, tile_px / shade_cell_px + 1, {}};
    for (int row = 0; row < shade.columns; ++row) {
        for (int column = 0; column < shade.columns; ++column) {
            const Vec2 point = to_world(Vec2{1.0 * column, 1.0 * row} * shade_cell_px);
            double depth = 1;
            for (const TerrainEdge* edge : edges) {
                const double share = closest_point(edge->collider.shape, point).distance / ground.shade_depth_m;
                depth = std::min(depth, is_grassy(edge->normal()) ? share : sunless_share + share * 1.5);
            }
            shade.amounts.push_back(static_cast<uint8_t>(std::lround(255 * smoothstep(depth))));
        }
    }
    return shade;
}

// Paints a cliff or a ceiling. The inner part of the strip is painted only over soil, or it would stick out of the far
// side of thin terrain.
void paint_face(const Painter& painter, const TerrainEdge& edge, const Theme::Ground& ground) {
    const Vec2 normal = edge.normal();
    const bool is_ceiling = normal.y < -top_normal_y;
    const Sprite& strip = is_ceiling ? *ground.under : *(normal.x < 0 ? ground.left : ground.right);
    const Bounds bounds = strip.bounds();
    const auto paint_part = [&](double from_m, double to_m, bool only_over_paint) {
        PatternDraw part = (is_ceiling ? horizontal_strip(strip, edge.from, edge.to, from_m, to_m)
                                       : vertical_strip(strip, edge.from, edge.to, from_m, to_m));
        part.only_over_paint = only_over_paint;
        painter.pattern(std::move(part));
    };
    const double low = is_ceiling ? bounds.min.y : bounds.min.x;
    const double high = is_ceiling ? bounds.max.y : bounds.max.x;
    const double inward = is_ceiling || normal.x < 0 ? 1 : -1;
    const double rim_m = 0.03 * inward;
    paint_part(rim_m, inward > 0 ? high : low, true);
    paint_part(inward > 0 ? low : high, rim_m, false);
}

}  // namespace

bool is_grassy(Vec2 normal) {
    return normal.y > top_normal_y;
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

GroundPainter::GroundPainter(const Terrain& terrain, AssetCollector& assets) : terrain_(terrain) {
    std::set<Material> materials{Material::earth};
    for (const MaterialRegion& region : terrain.materials().all()) materials.insert(region.material);
    for (const Material material : materials) {
        Theme::Ground& art = art_by_material_[material] = assets.landscape().ground(material);
        for (const Sprite** sprite : {&art.fill, &art.top, &art.top_end, &art.left, &art.right, &art.under})
            *sprite = assets.lit(*sprite, art.tones);
        art.shade = multiply_colours(art.shade, assets.time_of_day().near);
    }
}

void GroundPainter::paint_inside(const Painter& painter, const Bounds& area) const {
    constexpr double seam_m = 0.09;
    const Theme::Ground& earth = art_by_material_.at(Material::earth);
    if (!paint_fill(painter, area, terrain_.outlines(), *earth.fill)) return;
    painter.list().add(shade_of(painter, area, terrain_, earth));

    const std::vector<const MaterialRegion*> regions = terrain_.materials().regions_in(area);
    for (const MaterialRegion* region : regions) {
        const Polyline part = clipped(region->outline, area.grown(2 * seam_m));
        if (std::abs(signed_area(part)) < 1e-9) continue;
        const Theme::Ground& art = art_by_material_.at(region->material);
        painter.pattern({.sprite = art.fill, .region = {part}, .only_over_paint = true});
        ShadeDraw shade = shade_of(painter, area, terrain_, art);
        shade.region = painter.in_pixels(part);
        painter.list().add(std::move(shade));
        for (size_t i = 0; i < part.size(); ++i) {
            const Vec2 from = part[i];
            const Vec2 to = part[(i + 1) % part.size()];
            if (!Bounds::between(from, to).overlaps(area.grown(seam_m)) ||
                terrain_.materials().behind_edge(from, to) == terrain_.materials().behind_edge(to, from))
                continue;
            painter.list().add(ShapeDraw{.points = painter.in_pixels({from, to}),
                                         .stroke = {art.shade.rgb},
                                         .width_px = seam_m * painter.pixels_per_metre(),
                                         .only_over_paint = true});
        }
    }
}

// Where two materials meet on a top surface, the one that comes later in Material overlaps the other.
void GroundPainter::paint_lip_ends(const Painter& painter, const TerrainEdge& edge) const {
    const Sprite& cap = *art_by_material_.at(edge.material()).top_end;
    const auto continues = [&](Vec2 from, Vec2 to) {
        return is_grassy(Shape::line(from, to).top_normal()) &&
               terrain_.materials().behind_edge(from, to) >= edge.material();
    };
    const Sprite& lip = *art_by_material_.at(edge.material()).top;
    const bool starts = !continues(edge.before, edge.from) && !paint_lip_taper(painter, terrain_, edge, -1, lip);
    const bool ends = !continues(edge.to, edge.after) && !paint_lip_taper(painter, terrain_, edge, 1, lip);
    // On top of something thin, the caps shrink to fit.
    const double scale = starts && ends ? std::min(1.0, (edge.to.x - edge.from.x) / (-2 * cap.bounds().min.x)) : 1;
    if (starts) draw_strip_cap(painter, cap, edge.to, edge.from, scale);
    if (ends) draw_strip_cap(painter, cap, edge.from, edge.to, scale);
}

void GroundPainter::paint(const Painter& painter, const Bounds& area) const {
    paint_inside(painter, area);
    std::vector<const TerrainEdge*> edges = solid_edges_in(terrain_, area.grown(strip_reach_m));
    const auto tops = std::stable_partition(edges.begin(), edges.end(),
                                            [](const TerrainEdge* edge) { return !is_grassy(edge->normal()); });
    for (const TerrainEdge* edge : std::span(edges.begin(), tops))
        paint_face(painter, *edge, art_by_material_.at(edge->material()));
    for (const TerrainEdge* edge : std::span(tops, edges.end()))
        painter.pattern(horizontal_strip(*art_by_material_.at(edge->material()).top, edge->from, edge->to));
    for (const TerrainEdge* edge : std::span(tops, edges.end())) paint_lip_ends(painter, *edge);
}

}  // namespace fox
