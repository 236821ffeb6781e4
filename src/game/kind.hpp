#pragma once

#include <any>
#include <optional>
#include <span>

#include "core/fields.hpp"
#include "game/thing.hpp"
#include "game/tuning.hpp"

namespace fox {

class TickContext;

// How a thing that is placed a little way into the ground is lifted out.
enum class Seating {
    as_placed,
    foot,     // Its bottom centre is put on the surface.
    leaning,  // Likewise, and it turns to lie along the slope.
    clear,    // It leans if it is a box, and rises until none of it is in the ground.
};

// A thing's physical make-up. Shapes are about its centre, which is half its height above `at`.
struct Blueprint {
    struct Part {
        BodySpec spec;
        Vec2 centre;
        double angle_rad = 0;
    };

    Vec2 size;
    double angle_rad = 0;
    Seating seating = Seating::foot;
    std::optional<BodySpec> body;  // Body 0.
    std::vector<Part> parts;       // Bodies 1 and up.
    std::vector<JointSpec> joints;
    std::optional<Shape> touch_area;
    bool walks = false;  // With a circle as tall as it is.
    bool flies = false;  // As a walker, but with no weight.
    bool is_boss = false;
    bool pushable = false;
    bool ricochets = false;    // Every shot bounces off it without loss.
    bool deadly = false;       // Its touch area kills.
    bool bears_hero = false;   // Its touch area can keep him from falling.
    bool senses_load = false;  // It is on while something is in its touch area.
    bool is_collectible = false;
    bool is_goal = false;
    bool is_arrival = false;                  // The hero can appear here.
    Bounds travel = Bounds::between({}, {});  // How far from home it goes by its own rules.

    const BodySpec& spec_of(int part) const { return part == 0 ? body.value() : parts[part - 1].spec; }
    // It can go anywhere, and fall into a pit.
    bool is_free() const { return walks || (is_loose() && joints.empty()); }
    bool is_loose() const { return body && body->mobility == Mobility::loose; }
};

// Where a blueprint is asked for.
struct Site {
    Vec2 at;
    const Tuning& tuning;
};

struct Blow {
    enum class Cause { pellet, acorn, cannon, stomp, roll, trample, blast, impact, crush, pit };

    Cause cause;
    Vec2 at;
    Vec2 direction;
    double speed_mps = 0;
    bool is_banked = false;  // A shot that has come back off something.

    bool is_shot() const { return cause == Cause::pellet || cause == Cause::acorn || cause == Cause::cannon; }
    // No armour is proof against it.
    bool is_overwhelming() const { return cause == Cause::trample || cause == Cause::blast || is_destroying(); }
    bool is_destroying() const { return cause == Cause::crush || cause == Cause::pit; }
    // Too soft to break what is frail.
    bool is_gentle(const Tuning& tuning) const {
        return cause == Cause::pit || (cause == Cause::impact && speed_mps < tuning.machines.breaking_speed_mps);
    }
};

// One kind of object. Kinds are written as plain structs (see kinds/) and reach this form through KindOf.
class Kind {
public:
    virtual ~Kind() = default;

    virtual std::string_view name() const = 0;
    virtual std::string_view summary() const = 0;
    virtual bool can_be_worked() const = 0;

    // Gives an empty `props` the kind's defaults first.
    virtual void describe(Fields& fields, std::any& props) const = 0;
    virtual Blueprint blueprint(const std::any& props, const Site& site) const = 0;
    virtual void start(Thing& thing) const = 0;
    // A word for what it is doing, which names its animation.
    virtual std::string_view activity(const Thing& thing) const = 0;

    virtual void wake(TickContext& context) const = 0;
    virtual void tick(TickContext& context) const = 0;
    virtual void touch(TickContext& context) const = 0;
    virtual void bump(TickContext& context, const Stride::Bump& wall) const = 0;
    virtual void hit(TickContext& context, const Blow& blow) const = 0;
};

std::span<const Kind* const> all_kinds();

}  // namespace fox
