#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "core/polyline.hpp"

namespace fox {

struct Range {
    double min;
    double max;
};

// Whatever has settings describes them once, to a Fields. The file reader, the fingerprint and the reference
// page each implement it. A value's state before the call is its default.
class Fields {
public:
    using Key = std::string_view;
    using Help = std::string_view;

    virtual ~Fields() = default;

    virtual void number(Key key, double& value, Range range, Help help) = 0;
    virtual void flag(Key key, bool& value, Help help) = 0;
    // Words for the player or a name for the artist: the rules never depend on them.
    virtual void text(Key key, std::string& value, Help help) = 0;
    virtual void point(Key key, Vec2& value, Help help) = 0;
    virtual void points(Key key, Polyline& value, size_t at_least, Help help) = 0;
    // The ids of the objects that this one works. They end up in Placement::targets.
    virtual void links(Key key, Help help) = 0;
    virtual void group(Key key, const std::function<void(Fields&)>& describe, Help help) = 0;

    // `names` lists the enum's values in order.
    template <class Enum>
    void choice(Key key, Enum& value, std::span<const std::string_view> names, Help help) {
        auto index = static_cast<size_t>(value);
        one_of(key, index, names, help);
        value = static_cast<Enum>(index);
    }

    // The next field has no default: fields.required().text(...)
    Fields& required() {
        next_is_required_ = true;
        return *this;
    }

protected:
    virtual void one_of(Key key, size_t& index, std::span<const std::string_view> names, Help help) = 0;
    bool take_required() { return std::exchange(next_is_required_, false); }

private:
    bool next_is_required_ = false;
};

}  // namespace fox
