#pragma once

#include <any>
#include <optional>
#include <span>

#include "core/field_visitor.hpp"
#include "game/entities/entity.hpp"
#include "game/sim/tuning.hpp"

namespace fox {

class EntityContext;

// How an object that is placed slightly inside the ground is lifted out.
enum class GroundSnap {
    as_placed,
    foot,     // Its bottom centre is put on the surface.
    leaning,  // As `foot`, and it also turns to lie along the slope.
    clear,    // It leans if it is a box, and rises until none of it is in the ground.
};

// How a timer answers being activated.
struct TimerSpec {
    int delay_ticks;
    int on_ticks;
    bool repeats;
};

// How a door answers being activated.
struct DoorSpec {
    bool shuts_when_activated;
};

// An entity's bodies, joints and physical traits. Shapes are relative to its centre, half its height above `at`.
struct EntitySpec {
    struct Part {
        BodySpec spec;
        Vec2 centre;
        double angle_rad = 0;
    };

    struct Spawns {
        std::string_view kind;
        int count = 0;
    };

    Vec2 size;
    double angle_rad = 0;
    GroundSnap ground_snap = GroundSnap::foot;
    std::optional<BodySpec> body;  // This is body 0.
    std::vector<Part> parts;       // These are bodies 1 and up.
    std::vector<JointSpec> joints;
    std::optional<Shape> touch_area;
    bool walks = false;  // It moves as a walker, with a circle as tall as it is.
    bool flies = false;  // It is a walker that gravity does not affect.
    bool is_boss = false;
    bool pushable = false;         // The hero can pull it too.
    bool pushable_by_two = false;  // Two heroes can push it together, though one cannot.
    bool can_be_carried = false;
    bool is_rope = false;             // The hero can hang from its parts, which are equal links in order from the top.
    bool ricochets = false;           // Every shot bounces off it without loss.
    bool deadly = false;              // Its touch area kills.
    bool supports_hero = false;       // Its touch area can keep the hero from falling.
    bool fills_its_area = false;      // Its touch area acts on both sides of a wall that it crosses.
    bool is_pressure_sensor = false;  // It is on while something is in its touch area.
    bool feels_blasts_through_doors = false;
    bool is_collectible = false;
    bool is_goal = false;
    bool is_spawn_point = false;              // The hero can spawn here.
    Bounds travel = Bounds::between({}, {});  // How far it moves by itself from its initial position.
    bool needs_targets = false;               // It is of no use without any.
    bool is_toggle = false;
    std::optional<TimerSpec> timer;
    std::optional<DoorSpec> door;
    Spawns spawns;
    bool moves_with_partner = false;
    bool turns_riders = false;  // It stays where it is and turns, and so carries its riders round.

    // Timers and toggles run at any distance from the hero. See game/sim/logic.hpp.
    bool is_logic() const { return is_toggle || timer.has_value(); }
    bool can_carry_riders() const { return turns_riders || walks || (body && body->body_type != BodyType::fixed); }
    const BodySpec& body_spec(int part) const { return part == 0 ? body.value() : parts[part - 1].spec; }
    // Returns whether it can go anywhere, and so can fall into a pit.
    bool is_free() const { return walks || (is_dynamic() && joints.empty()); }
    bool is_dynamic() const { return body && body->body_type == BodyType::dynamic; }
};

// What a kind may read, besides its Config, when it makes an EntitySpec.
struct EntitySpecArguments {
    Vec2 at;
    const Tuning& tuning;
};

// Describes a hit on an entity: its cause, its position and its direction.
struct HitInfo {
    enum class Cause { shot, stomp, roll, slam, thrown, trample, blast, impact, crush, pit, lava };

    Cause cause;
    Vec2 at;
    Vec2 direction;
    double speed_mps = 0;
    bool is_banked = false;  // Whether it is a shot that has bounced back off something.

    bool is_shot() const { return cause == Cause::shot; }
    // Returns whether the hit defeats even an armoured enemy.
    bool is_overwhelming() const { return cause == Cause::trample || cause == Cause::blast || is_destroying(); }
    bool is_destroying() const { return cause == Cause::crush || cause == Cause::pit || cause == Cause::lava; }
    // Returns whether the hit is too soft to break a frail object.
    bool is_gentle() const {
        constexpr double breaking_speed_mps = 11;
        return cause == Cause::pit || (cause == Cause::impact && speed_mps < breaking_speed_mps);
    }
};

// The interface of one kind of object. Kinds are written as plain structs (see kinds/), which KindAdapter wraps.
// KindDefaults explains the hooks.
class EntityKind {
public:
    virtual ~EntityKind() = default;

    virtual std::string_view name() const = 0;
    virtual std::string_view summary() const = 0;
    virtual bool can_be_activated() const = 0;

    // Lists the fields of `config`. An empty `config` is first set to the kind's defaults.
    virtual void describe(FieldVisitor& fields, std::any& config) const = 0;
    virtual std::any default_config() const = 0;
    virtual EntitySpec make_spec(const std::any& config, const EntitySpecArguments& context) const = 0;
    virtual void initialise(Entity& entity) const = 0;
    // Returns a word for what the entity is doing, which names its animation.
    virtual std::string_view activity(const Entity& entity) const = 0;

    virtual void on_load(EntityContext& context) const = 0;
    virtual void on_unload(EntityContext& context) const = 0;
    virtual void on_hero_failed(EntityContext& context) const = 0;
    virtual void tick(EntityContext& context) const = 0;
    virtual void on_touch(EntityContext& context) const = 0;
    virtual void on_wall(EntityContext& context, const WalkResult::Collision& wall) const = 0;
    virtual void on_hit(EntityContext& context, const HitInfo& hit) const = 0;
};

// Returns every kind that kinds/registry.hpp lists.
std::span<const EntityKind* const> all_kinds();

}  // namespace fox
