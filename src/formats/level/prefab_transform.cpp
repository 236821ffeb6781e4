#include "formats/level/prefab_transform.hpp"

#include <algorithm>
#include <cmath>

#include "game/kinds/platforms/bridge.hpp"

namespace fox {
namespace {

double to_millionths(double number) {
    return std::round(number * 1e6) / 1e6 + 0.0;  // Adding zero turns -0 into 0.
}

double reflected_direction_deg(double angle_deg) {
    return to_millionths(180 - angle_deg);
}

std::string with_left_and_right_swapped(std::string_view text) {
    constexpr std::string_view left = "{left}";
    constexpr std::string_view right = "{right}";
    std::string swapped;
    while (!text.empty()) {
        const std::string_view name = text.starts_with(left) ? left : text.starts_with(right) ? right : "";
        swapped += name.empty() ? text.substr(0, 1) : name == left ? right : left;
        text.remove_prefix(std::max<size_t>(1, name.size()));
    }
    return swapped;
}

// Moves each field that it visits, by the rules that are listed in the header.
class FieldPlacer final : public FieldVisitor {
public:
    explicit FieldPlacer(const PrefabTransform& transform) : transform_(transform) {}

    bool is_within_the_world() const { return is_within_the_world_; }
    void move(Vec2& point) {
        point = transform_(point);
        is_within_the_world_ = is_within_the_world_ && world_bounds.contains(point);
    }

    void number(Key key, double& value, NumberRange range, Help) override {
        if (!transform_.flip) return;
        if (key == "angle" && range.max >= 180) {
            value = reflected_direction_deg(value);
            if (value > range.max) value -= 360;
        } else if (range.min == -range.max) {
            value = 0 - value;
        }
    }
    void flag(Key, bool&, Help) override {}
    void text(Key, std::string& value, Help) override {
        if (transform_.flip) value = with_left_and_right_swapped(value);
    }
    void point(Key, Vec2& value, Help) override { move(value); }
    void points(Key, Polyline& value, size_t, Help) override {
        for (Vec2& point : value) move(point);
    }
    void links(Key, Help) override {}
    void group(Key, const std::function<void(FieldVisitor&)>& describe, Help) override { describe(*this); }

private:
    void one_of(Key, size_t& index, std::span<const std::string_view> names, Help) override {
        if (!transform_.flip || (names[index] != "left" && names[index] != "right")) return;
        const auto opposite = std::ranges::find(names, names[index] == "left" ? "right" : "left");
        if (opposite != names.end()) index = opposite - names.begin();
    }

    PrefabTransform transform_;
    bool is_within_the_world_ = true;
};

}  // namespace

Vec2 PrefabTransform::operator()(Vec2 point) const {
    return {to_millionths(at.x + (flip ? -point.x : point.x)), to_millionths(at.y + point.y)};
}

bool place(LevelObject& object, const PrefabTransform& transform) {
    // A bridge's "at" is its left end, so in a mirror the other end takes that part.
    if (transform.flip && object.kind->name() == Bridge::name)
        object.at += {object.config_of<Bridge>().width_m, object.config_of<Bridge>().rise_m};
    object.is_mirrored = transform.flip;
    FieldPlacer placer(transform);
    placer.move(object.at);
    object.kind->describe(placer, object.config);
    return placer.is_within_the_world();
}

bool place(TerrainPiece& piece, const PrefabTransform& transform) {
    FieldPlacer placer(transform);
    for (Vec2& point : piece.points) placer.move(point);
    placer.move(piece.at);
    if (transform.flip) {
        using Side = PipeShape::Side;
        Side& side = piece.pipe.side;
        if (side != Side::both) side = side == Side::left ? Side::right : Side::left;
        piece.arc.from_deg = reflected_direction_deg(piece.arc.from_deg);
        piece.arc.to_deg = reflected_direction_deg(piece.arc.to_deg);
    }
    return placer.is_within_the_world();
}

bool place(Prop& prop, const PrefabTransform& transform) {
    // On a parallax layer, y is measured from the layer's anchor and not from the prefab's origin.
    prop.at = {transform(prop.at).x, prop.is_in_the_world() ? transform(prop.at).y : prop.at.y};
    if (transform.flip) {
        prop.flip = !prop.flip;
        prop.angle_deg = 0 - prop.angle_deg;
    }
    return world_bounds.contains(prop.at);
}

bool place(CameraRegion& region, const PrefabTransform& transform) {
    FieldPlacer placer(transform);
    for (Vec2* point : {&region.from, &region.to, &region.at}) placer.move(*point);
    if (transform.flip) region.by.x = 0 - region.by.x;
    return placer.is_within_the_world();
}

}  // namespace fox
