#pragma once

#include "game/level.hpp"

namespace fox {

// A level's open air as a grid. It knows nothing of jumps or doors, and only decides what is tried first.
class AirGrid {
public:
    explicit AirGrid(const Level& level);

    int cell_at(Vec2 point) const;
    // For each cell, how far it is through the air to the nearest of the points. High air counts for more.
    std::vector<float> distances_to(const std::vector<Vec2>& points) const;

private:
    struct Cell {
        float cost = 0;
        bool open_right = false;
        bool open_up = false;
    };

    Vec2 centre_of(int column, int row) const { return origin_ + Vec2{column + 0.5, row + 0.5} * cell_m_; }
    void survey_column(const Terrain& terrain, int column);

    Vec2 origin_;
    double cell_m_ = 1;
    int columns_ = 0;
    int rows_ = 0;
    std::vector<Cell> cells_;
};

class Guide {
public:
    Guide(const AirGrid& grid, const std::vector<Vec2>& points) : grid_(grid), distances_(grid.distances_to(points)) {}

    double distance_from(Vec2 point) const { return distances_[grid_.cell_at(point)]; }

private:
    const AirGrid& grid_;
    std::vector<float> distances_;
};

}  // namespace fox
