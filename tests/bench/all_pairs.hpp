#pragma once

#include "game/kinds/machines/cannon.hpp"
#include "physics/movement/point_sweep.hpp"
#include "support/test_run.hpp"

namespace fox::test {

// Returns a level with a closed room of 200 edges and sharp corners, well above the hero.
inline TestLevel jagged_room() {
    constexpr int edges = 200;
    constexpr Vec2 middle{30, 25};
    Polyline wall = circle_points(middle, 10, edges);
    for (int i = 0; i < edges; i += 2) wall[i] = mix(middle, wall[i], 0.93);
    // A polygon cannot have a hole, so the walls are two halves.
    Polyline upper(wall.begin(), wall.begin() + edges / 2 + 1);
    Polyline lower(wall.begin() + edges / 2, wall.end());
    lower.push_back(wall.front());
    upper.insert(upper.end(), {{18, 25}, {18, 37}, {42, 37}, {42, 25}});
    lower.insert(lower.end(), {{42, 25}, {42, 13}, {18, 13}, {18, 25}});
    return {{flat(), polygon(upper), polygon(lower)}};
}

inline std::vector<Shot> shots_in_the_room(int count, double speed_mps) {
    Random random(9);
    std::vector<Shot> shots;
    for (int i = 0; i < count; ++i) {
        const Vec2 at{random.between(24, 36), random.between(19, 31)};
        shots.push_back({&Cannon::shot, at, direction(random.between(0, 2 * pi)) * speed_mps, 1'000'000'000, {}});
    }
    return shots;
}

// Moves shots through one tick by brute force: it tests every shot against every edge, takes the earliest hit, and
// starts over. It is the benchmark's baseline and the tests' reference.
inline void fly_all_pairs(std::vector<Shot>& shots, const Terrain& terrain) {
    std::vector<MovingPoint> points;
    for (const Shot& shot : shots) points.push_back({shot.at, shot.velocity});
    const auto end_of = [](const MovingPoint& point) {
        return point.at + point.velocity * ((1 - point.elapsed) * tick_s);
    };
    while (true) {
        std::optional<PointHit> first;
        MovingPoint* first_point = nullptr;
        for (MovingPoint& point : points) {
            const Bounds path = Bounds::between(point.at, end_of(point)).grown(2 * point_skin_m);
            for (const TerrainEdge& edge : terrain.edges()) {
                const auto hit = path.overlaps(Bounds::between(edge.from, edge.to)) ? sweep_point(edge.collider, point)
                                                                                    : std::nullopt;
                if (!hit || (first && hit->elapsed >= first->elapsed)) continue;
                first = hit;
                first_point = &point;
            }
        }
        if (!first) break;
        rebound(*first_point, *first, 1);
    }
    for (size_t i = 0; i < shots.size(); ++i) {
        shots[i].at = end_of(points[i]);
        shots[i].velocity = points[i].velocity;
    }
}

}  // namespace fox::test
