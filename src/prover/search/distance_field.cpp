#include "prover/search/distance_field.hpp"

#include <queue>

#include "game/kinds/machines/balloon.hpp"
#include "game/kinds/machines/barrel.hpp"
#include "game/kinds/machines/portal.hpp"
#include "game/kinds/machines/spring.hpp"

namespace fox {
namespace {

constexpr double max_cells = 400'000;
constexpr double low_air_m = 4.5;
constexpr float high_air_cost = 2.5;
// Going up through high air needs something that the grid does not know of, so a long way round is more likely.
constexpr float high_climb_cost = 12;
// Rock can be crossed at a high cost, so that every cell has a distance.
constexpr float rock_cost = 25;

// Returns the air that the hero can reach with the help of this object.
std::vector<Bounds> low_air_of(const LevelObject& object, double gravity_mps2) {
    const EntitySpec& spec = object.spec;
    const auto above = [](const Bounds& base, double height_m) {
        return Bounds{base.min - Vec2{1, 0}, base.max + Vec2{1, height_m}};
    };
    if (object.kind->name() == Spring::name)
        return {above(object.initial_bounds(), object.config_of<Spring>().height_m)};
    if (object.kind->name() == Barrel::name) {
        const double speed = object.config_of<Barrel>().speed_mps;
        return {object.initial_bounds().grown(speed * speed / (2 * gravity_mps2))};
    }
    if (object.kind->name() == Balloon::name)
        return {above(object.initial_bounds(), object.config_of<Balloon>().rise_m)};
    constexpr double jump_m = low_air_m - 1;
    std::vector<Bounds> air;
    if (spec.supports_hero || spec.is_rope || spec.turns_riders ||
        (spec.body && spec.body->body_type == BodyType::kinematic && !spec.walks)) {
        air.push_back(above(object.initial_bounds(), jump_m));
    } else if (spec.body && !spec.walks) {
        air.push_back(above(spec.body->shape.transformed(object.centre(), object.angle_rad).bounds(), jump_m));
    }
    for (const EntitySpec::Part& part : spec.parts)
        air.push_back(
            above(part.spec.shape.transformed(object.centre() + part.centre, part.angle_rad).bounds(), jump_m));
    return air;
}

}  // namespace

NavigationGrid::NavigationGrid(const Level& level) {
    Bounds area = level.extent.with(level.start);
    for (const LevelObject& object : level.objects) area = area.with(object.at);
    area = area.grown(low_air_m + 1);
    origin_ = area.min;
    cell_m_ = std::max(1.0, std::sqrt(area.size().x * area.size().y / max_cells));
    columns_ = static_cast<int>(area.size().x / cell_m_) + 1;
    rows_ = static_cast<int>(area.size().y / cell_m_) + 1;
    cells_.resize(static_cast<size_t>(columns_) * rows_);
    for (int column = 0; column < columns_; ++column) fill_column(level.terrain, column);
    for (const LevelObject& object : level.objects) {
        for (const Bounds& air : low_air_of(object, level.tuning.world.gravity_mps2)) mark_as_low_air(air);
        if (object.kind->name() == Portal::name && object.partner != no_entity)
            entrances_.emplace(cell_at(level.objects[object.partner].centre()), cell_at(object.centre()));
    }
    for (const Loop& loop : level.loops) mark_as_low_air(loop.area());
}

void NavigationGrid::mark_as_low_air(const Bounds& area) {
    const int first = cell_at(area.min);
    const int last = cell_at(area.max);
    for (int row = first / columns_; row <= last / columns_; ++row) {
        for (int column = first % columns_; column <= last % columns_; ++column)
            cells_[row * columns_ + column].is_low = true;
    }
}

void NavigationGrid::fill_column(const Terrain& terrain, int column) {
    for (int row = 0; row < rows_; ++row) {
        const Vec2 centre = centre_of(column, row);
        const bool is_rock = terrain.contains(centre);
        cells_[row * columns_ + column] = {
            !is_rock && terrain.ground_below(centre, low_air_m).has_value(),
            !is_rock && !terrain.touches(Shape::line(centre, centre_of(column + 1, row))),
            !is_rock && !terrain.touches(Shape::line(centre, centre_of(column, row + 1)))};
    }
}

int NavigationGrid::cell_at(Vec2 point) const {
    // Look about half a cell higher, so that a hero on the ground is in a cell whose centre is in the air.
    const Vec2 local = (point - origin_) / cell_m_ + up * 0.4;
    return std::clamp(static_cast<int>(local.y), 0, rows_ - 1) * columns_ +
           std::clamp(static_cast<int>(local.x), 0, columns_ - 1);
}

std::vector<float> NavigationGrid::distances_to(const std::vector<Vec2>& points) const {
    using Entry = std::pair<float, int>;
    std::vector<float> distances(cells_.size(), std::numeric_limits<float>::max());
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier;
    const auto relax = [&](int cell, float distance) {
        if (distance >= distances[cell]) return;
        distances[cell] = distance;
        frontier.emplace(distance, cell);
    };
    for (const Vec2 point : points) relax(cell_at(point), 0);
    while (!frontier.empty()) {
        const float distance = frontier.top().first;
        const int cell = frontier.top().second;
        frontier.pop();
        if (distance > distances[cell]) continue;
        // The search runs backwards, so a step to the cell below stands for a climb.
        const auto step = [&](int to, bool is_open) {
            const float climb = to == cell - columns_ && !cells_[cell].is_low ? high_climb_cost : 0;
            const float cost = !is_open ? rock_cost : cells_[to].is_low ? 1 : high_air_cost;
            relax(to, distance + static_cast<float>(cell_m_) * (cost + climb));
        };
        for (auto [way, end] = entrances_.equal_range(cell); way != end; ++way) relax(way->second, distance);
        if (cell % columns_ > 0) step(cell - 1, cells_[cell - 1].open_right);
        if (cell % columns_ < columns_ - 1) step(cell + 1, cells_[cell].open_right);
        if (cell >= columns_) step(cell - columns_, cells_[cell - columns_].open_up);
        if (cell / columns_ < rows_ - 1) step(cell + columns_, cells_[cell].open_up);
    }
    return distances;
}

}  // namespace fox
