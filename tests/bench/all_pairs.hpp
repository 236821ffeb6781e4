#pragma once

#include "physics/swept_point.hpp"
#include "support/trial.hpp"

namespace fox::test {

// A closed room of 200 edges, with sharp corners, well above the hero.
inline Sketch jagged_room() {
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
        shots.push_back({ShotKind::cannon, at, direction(random.between(0, 2 * pi)) * speed_mps, 1'000'000'000, {}});
    }
    return shots;
}

// The plain way to fly shots through a tick: test every shot against every edge, take the earliest hit, and
// start over. It is the benchmark's baseline and the tests' oracle.
inline void fly_all_pairs(std::vector<Shot>& shots, const Terrain& terrain) {
    std::vector<Flight> flights;
    for (const Shot& shot : shots) flights.push_back({shot.at, shot.velocity});
    const auto end_of = [](const Flight& flight) {
        return flight.at + flight.velocity * ((1 - flight.elapsed) * tick_s);
    };
    while (true) {
        std::optional<PointHit> first;
        Flight* first_flight = nullptr;
        for (Flight& flight : flights) {
            const Bounds path = Bounds::between(flight.at, end_of(flight)).grown(2 * point_skin_m);
            for (const Edge& edge : terrain.edges()) {
                const auto hit =
                    path.overlaps(Bounds::between(edge.from, edge.to)) ? hit_on(edge.collider, flight) : std::nullopt;
                if (!hit || (first && hit->elapsed >= first->elapsed)) continue;
                first = hit;
                first_flight = &flight;
            }
        }
        if (!first) break;
        rebound(*first_flight, *first, 1);
    }
    for (size_t i = 0; i < shots.size(); ++i) {
        shots[i].at = end_of(flights[i]);
        shots[i].velocity = flights[i].velocity;
    }
}

}  // namespace fox::test
