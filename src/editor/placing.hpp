#pragma once

#include "editor/tool.hpp"

namespace fox {

// Puts down one object or prop with each click, or drags out a camera region.
class Placing final : public Tool {
public:
    using Picture = std::function<void(const Painter&)>;

    // The picture, about its foot, follows the pointer.
    Placing(Workbench& bench, const Snapping& snapping, Part part, std::string type, Picture picture = {})
        : bench_(bench), snapping_(snapping), part_(part), type_(std::move(type)), picture_(std::move(picture)) {}

    void press(const Cursor& cursor) override;
    void move(const Cursor& cursor, bool is_down) override;
    void release(const Cursor& cursor) override;
    bool press_other(const Cursor& /*cursor*/) override { return is_spent_ = true; }
    bool stop(bool keeps) override;
    std::string_view hint() const override;
    void draw(const Painter& world) const override;
    bool is_spent() const override { return is_spent_; }

private:
    Workbench& bench_;
    const Snapping& snapping_;
    Part part_;
    std::string type_;
    Picture picture_;
    std::optional<Vec2> foot_;
    std::optional<Ref> held_;
    bool is_spent_ = false;
};

}  // namespace fox
