#pragma once

#include <map>
#include <optional>
#include <span>

#include "game/level/scenery.hpp"
#include "view/camera_zoom.hpp"
#include "view/path_forecast.hpp"
#include "view/watched_hero.hpp"

namespace fox {

// What the camera shows in one frame.
struct CameraView {
    Vec2 centre;
    ViewZoom zoom;

    // `aspect` is the view's width divided by its height.
    Bounds bounds(double aspect) const { return Bounds::around(centre, Vec2{aspect, 1} * (zoom.height_m / 2)); }
};

// Decides where the view is and how much it shows, as it follows the hero. It advances once a tick, not once a frame,
// so it moves the same way at every refresh rate.
class Camera {
public:
    enum class Zoom { on, off };

    explicit Camera(Zoom zoom = Zoom::on) : zooms_(zoom == Zoom::on) {}

    // Jumps straight to the hero, with no easing.
    void snap_to(const WatchedHero& watched);
    // Advances one tick.
    void follow(const WatchedHero& watched);

    // Returns the view for a window of this shape, interpolated between the last two ticks and kept inside the level.
    CameraView view(double interpolation, const Bounds& level_extent, double aspect) const;

    const CameraZoom& zoom() const { return zoom_; }
    // Returns the nearest middle for a view of this half size that shows nothing past the level's ends or far below it.
    static Vec2 kept_in_level(Vec2 centre, Vec2 half_view, const Bounds& level_extent);

    // Returns how far the middle of a view this tall rests above the ground under the hero.
    static constexpr double eye_height_for(double height_m) { return (0.5 - ground_line_share) * height_m; }
    static constexpr double eye_height_m = (0.5 - ground_line_share) * view_height_m;

private:
    // A camera region that the hero is in or has just left.
    struct ActiveRegion {
        CameraRegion region;
        double strength;  // This eases up to 1 while the hero is inside, and back to 0 after he leaves.
        double strength_before;
    };

    void ease_regions(std::span<const CameraRegion> regions, double step);
    void pass_through_portal(const WatchedHero& watched);
    void track_gravity(const WatchedHero& watched);
    void forecast_path(const WatchedHero& watched);
    void track_sideways(const WatchedHero& watched);
    void track_height(const Hero& hero, double y);
    double needed_height_m(const WatchedHero& watched, const std::optional<Bounds>& subject) const;
    double height_for_chase_m(const Bounds& boss) const;
    double x_showing_loop_or_boss(const WatchedHero& watched, double x, const std::optional<Bounds>& boss) const;
    double target_y(const std::optional<Bounds>& subject) const;
    ViewZoom zoom_for(double interpolation, const Bounds& level_extent, double aspect) const;

    bool zooms_;
    CameraZoom zoom_;
    PathForecast path_;
    int ticks_ = 0;
    double gravity_mps2_ = 0;  // The pull that the hero seems to feel, which wind, water and ropes all change.
    double last_rise_mps_ = 0;
    Vec2 anchor_;              // The hero drags this point along once he leaves a dead zone round it.
    double dead_zone_m_ = 0;   // This is half of that zone's width.
    double lead_m_ = 0;        // The view looks this far ahead of the anchor.
    double run_m_ = 0;         // This is how far the hero has run without turning, negative to the left.
    bool is_on_wall_ = false;  // A ceiling and every part of a loop count as walls here.
    bool is_in_long_fall_ = false;
    double reach_m_ = 0;  // No part of the view is farther than this from the hero, along either axis.
    Vec2 centre_;
    Vec2 velocity_;
    Vec2 centre_before_;
    Vec2 hero_;
    Vec2 hero_before_;
    std::map<size_t, ActiveRegion> active_regions_;  // The key is the region's index in the level.
};

// Follows a run with no renderer, and says what a 16:9 window would show of it.
class HeadlessCamera {
public:
    // Call it after every tick.
    Bounds operator()(const Simulation& simulation);

private:
    std::optional<Camera> camera_;
};

}  // namespace fox
