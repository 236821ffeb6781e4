#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "core/math/polyline.hpp"

namespace fox {

// The lowest and highest values that a number may have.
struct NumberRange {
    double min;
    double max;
};

// What an object's field that names one other object is for.
enum class ObjectRole {
    carrier,  // The object rides on it.
    partner,  // The kind decides, as for a portal's other end.
};

// A type with settings describes its fields once, by calling a FieldVisitor for each. The file reader, the fingerprint
// and the reference page each implement this interface. The value that a field has before the call is its default.
class FieldVisitor {
public:
    using Key = std::string_view;
    using Help = std::string_view;

    virtual ~FieldVisitor() = default;

    virtual void number(Key key, double& value, NumberRange range, Help help) = 0;
    virtual void flag(Key key, bool& value, Help help) = 0;
    // Visits text for the player or the name of an asset. The rules must never depend on it.
    virtual void text(Key key, std::string& value, Help help) = 0;
    virtual void point(Key key, Vec2& value, Help help) = 0;
    virtual void points(Key key, Polyline& value, size_t at_least, Help help) = 0;
    // Visits the ids of the objects that this one activates. They are stored in LevelObject::targets.
    virtual void links(Key key, Help help) = 0;
    // Visits the id of one other object. It is stored in LevelObject::carrier or LevelObject::partner.
    virtual void object_id(Key /*key*/, ObjectRole /*role*/, Help /*help*/) { take_required(); }
    // Visits how many of the object's sources must be on. It is stored in LevelObject::needs.
    virtual void needs(Key /*key*/, Help /*help*/) {}
    // Visits a nested group, whose fields `describe` lists.
    virtual void group(Key key, const std::function<void(FieldVisitor&)>& describe, Help help) = 0;

    // `names` lists the enum's values in order.
    template <class Enum>
    void choice(Key key, Enum& value, std::span<const std::string_view> names, Help help) {
        auto index = static_cast<size_t>(value);
        one_of(key, index, names, help);
        value = static_cast<Enum>(index);
    }

    // Marks the next field as having no default, as in `fields.required().text(...)`.
    FieldVisitor& required() {
        next_is_required_ = true;
        return *this;
    }

protected:
    virtual void one_of(Key key, size_t& index, std::span<const std::string_view> names, Help help) = 0;
    // Returns whether required() was called for the current field, and clears that flag.
    bool take_required() { return std::exchange(next_is_required_, false); }

private:
    bool next_is_required_ = false;
};

}  // namespace fox
