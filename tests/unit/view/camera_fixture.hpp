#pragma once

#include <algorithm>
#include <vector>

#include "support/test_run.hpp"
#include "view/camera.hpp"

namespace fox::test {

inline constexpr double closest_height_m = resting_heights_m.front();

// A run with a camera that follows the hero, and a record of every tick.
struct CameraFixture {
    struct Moment {
        Vec2 hero;
        Bounds view;
    };

    explicit CameraFixture(const TestLevel& level, double window_aspect = 16.0 / 9,
                           Camera::Zoom zoom = Camera::Zoom::on)
        : run(level), camera(zoom), aspect(window_aspect) {
        camera.snap_to(run.land().simulation());
        run.after_each_tick = [this] {
            camera.follow(run.simulation());
            visited = visited.with(centre());
            moments.push_back({run.hero().motion.centre, view()});
        };
    }
    Bounds view() const { return camera.view(1, run.level().extent, aspect).bounds(aspect); }
    Vec2 centre() const { return camera.view(1, run.level().extent, aspect).centre; }
    double height_m() const { return camera.view(1, run.level().extent, aspect).zoom.height_m; }

    void roll_right_to(double x) {
        run.hold(70, right).hold_until(right + down, [&] { return run.feet().x > x; });
    }

    // Returns the farthest that the hero's next 0.75 s ever lay outside the view, from this moment on.
    double most_path_hidden_m(size_t from = 0) const {
        double most_m = 0;
        for (size_t now = from; now + 90 < moments.size(); ++now) {
            for (size_t later = now; later <= now + 90; later += 5) {
                const Vec2 past_max = moments[later].hero - moments[now].view.max;
                const Vec2 past_min = moments[now].view.min - moments[later].hero;
                most_m = std::max({most_m, past_max.x, past_max.y, past_min.x, past_min.y});
            }
        }
        return most_m;
    }

    // Returns how many times the zoom changed its direction.
    int zoom_reversals() const {
        int reversals = 0;
        int heading = 0;
        for (size_t now = 1; now < moments.size(); ++now) {
            const double change_m = moments[now].view.size().y - moments[now - 1].view.size().y;
            if (std::abs(change_m) < 1e-9) continue;
            if (std::exchange(heading, sign(change_m)) == -sign(change_m)) ++reversals;
        }
        return reversals;
    }

    TestRun run;
    Camera camera;
    double aspect;
    Bounds visited;  // This covers every centre that the camera has had.
    std::vector<Moment> moments;
};

inline TestLevel flat_level() {
    return {{ground({{0, 0}, {200, 0}})}, {}, {100, 0}};
}

// A slope that takes a roll to its top speed, and levels out at x = 200.
inline TestLevel long_hill_level() {
    return {{ground({{-60, 80}, {50, 80}, {60, 78}, {180, 5}, {200, 0}, {700, 0}}, true)}, {}, {46, 81}};
}

}  // namespace fox::test
