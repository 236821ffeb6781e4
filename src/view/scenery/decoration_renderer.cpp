#include "view/scenery/decoration_renderer.hpp"

#include "core/math/random.hpp"
#include "view/scenery/ground_painter.hpp"
#include "view/scenery/scatter_grid.hpp"

namespace fox {
namespace {

constexpr double cluster_cell_m = 6;
constexpr double hanging_cell_m = 2.3;
constexpr double tallest_plant_m = 3;
constexpr double longest_hanging_m = 6;
constexpr double gentle_normal_y = 0.88;

}  // namespace

Transform plant_transform(Vec2 foot, Vec2 normal, double scale, bool flipped) {
    constexpr double lean = 0.7;
    return Transform::from_pose(foot, lean * angle_of(turned_right(normal))) *
           Transform::scaling(flipped ? -scale : scale, scale);
}

std::vector<const Sprite*> plant_sprites(const std::vector<const Theme::Prop*>& plants,
                                         const ImageAdjustments& surroundings, AssetCollector& assets) {
    std::vector<const Sprite*> sprites;
    for (const Theme::Prop* plant : plants)
        sprites.push_back(assets.filtered(plant->sprite, decoration_filter(*plant, surroundings)));
    return sprites;
}

std::vector<Terrain::Surface> grassy_surfaces_at(const Terrain& terrain, double x, const Bounds& area) {
    auto surfaces = terrain.surfaces_at(x, area.min.y - 2 * tallest_plant_m, area.max.y + 1);
    std::erase_if(surfaces, [](const Terrain::Surface& s) {
        return s.edge->material() != Material::earth || !is_grassy(s.edge->normal());
    });
    return surfaces;
}

DecorationRenderer::DecorationRenderer(const Level& level, AssetCollector& assets)
    : level_(level),
      terrain_(level.painted_terrain()),
      backdrop_rim_{assets.landscape().ground(Material::earth).shade.rgb, 0.85} {
    const Landscape& landscape = assets.landscape();
    for (int i = 0; i < std::ssize(level.scenery.backdrops); ++i) {
        const auto& [outline, material] = level.scenery.backdrops[i];
        ImageAdjustments filter = indoor_filter(assets, material);
        filter.tones = landscape.backdrop_ground(material).backdrop_tones;
        back_walls_[material] = assets.filtered(landscape.backdrop_ground(material).backdrop, filter);
        backdrop_index_.insert(i, Bounds::of(outline));
    }
    for (const auto& cluster : landscape.clusters)
        clusters_.push_back(plant_sprites(cluster, outdoor_filter(assets), assets));
    for (const Theme::Prop* plant : landscape.hangers) {
        SpriteByBackdrop& sprites = hanging_plants_.emplace_back();
        sprites[std::nullopt] = assets.filtered(plant->sprite, decoration_filter(*plant, outdoor_filter(assets)));
        for (const auto& [material, wall] : back_walls_)
            sprites[material] =
                assets.filtered(plant->sprite, decoration_filter(*plant, indoor_filter(assets, material)));
    }
    add_props(assets);
}

void DecorationRenderer::add_props(AssetCollector& assets) {
    // Props that take the same haze share a factory, and so share their tinted pictures.
    std::map<std::pair<uint32_t, double>, PropDrawableFactory> factories;
    for (const Prop& prop : level_.scenery.props) {
        if (!prop.is_in_the_world()) continue;
        const Colour haze = haze_on(prop, assets);
        const ImageAdjustments filter{assets.time_of_day().near, haze, 0, assets.time_of_day().prop_tones};
        PropDrawableFactory& factory = factories.try_emplace({haze.rgb, haze.opacity}, assets, filter).first->second;
        auto& [drawables, index] = prop.layer == Prop::back ? back_ : front_;
        const Bounds bounds = drawables.emplace_back(factory.make_drawable(prop)).bounds();
        index.insert(static_cast<int>(drawables.size()) - 1, bounds);
    }
}

// Haze tells the player that a prop cannot be touched. There is none on what he can stand on, on what is buried in the
// ground, or on a level's own pictures, which may be the art of its ground.
Colour DecorationRenderer::haze_on(const Prop& prop, const AssetCollector& assets) const {
    const Theme::Prop& art = assets.theme().props.at(prop.name);
    if (prop.is_ground || art.is_custom) return transparent;
    const Vec2 middle = prop.transform()(art.sprite != nullptr ? art.sprite->bounds().centre() : Vec2{});
    if (prop.layer == Prop::front && terrain_.contains(middle)) return transparent;
    const std::optional<Material> backdrop = backdrop_at(middle);
    return decoration_filter(art, backdrop ? indoor_filter(assets, *backdrop) : outdoor_filter(assets)).haze;
}

void DecorationRenderer::paint_backdrops(const Painter& painter, const Bounds& area) const {
    const std::vector<int> near = backdrop_index_.find(area.grown(0.2));
    // All the rims are painted first, so that where two backdrops meet, each one's fill covers the other's rim.
    for (const int index : near)
        painter.line(clipped(level_.scenery.backdrops[index].outline, area.grown(1)), backdrop_rim_, 0.14,
                     LineEnds::joined);
    for (const int index : near) {
        const auto& [outline, material] = level_.scenery.backdrops[index];
        paint_fill(painter, area, {&outline, 1}, *back_walls_.at(material));
    }
}

void DecorationRenderer::paint_props(const Painter& painter, const Bounds& area, Layer layer, bool only_ground) const {
    const auto& [drawables, index] = props_on(layer);
    for (const int prop : index.find(area)) {
        if (drawables[prop].is_ground || !only_ground) drawables[prop].draw_still(painter);
    }
}

void DecorationRenderer::draw_moving_props(const Painter& painter, const Bounds& area, Layer layer,
                                           double seconds) const {
    const auto& [drawables, index] = props_on(layer);
    for (const int prop : index.find(area)) drawables[prop].draw_moving(painter, seconds);
}

// Returns the material of the backdrop that shows at the point, which is the last one to be painted there.
std::optional<Material> DecorationRenderer::backdrop_at(Vec2 point) const {
    std::optional<Material> shown;
    for (const int index : backdrop_index_.find({point, point})) {
        const auto& [outline, material] = level_.scenery.backdrops[index];
        if (encloses(outline, point)) shown = material;
    }
    return shown;
}

bool DecorationRenderer::is_indoors(Vec2 point) const {
    return backdrop_at(point).has_value();
}

// Plants keep away from objects and props, but may grow under the edge of a tall prop such as a tree.
bool DecorationRenderer::is_clear(const Bounds& area) const {
    const auto is_crowded = [&](const PropLayer& props) {
        const std::vector<int> near = props.index.find(area);
        return std::any_of(near.begin(), near.end(), [&](int prop) {
            const Bounds taken = props.drawables[prop].bounds();
            return taken.size().y < 2 * tallest_plant_m ||
                   std::abs(area.centre().x - taken.centre().x) < taken.size().x / 3;
        });
    };
    return level_.object_index.find(area.grown(0.3)).empty() && !is_crowded(back_) && !is_crowded(front_);
}

// A standing plant also keeps off the edges of ledges and out of tunnels.
bool DecorationRenderer::has_room(Vec2 foot, const Bounds& sprite) const {
    const double half_m = sprite.size().x / 2;
    for (const double side : {-half_m, half_m}) {
        const auto ground = terrain_.ground_below(foot + Vec2{side, 0.45 * half_m}, 0.9 * half_m);
        if (!ground || ground->edge->material() != Material::earth) return false;
    }
    return is_clear(sprite.moved(foot)) && !is_indoors(foot + up * 0.5);
}

void DecorationRenderer::paint_cluster(const Painter& painter, const Bounds& area, int cell) const {
    Random random(hash_of('c', cell));
    if (!random.chance(0.85)) return;
    const auto& cluster = clusters_[random.below(clusters_.size())];
    const double heading = random.chance(0.5) ? 1 : -1;
    double x = (cell + 0.5) * cluster_cell_m - heading * random.between(0.3, 1.8);
    for (const Sprite* const& sprite : cluster) {
        const double scale = random.between(0.85, 1.15);
        const Bounds bounds = Transform::scaling(scale)(sprite->bounds());
        if (&sprite != &cluster.front()) x += heading * bounds.size().x * 0.36;
        for (const auto& [y, edge] : grassy_surfaces_at(terrain_, x, area)) {
            if (edge->normal().y < gentle_normal_y || !has_room({x, y}, bounds)) continue;
            painter.sprite(*sprite, plant_transform({x, y}, edge->normal(), scale, false));
        }
        x += heading * bounds.size().x * 0.36;
    }
}

void DecorationRenderer::paint_hanging_plant(const Painter& painter, const Bounds& area, int cell) const {
    Random random(hash_of('h', cell));
    if (!random.chance(0.7)) return;
    const SpriteByBackdrop& sprites = hanging_plants_[random.below(hanging_plants_.size())];
    const double x = (cell + random.between(0.2, 0.8)) * hanging_cell_m;
    const double scale = random.between(0.7, 1.1);
    const Bounds bounds = Transform::scaling(scale)(sprites.at(std::nullopt)->bounds());
    for (const auto& [y, edge] : terrain_.surfaces_at(x, area.min.y - 1, area.max.y + longest_hanging_m)) {
        if (edge->material() != Material::earth || edge->normal().y > -0.7) continue;
        const Vec2 root{x, y + 0.1 + std::abs(edge->normal().x) * bounds.size().x / 3};
        const bool is_held = terrain_.contains(root + Vec2{bounds.min.x, 0.4}) &&
                             terrain_.contains(root + Vec2{bounds.max.x, 0.4}) &&
                             terrain_.contains(root + up * bounds.max.y);
        const bool has_headroom = !terrain_.ground_below({x, y - 0.01}, 1.6 - bounds.min.y);
        if (is_held && has_headroom && is_clear(bounds.moved(root)))
            painter.sprite(*sprites.at(backdrop_at(root + bounds.centre())), root, scale);
    }
}

void DecorationRenderer::paint_plants(const Painter& painter, const Bounds& area) const {
    const Bounds within{{std::max(area.min.x, level_.extent.min.x), area.min.y},
                        {std::min(area.max.x, level_.extent.max.x), area.max.y}};
    if (!clusters_.empty())
        for_each_cell(within, cluster_cell_m, 1.5 * cluster_cell_m,
                      [&](int cell) { paint_cluster(painter, area, cell); });
    if (!hanging_plants_.empty())
        for_each_cell(within, hanging_cell_m, tallest_plant_m,
                      [&](int cell) { paint_hanging_plant(painter, area, cell); });
}

}  // namespace fox
