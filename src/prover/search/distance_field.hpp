#pragma once

#include <map>

#include "game/level/level.hpp"

namespace fox {

// A grid of a level's open air. It ignores jumps and doors, so it only decides what the search tries first.
class NavigationGrid {
public:
    explicit NavigationGrid(const Level& level);

    int cell_at(Vec2 point) const;
    // Returns each cell's distance through the air to the nearest of the points, by Dijkstra's algorithm. Air that is
    // high above the ground counts as farther, and much farther on the way up.
    std::vector<float> distances_to(const std::vector<Vec2>& points) const;

private:
    struct Cell {
        bool is_low = false;  // The hero can get here by a jump from the ground or an object, or by a spring.
        bool open_right = false;
        bool open_up = false;
    };

    Vec2 centre_of(int column, int row) const { return origin_ + Vec2{column + 0.5, row + 0.5} * cell_m_; }
    void fill_column(const Terrain& terrain, int column);
    void mark_as_low_air(const Bounds& area);

    Vec2 origin_;
    double cell_m_ = 1;
    int columns_ = 0;
    int rows_ = 0;
    std::vector<Cell> cells_;
    std::multimap<int, int> entrances_;  // The key is the cell of a portal, and the value that of one that leads to it.
};

// Estimates the distance from anywhere in a level to the nearest of some points. It is the search's heuristic.
class DistanceField {
public:
    DistanceField(const NavigationGrid& grid, const std::vector<Vec2>& points)
        : grid_(grid), distances_(grid.distances_to(points)) {}

    const NavigationGrid& grid() const { return grid_; }
    double distance_from(Vec2 point) const { return distances_[grid_.cell_at(point)]; }

private:
    const NavigationGrid& grid_;
    std::vector<float> distances_;
};

}  // namespace fox
