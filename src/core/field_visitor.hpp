#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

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

// Some of the values of an enum that has at most 32.
struct ChoiceSet {
    uint32_t bits = 0;

    static constexpr ChoiceSet of(auto value) { return {1U << static_cast<unsigned>(value)}; }
    bool has(auto value) const { return (bits & of(value).bits) != 0; }
    void add(auto value) { bits |= of(value).bits; }
    // Returns the names of its values. `names` lists the enum's values in order.
    std::vector<std::string> among(std::span<const std::string_view> names) const {
        std::vector<std::string> chosen;
        for (size_t index = 0; index < names.size(); ++index) {
            if (has(index)) chosen.emplace_back(names[index]);
        }
        return chosen;
    }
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

    // Visits one or more of an enum's values. A file gives one name, or a list of them.
    virtual void choices(Key /*key*/, ChoiceSet& /*value*/, std::span<const std::string_view> /*names*/,
                         Help /*help*/) {}

    // Visits a list of at most `most` records, each of which has the fields that `describe` lists.
    template <class Record>
    void list(Key key, std::vector<Record>& value, size_t most, const auto& describe, Help help) {
        records(key,
                {value.size(), most, [&](size_t size) { value.resize(size); },
                 [&](FieldVisitor& fields, size_t index) { describe(fields, value[index]); }},
                help);
    }

    // Marks the next field as having no default, as in `fields.required().text(...)`.
    FieldVisitor& required() {
        next_is_required_ = true;
        return *this;
    }

protected:
    // A list of records, without their type.
    struct RecordList {
        size_t size;
        size_t most;
        std::function<void(size_t)> resize;
        std::function<void(FieldVisitor&, size_t index)> describe;
    };

    virtual void records(Key /*key*/, const RecordList& value, Help /*help*/) {
        for (size_t index = 0; index < value.size; ++index) value.describe(*this, index);
    }
    virtual void one_of(Key key, size_t& index, std::span<const std::string_view> names, Help help) = 0;
    // Returns whether required() was called for the current field, and clears that flag.
    bool take_required() { return std::exchange(next_is_required_, false); }

private:
    bool next_is_required_ = false;
};

}  // namespace fox
