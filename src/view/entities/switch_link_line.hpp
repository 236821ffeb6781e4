#pragma once

#include "view/drawing/painter.hpp"

namespace fox {

// The line that is drawn from a source, such as a switch, to a target that it activates.
struct SwitchLinkLine {
    Vec2 from;
    Vec2 to;
    bool is_on;
};

// Draws a beaded rope that ends on a pulley. The beads run towards the pulley while the source is on.
void draw_link_line(const Painter& painter, const Bounds& visible, const SwitchLinkLine& link, double seconds);
// Draws a faint row of dots, which run towards the target while the source is on.
void draw_dotted_link(const Painter& painter, const Bounds& visible, const SwitchLinkLine& link, const Sprite& dot,
                      double seconds);

}  // namespace fox
