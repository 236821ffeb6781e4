#pragma once

#include "game/entities/kind_defaults.hpp"

namespace fox {

struct Bridge : KindDefaults {
    static constexpr std::string_view name = "bridge";
    static constexpr std::string_view summary =
        "A bridge hangs on ropes and sways under its load. It is solid from above only. Its `at` is the left end of "
        "its walkway, not its bottom centre.";
    static constexpr double slat_kg = 40;
    static constexpr double slat_m = 0.5;
    static constexpr double thickness_m = 0.2;

    struct Config {
        double width_m = 8;
        double rise_m = 0;
        double sag_m = 0.6;
    };

    static void describe(FieldVisitor& fields, Config& config) {
        fields.number("width", config.width_m, {2, 24}, "The horizontal distance between the bridge's ends, in metres");
        fields.number("rise", config.rise_m, {-8, 8}, "The height of its right end above its left end, in metres");
        fields.number("sag", config.sag_m, {0.1, 3},
                      "The distance that its middle hangs below a straight line between its ends, in metres");
    }

    // Returns the hinges between the slats, relative to the entity's centre. The first and the last are fixed.
    static Polyline hinges(const Config& config) {
        const int slats = static_cast<int>(std::ceil(length({config.width_m, config.rise_m}) / slat_m));
        Polyline points;
        for (int i = 0; i <= slats; ++i) {
            const double t = static_cast<double>(i) / slats;
            points.push_back({config.width_m * t, config.rise_m * t - 4 * t * (1 - t) * config.sag_m - thickness_m});
        }
        return points;
    }

    static EntitySpec make_spec(const Config& config, const EntitySpecArguments&) {
        using Type = JointSpec::Type;
        const Polyline points = hinges(config);
        EntitySpec bridge{.size = {thickness_m, thickness_m}, .ground_snap = GroundSnap::as_placed};
        bridge.travel = Bounds::of(points).grown(config.width_m / 8);
        double total_m = 0;
        for (size_t i = 1; i < points.size(); ++i) total_m += distance(points[i - 1], points[i]);

        double along_m = 0;
        Vec2 last_end = points.front();
        for (int part = 1; part < std::ssize(points); ++part) {
            const Shape line = Shape::line(points[part - 1], points[part]);
            const BodySpec slat{.shape = Shape::box({2 * line.half.x, thickness_m}),
                                .body_type = BodyType::dynamic,
                                .collision_mode = CollisionMode::one_way,
                                .mass_kg = slat_kg,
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
