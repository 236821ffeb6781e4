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

ShadeDraw shade_of(const Painter& painter, const Bounds& area, const Terrain& terrain, const Theme::Ground& ground) {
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
    return shade;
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

GroundPainter::GroundPainter(const Terrain& terrain, ArtPicker& art) : terrain_(terrain) {
    std::set<Material> materials{Material::earth};
    for (const Patch& patch : terrain.patches().all()) materials.insert(patch.material);
    for (const Material material : materials) {
        Theme::Ground& look = looks_[material] = art.theme().ground(material);
        for (const Sprite** sprite : {&look.fill, &look.top, &look.top_end, &look.left, &look.right, &look.under})
            *sprite = art.lit(*sprite);
        look.shade = in_light(look.shade, art.time().near);
    }
}

void GroundPainter::paint_inside(const Painter& painter, const Bounds& area) const {
    constexpr double seam_m = 0.09;
    const Theme::Ground& earth = looks_.at(Material::earth);
    if (!paint_fill(painter, area, terrain_.outlines(), *earth.fill)) return;
    painter.list().add(shade_of(painter, area, terrain_, earth));

    const std::vector<const Patch*> patches = terrain_.patches().in(area);
    for (const Patch* patch : patches) {
        const Polyline part = clipped(patch->outline, area.grown(2 * seam_m));
        if (std::abs(signed_area(part)) < 1e-9) continue;
        const Theme::Ground& look = looks_.at(patch->material);
        painter.pattern({.sprite = look.fill, .region = {part}, .only_over_paint = true});
        ShadeDraw shade = shade_of(painter, area, terrain_, look);
        shade.region = painter.in_pixels(part);
        painter.list().add(std::move(shade));
        for (size_t i = 0; i < part.size(); ++i) {
            const Vec2 from = part[i];
            const Vec2 to = part[(i + 1) % part.size()];
            if (!Bounds::between(from, to).overlaps(area.grown(seam_m)) ||
                terrain_.patches().behind(from, to) == terrain_.patches().behind(to, from))
                continue;
            painter.list().add(ShapeDraw{.points = painter.in_pixels({from, to}),
                                         .stroke = {look.shade.rgb},
                                         .width_px = seam_m * painter.pixels_per_metre(),
                                         .only_over_paint = true});
        }
    }
}

// Where two materials meet on the level, the later of them in the list laps over the other.
void GroundPainter::paint_lip_ends(const Painter& painter, const Edge& edge) const {
    const Sprite& cap = *looks_.at(edge.material()).top_end;
    const auto goes_on = [&](Vec2 from, Vec2 to) {
        return is_grassy(Shape::line(from, to).top()) && terrain_.patches().behind(from, to) >= edge.material();
    };
    const bool starts = !goes_on(edge.before, edge.from);
    const bool ends = !goes_on(edge.to, edge.after);
    // On top of something thin, the caps shrink to fit.
    const double scale = starts && ends ? std::min(1.0, (edge.to.x - edge.from.x) / (-2 * cap.bounds().min.x)) : 1;
    if (starts) cap_ribbon(painter, cap, edge.to, edge.from, scale);
    if (ends) cap_ribbon(painter, cap, edge.from, edge.to, scale);
}

void GroundPainter::paint(const Painter& painter, const Bounds& area) const {
    paint_inside(painter, area);
    std::vector<const Edge*> edges = solid_edges_in(terrain_, area.grown(ribbon_reach_m));
    const auto tops =
        std::stable_partition(edges.begin(), edges.end(), [](const Edge* edge) { return !is_grassy(edge->normal()); });
    for (const Edge* edge : std::span(edges.begin(), tops)) paint_face(painter, *edge, looks_.at(edge->material()));
    for (const Edge* edge : std::span(tops, edges.end()))
        painter.pattern(level_ribbon(*looks_.at(edge->material()).top, edge->from, edge->to));
    for (const Edge* edge : std::span(tops, edges.end())) paint_lip_ends(painter, *edge);
}

}  // namespace fox
