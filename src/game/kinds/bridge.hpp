#pragma once

#include "game/kind_defaults.hpp"

namespace fox {

struct Bridge : KindDefaults {
    static constexpr std::string_view name = "bridge";
    static constexpr std::string_view summary =
        "A one-way rope bridge that sways under its load. Here `at` is the left end of its walkway.";
    static constexpr double slat_m = 0.5;
    static constexpr double thickness_m = 0.2;

    struct Props {
        double width_m = 8;
        double rise_m = 0;
        double sag_m = 0.6;
    };

    static void describe(Fields& fields, Props& props) {
        fields.number("width", props.width_m, {2, 24}, "From its left end to its right");
        fields.number("rise", props.rise_m, {-8, 8}, "How much higher its right end is");
        fields.number("sag", props.sag_m, {0.1, 3}, "How far its middle hangs");
    }

    // The hinges between the slats, about the thing's centre. The first and the last are fixed.
    static Polyline hinges(const Props& props) {
        const int slats = static_cast<int>(std::ceil(std::hypot(props.width_m, props.rise_m) / slat_m));
        Polyline points;
        for (int i = 0; i <= slats; ++i) {
            const double t = static_cast<double>(i) / slats;
            points.push_back({props.width_m * t, props.rise_m * t - 4 * t * (1 - t) * props.sag_m - thickness_m});
        }
        return points;
    }

    static Blueprint blueprint(const Props& props, const Site& site) {
        using Type = JointSpec::Type;
        const Polyline points = hinges(props);
        Blueprint bridge{.size = {thickness_m, thickness_m}, .seating = Seating::as_placed};
        bridge.travel = Bounds::of(points).grown(props.width_m / 8);
        double total_m = 0;
        for (size_t i = 1; i < points.size(); ++i) total_m += distance(points[i - 1], points[i]);

        double along_m = 0;
        Vec2 last_end = points.front();
        for (int part = 1; part < std::ssize(points); ++part) {
            const Shape line = Shape::line(points[part - 1], points[part]);
            const BodySpec slat{.shape = Shape::box({2 * line.half.x, thickness_m}),
                                .mobility = Mobility::loose,
                                .solidity = Solidity::one_way,
                                .mass_kg = site.tuning.machines.slat_kg,
                                .drag_per_s = 3,
                                .spin_drag_per_s = 8,
                                .inertia_scale = 12};
            bridge.parts.push_back({slat, line.centre, angle_of(line.axis)});
            bridge.joints.push_back({Type::hinge, part == 1 ? JointSpec::fixed : part - 1, part, last_end, -line.half});
            // A chain of hinges stretches under a heavy load. Ropes from both ends to each slat do not.
            along_m += line.half.x;
            bridge.joints.push_back({Type::rope, JointSpec::fixed, part, points.front(), {}, along_m + 0.01});
            bridge.joints.push_back({Type::rope, JointSpec::fixed, part, points.back(), {}, total_m - along_m + 0.01});
            along_m += line.half.x;
            last_end = line.half;
        }
        bridge.joints.push_back(
            {Type::hinge, JointSpec::fixed, static_cast<int>(bridge.parts.size()), points.back(), last_end});
        return bridge;
    }
};

}  // namespace fox
