#pragma once

#include "view/drawing/view_zoom.hpp"

namespace fox {

// Chooses the view's height, and eases to it. It widens at once, but closes in only after the room has gone unused for
// a while, so that a speed that comes and goes does not make the view pump.
class CameraZoom {
public:
    explicit CameraZoom(double needed_m = view_height_m);

    // Each of these advances one tick. advance() gives the view at least the height that is needed, and hold() takes it
    // to that height without waiting.
    void advance(double needed_m);
    void hold(double height_m);

    double height_m() const { return height_m_; }
    ViewZoom at(double interpolation) const;

private:
    void ease();

    double target_m_;
    double height_m_;
    double height_before_m_;
    double rate_ = 0;           // The height's logarithm changes by this much a second.
    double unused_s_ = 0;       // The time for which a closer view would have been enough.
    double most_needed_m_ = 0;  // The most that was needed in that time.
    double wait_s_;             // The view closes in when `unused_s_` reaches this.
    double since_closing_s_;
};

}  // namespace fox
