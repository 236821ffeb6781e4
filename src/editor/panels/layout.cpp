#include "editor/panels/layout.hpp"

namespace fox {

PanelLayout::PanelLayout(Vec2 size_px, double scale) {
    const auto px = [&](double at_720) { return std::round(at_720 * scale); };
    level = {{px(216), px(60)}, size_px - Vec2{px(260), px(30)}};
    bar = {{}, {size_px.x, level.min.y}};
    status = {{0, level.max.y}, size_px};
    palette = {{0, level.min.y}, {level.min.x, level.max.y}};
    findings = {{level.max.x, std::round(mix(level.min.y, level.max.y, 0.7))}, {size_px.x, level.max.y}};
    inspector = {{level.max.x, level.min.y}, {size_px.x, findings.min.y}};
}

}  // namespace fox
