#pragma once

#include "core/art/colour.hpp"
#include "core/field_visitor.hpp"
#include "core/name_map.hpp"
#include "formats/json/json_document.hpp"

namespace fox {

inline constexpr size_t longest_text_bytes = 1000;

// Reads one JSON value as a given type. If the value is wrong, each method reports an error that uses `name`, and
// returns nothing.
class JsonValueReader {
public:
    JsonValueReader(JsonValue value, std::string_view name, Diagnostics& diagnostics)
        : value_(value), name_(name), diagnostics_(&diagnostics) {}

    JsonValue value() const { return value_; }
    std::string_view name() const { return name_; }
    Diagnostics& diagnostics() const { return *diagnostics_; }
    void error(std::string message) const { value_.error(*diagnostics_, std::move(message)); }
    void warning(std::string message) const { value_.warning(*diagnostics_, std::move(message)); }
    // These are for advice about the file's text, which the editor replaces with advice about its tools.
    void error(std::string message, std::string editor_message) const {
        error(std::move(message));
        diagnostics_->set_editor_message(std::move(editor_message));
    }
    void warning(std::string message, std::string editor_message) const {
        warning(std::move(message));
        diagnostics_->set_editor_message(std::move(editor_message));
    }

    std::optional<double> number(NumberRange range) const;
    std::optional<bool> flag() const;
    std::optional<std::string> text() const;
    std::optional<Colour> colour() const;
    std::optional<Vec2> pair(NumberRange range) const;
    std::optional<Vec2> point() const;
    std::optional<Polyline> points(size_t at_least) const;
    // Returns the index of the value in `names`. `what` is the noun for the error, such as "theme" in "unknown theme".
    std::optional<size_t> one_of(std::span<const std::string_view> names, std::string_view what) const;
    std::vector<JsonValueReader> list() const;
    // Reads an object whose keys the author chooses. Each returned reader is named after its key.
    std::vector<JsonValueReader> table() const;

    // Reports an error unless the value has this type. `wanted` describes the type, as in "a number".
    bool expect_type(JsonValue::Type type, std::string_view wanted) const;

private:
    JsonValue value_;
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

// Returns the entry of `table` that the value names. It returns null if there is no value, or after an error.
template <class T>
const T* named_entry(const std::optional<JsonValueReader>& value, const NameMap<T>& table, std::string_view what) {
    if (!value) return nullptr;
    const std::vector<std::string_view> names = names_in(table);
    const auto index = value->one_of(names, what);
    return index ? &table.find(names[*index])->second : nullptr;
}

}  // namespace fox
