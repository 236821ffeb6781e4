#include "prover/search/distance_field.hpp"

#include <queue>

namespace fox {
namespace {

constexpr double max_cells = 400'000;
constexpr double low_air_m = 4.5;
constexpr float high_air_cost = 2.5;
// Rock can be crossed at a high cost, so that every cell has a distance.
constexpr float rock_cost = 25;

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
}

void NavigationGrid::fill_column(const Terrain& terrain, int column) {
    for (int row = 0; row < rows_; ++row) {
        const Vec2 centre = centre_of(column, row);
        const bool is_rock = terrain.contains(centre);
        cells_[row * columns_ + column] = {
            terrain.ground_below(centre, low_air_m) ? 1 : high_air_cost,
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
        const auto step = [&](int to, bool is_open) {
            relax(to, distance + static_cast<float>(cell_m_) * (is_open ? cells_[to].cost : rock_cost));
        };
        if (cell % columns_ > 0) step(cell - 1, cells_[cell - 1].open_right);
        if (cell % columns_ < columns_ - 1) step(cell + 1, cells_[cell].open_right);
        if (cell >= columns_) step(cell - columns_, cells_[cell - columns_].open_up);
        if (cell / columns_ < rows_ - 1) step(cell + columns_, cells_[cell].open_up);
    }
    return distances;
}

}  // namespace fox
