#pragma once

#include "core/colour.hpp"
#include "core/fields.hpp"
#include "formats/document.hpp"

namespace fox {

inline constexpr size_t longest_text_bytes = 1000;

// One value under a name for messages. Each reading reports what is wrong with it and then returns nothing.
class ValueReader {
public:
    ValueReader(Value value, std::string_view name, Diagnostics& diagnostics)
        : value_(value), name_(name), diagnostics_(&diagnostics) {}

    Value value() const { return value_; }
    std::string_view name() const { return name_; }
    Diagnostics& diagnostics() const { return *diagnostics_; }
    void error(std::string message) const { value_.error(*diagnostics_, std::move(message)); }
    void warning(std::string message) const { value_.warning(*diagnostics_, std::move(message)); }

    std::optional<double> number(Range range) const;
    std::optional<bool> flag() const;
    std::optional<std::string> text() const;
    std::optional<Colour> colour() const;
    std::optional<Vec2> pair(Range range) const;
    std::optional<Vec2> point() const;
    std::optional<Polyline> points(size_t at_least) const;
    // `what` is the kind of name, as in "unknown theme".
    std::optional<size_t> one_of(std::span<const std::string_view> names, std::string_view what) const;
    std::vector<ValueReader> list() const;
    // An object whose keys the author chooses. Each reader is named by its key.
    std::vector<ValueReader> table() const;

    bool is(Value::Type type, std::string_view wanted) const;

private:
    Value value_;
    std::string_view name_;
    Diagnostics* diagnostics_;
};

template <class Map>
std::vector<std::string_view> names_in(const Map& map) {
    std::vector<std::string_view> names;
    names.reserve(map.size());
    for (const auto& [name, value] : map) names.emplace_back(name);
    return names;
}

}  // namespace fox
