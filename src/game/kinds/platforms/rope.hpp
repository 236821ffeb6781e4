#pragma once

#include "game/entities/kind_defaults.hpp"

namespace fox {

struct Rope : KindDefaults {
    static constexpr std::string_view name = "rope";
    static constexpr std::string_view summary =
        "A rope hangs from a fixed point, and the fox can grab it, swing on it and climb it. Its `at` is its lower "
        "end. Wind, shots and blasts move it.";
    static constexpr double longest_link_m = 0.5;
    static constexpr double link_kg = 2;
    // A shot that passes through gives the links near it this share of its velocity.
    static constexpr double shot_share = 0.25;

    struct Config {
        double length_m = 6;
    };

    static void describe(FieldVisitor& fields, Config& config) {
        fields.number("length", config.length_m, {1.5, 30},
                      "The distance from `at` up to the point that it hangs from, in metres");
    }

    static EntitySpec make_spec(const Config& config, const EntitySpecArguments&) {
        using Type = JointSpec::Type;
        const int links = static_cast<int>(std::ceil(config.length_m / longest_link_m));
        const double link_m = config.length_m / links;
        const Vec2 top = up * (config.length_m / 2);
        const Vec2 half_link = up * (link_m / 2);
        // A link collides as a small circle, but it turns as slowly as a rod, which keeps the chain steady.
        const BodySpec link{.shape = Shape::circle(0.1),
                            .body_type = BodyType::dynamic,
                            .collision_mode = CollisionMode::terrain_only,
                            .mass_kg = link_kg,
                            .friction = 0.2,
                            .drag_per_s = 0.8,
                            .spin_drag_per_s = 6,
                            .inertia_scale = 16};
        EntitySpec rope{.size = {0.3, config.length_m},
                        .ground_snap = GroundSnap::as_placed,
                        .is_rope = true,
                        .travel = {{-config.length_m, 0}, {config.length_m, 0}}};
        for (int part = 1; part <= links; ++part) {
            const double along_m = (part - 0.5) * link_m;
            rope.parts.push_back({link, top - up * along_m});
            rope.joints.push_back(
                {Type::hinge, part == 1 ? JointSpec::fixed : part - 1, part, part == 1 ? top : -half_link, half_link});
            // A chain of hinges stretches when it is jerked. A tie from the top to each link does not.
            rope.joints.push_back({Type::rope, JointSpec::fixed, part, top, {}, along_m + 0.01});
        }
        return rope;
    }

    // Shots fly on through a rope, so that it never shields what is behind it.
    static void tick(const Config&, State&, EntityContext& context) {
        const Bounds reach = context.object.initial_bounds();
        for (const Shot& shot : context.game.shots) {
            if (!reach.contains(shot.at)) continue;
            const Shape path = Shape::line(shot.at - shot.moved, shot.at);
            for (int link = 0; link < std::ssize(context.self.parts); ++link) {
                const Motion& motion = context.self.parts[link];
                if (closest_point(path, motion.centre).distance > 0.6 * longest_link_m) continue;
                context.world.apply_impulse({context.self.id, link + 1},
                                            (shot.velocity - motion.velocity) * (shot_share * link_kg), motion.centre);
            }
        }
    }
};

}  // namespace fox
