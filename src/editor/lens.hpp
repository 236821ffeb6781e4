#pragma once

#include "core/fields.hpp"
#include "view/viewport.hpp"

namespace fox {

// Which part of the level the editor looks at.
class Lens {
public:
    Viewport view() const { return {size_px_, centre_, pixels_per_metre()}; }
    Vec2 centre() const { return centre_; }
    Vec2 in_the_world(Vec2 at_px) const { return view().to_screen().inverse()(at_px); }
    double metres(double pixels) const { return pixels / pixels_per_metre(); }
    double zoom() const { return std::pow(step, steps_); }

    void resize(Vec2 size_px) { size_px_ = size_px; }
    void look_at(Vec2 centre) {
        centre_ = {std::clamp(centre.x, -world_limit_m, world_limit_m),
                   std::clamp(centre.y, -world_limit_m, world_limit_m)};
    }
    void pan(Vec2 by_px) { look_at(centre_ + Vec2{-by_px.x, by_px.y} / pixels_per_metre()); }
    // What is under that pixel stays there. At no steps the scale is the game's.
    void zoom_to(int steps, Vec2 about_px) {
        const Vec2 held = in_the_world(about_px);
        steps_ = std::clamp(steps, -18, 6);
        look_at(centre_ + held - in_the_world(about_px));
    }
    void zoom_by(int steps, Vec2 about_px) { zoom_to(steps_ + steps, about_px); }
    // Into the part of the window that the panels leave free, and no nearer than the game comes.
    void fit(const Bounds& area) {
        const double room = std::min(0.58 * size_px_.x / area.size().x, 0.8 * size_px_.y / area.size().y);
        zoom_to(
            static_cast<int>(std::floor(std::min(0.0, std::log(room * view_height_m / size_px_.y) / std::log(step)))),
            {});
        look_at(area.centre());
    }

private:
    static constexpr double step = 1.25;

    double pixels_per_metre() const { return size_px_.y / view_height_m * zoom(); }

    Vec2 size_px_{1280, 720};
    Vec2 centre_;
    int steps_ = 0;
};

}  // namespace fox
