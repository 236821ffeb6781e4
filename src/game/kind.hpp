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
    Vec2 size;
    Seating seating = Seating::foot;
    std::optional<BodySpec> body;
    std::optional<Shape> touch_area;
    bool walks = false;  // With a circle as tall as it is.
    bool pushable = false;
    bool deadly = false;                      // Its touch area kills.
    bool is_arrival = false;                  // The hero can appear here.
    Bounds travel = Bounds::between({}, {});  // How far from home it goes by its own rules.
};

struct Blow {
    enum class Cause { pellet, acorn, stomp, crush };

    Cause cause;
    Vec2 at;
    Vec2 direction;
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
    virtual Blueprint blueprint(const std::any& props, const Tuning& tuning) const = 0;
    virtual void start(Thing& thing) const = 0;
    // A word for what it is doing, which names its animation.
    virtual std::string_view activity(const Thing& thing) const = 0;

    virtual void wake(TickContext& context) const = 0;
    virtual void tick(TickContext& context) const = 0;
    virtual void touch(TickContext& context) const = 0;
    virtual void hit(TickContext& context, const Blow& blow) const = 0;
};

std::span<const Kind* const> all_kinds();

}  // namespace fox
