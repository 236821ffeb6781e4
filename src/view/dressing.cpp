#include "view/dressing.hpp"

#include "core/random.hpp"
#include "view/ground_painter.hpp"

namespace fox {
namespace {

constexpr double cluster_cell_m = 6;
constexpr double tuft_cell_m = 1.1;
constexpr double tallest_plant_m = 3;
constexpr double gentle_normal_y = 0.88;
constexpr Colour backdrop_rim{0x2c182c, 0.85};

Transform planted(Vec2 foot, Vec2 normal, double scale, bool flipped) {
    constexpr double lean = 0.7;
    return Transform::placing(foot, lean * angle_of(turned_right(normal))) *
           Transform::scaling(flipped ? -scale : scale, scale);
}

template <class Visit>
void for_each_cell(const Bounds& area, double cell_m, double reach_m, Visit visit) {
    const auto last = static_cast<int>(std::floor((area.max.x + reach_m) / cell_m));
    for (auto cell = static_cast<int>(std::floor((area.min.x - reach_m) / cell_m)); cell <= last; ++cell) visit(cell);
}

}  // namespace

Dressing::Dressing(const Level& level, const Theme& theme) : level_(level), theme_(theme) {
    for (const Scenery::Prop& prop : level.scenery.props) {
        const Sprite* sprite = theme.props.at(prop.name);
        const Transform place = Transform::placing(prop.at, radians(prop.angle_deg)) *
                                Transform::scaling(prop.flip ? -prop.scale : prop.scale, prop.scale);
        prop_index_.insert(static_cast<int>(props_.size()), place(sprite->bounds()));
        props_.push_back({sprite, place, prop.layer});
    }
    for (int i = 0; i < std::ssize(level.scenery.backdrops); ++i)
        backdrop_index_.insert(i, Bounds::of(level.scenery.backdrops[i]));
}

void Dressing::paint_backdrops(const Painter& painter, const Bounds& area) const {
    const std::vector<int> near = backdrop_index_.find(area.grown(0.2));
    // All the rims go first, so that where backdrops meet, one covers the other's.
    for (const int index : near)
        painter.line(clipped(level_.scenery.backdrops[index], area.grown(1)), backdrop_rim, 0.14, Ends::joined);
    for (const int index : near)
        paint_fill(painter, area, {&level_.scenery.backdrops[index], 1}, *theme_.ground.backdrop);
}

void Dressing::paint_props(const Painter& painter, const Bounds& area, Scenery::Layer layer) const {
    for (const int index : prop_index_.find(area)) {
        if (props_[index].layer == layer) painter.sprite(*props_[index].sprite, props_[index].place);
    }
}

bool Dressing::is_indoors(Vec2 point) const {
    const std::vector<int> near = backdrop_index_.find({point, point});
    return std::any_of(near.begin(), near.end(),
                       [&](int index) { return encloses(level_.scenery.backdrops[index], point); });
}

std::vector<Terrain::Surface> Dressing::lawns_at(double x, const Bounds& area) const {
    auto surfaces = level_.terrain.surfaces_at(x, area.min.y - tallest_plant_m, area.max.y + 1);
    std::erase_if(surfaces,
                  [](const Terrain::Surface& s) { return !s.edge->is_solid() || !is_grassy(s.edge->normal()); });
    return surfaces;
}

// Plants keep off ledges' edges, out of tunnels, and away from the action and from what the author placed.
bool Dressing::has_room(Vec2 foot, const Bounds& sprite) const {
    const double half_m = sprite.size().x / 2;
    for (const double side : {-half_m, half_m}) {
        if (!level_.terrain.ground_below(foot + Vec2{side, 0.45 * half_m}, 0.9 * half_m)) return false;
    }
    const Bounds room = sprite.moved(foot);
    const std::vector<int> objects = level_.object_index.find(room.grown(0.3));
    const std::vector<int> props = prop_index_.find(room);
    const bool crowds_a_prop = std::any_of(props.begin(), props.end(), [&](int index) {
        const Placed& prop = props_[index];
        return prop.place(prop.sprite->bounds()).size().y < 2 * tallest_plant_m;  // Under a tall tree is fine.
    });
    return objects.empty() && !crowds_a_prop && !is_indoors(foot + up * 0.5);
}

void Dressing::paint_cluster(const Painter& painter, const Bounds& area, int cell) const {
    Random random(hash_of('c', cell));
    if (!random.chance(0.85)) return;
    const auto& cluster = theme_.clusters[random.below(theme_.clusters.size())];
    const double heading = random.chance(0.5) ? 1 : -1;
    double x = (cell + 0.5) * cluster_cell_m - heading * random.between(0.3, 1.8);
    for (const Sprite* sprite : cluster) {
        const double scale = random.between(0.85, 1.15);
        const Bounds bounds = Transform::scaling(scale)(sprite->bounds());
        if (sprite != cluster.front()) x += heading * bounds.size().x * 0.36;
        for (const auto& [y, edge] : lawns_at(x, area)) {
            if (edge->normal().y < gentle_normal_y || !has_room({x, y}, bounds)) continue;
            painter.sprite(*sprite, planted({x, y}, edge->normal(), scale, false));
        }
        x += heading * bounds.size().x * 0.36;
    }
}

void Dressing::paint_tuft(const Painter& painter, const Bounds& area, int cell) const {
    Random random(hash_of('t', cell));
    if (!random.chance(0.6)) return;
    const Sprite& sprite = *theme_.tufts[random.below(theme_.tufts.size())];
    const double x = (cell + random.fraction()) * tuft_cell_m;
    const double scale = random.between(0.6, 1);
    const bool flipped = random.chance(0.5);
    for (const auto& [y, edge] : lawns_at(x, area)) {
        const bool has_shoulders =
            level_.terrain.contains({x - 0.2, y - 0.3}) && level_.terrain.contains({x + 0.2, y - 0.3});
        if (has_shoulders) painter.sprite(sprite, planted({x, y}, edge->normal(), scale, flipped));
    }
}

void Dressing::paint_plants(const Painter& painter, const Bounds& area) const {
    const Bounds within{{std::max(area.min.x, level_.extent.min.x), area.min.y},
                        {std::min(area.max.x, level_.extent.max.x), area.max.y}};
    if (!theme_.clusters.empty())
        for_each_cell(within, cluster_cell_m, cluster_cell_m, [&](int cell) { paint_cluster(painter, area, cell); });
    if (!theme_.tufts.empty())
        for_each_cell(within, tuft_cell_m, 1, [&](int cell) { paint_tuft(painter, area, cell); });
}

}  // namespace fox
