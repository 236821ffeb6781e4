#pragma once

#include "core/field_visitor.hpp"
#include "view/drawing/viewport.hpp"

namespace fox {

// The position and zoom of the editor's view of the level.
class EditorCamera {
public:
    Viewport view() const { return {size_px_, centre_, pixels_per_metre()}; }
    Vec2 centre() const { return centre_; }
    Vec2 to_world(Vec2 at_px) const { return view().to_screen().inverse()(at_px); }
    double metres(double pixels) const { return pixels / pixels_per_metre(); }
    double zoom() const { return std::pow(step, steps_); }

    void resize(Vec2 size_px) { size_px_ = size_px; }
    void look_at(Vec2 centre) {
        centre_ = {std::clamp(centre.x, -world_limit_m, world_limit_m),
                   std::clamp(centre.y, -world_limit_m, world_limit_m)};
    }
    void pan(Vec2 by_px) { look_at(centre_ + Vec2{-by_px.x, by_px.y} / pixels_per_metre()); }
    // The point under `about_px` stays where it is. Zero steps is the game's own scale.
    void zoom_to(int steps, Vec2 about_px) {
        const Vec2 held = to_world(about_px);
        steps_ = std::clamp(steps, -18, 6);
        look_at(centre_ + held - to_world(about_px));
    }
    void zoom_by(int steps, Vec2 about_px) { zoom_to(steps_ + steps, about_px); }
    // Fits the area into the part of the window that the panels leave free, but never zooms in past the game's scale.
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
