#pragma once

#include <functional>

#include "core/math/polyline.hpp"
#include "formats/json/json_document.hpp"
#include "formats/json/json_writer.hpp"

namespace fox {

// A JSON object that is edited by splicing its text. This preserves comments, the order of keys, unknown keys and the
// spelling of unchanged values. A getter returns its fallback if the key is missing or has another type.
class EditableJson {
public:
    explicit EditableJson(std::string text);

    const std::string& text() const { return text_; }
    // The returned values are valid until the next change.
    std::optional<JsonValue> root() const;
    std::optional<JsonValue> find(std::string_view key) const;

    double number(std::string_view key, double fallback) const;
    bool flag(std::string_view key, bool fallback = false) const;
    std::string string(std::string_view key, std::string_view fallback = "") const;
    std::optional<Vec2> point(std::string_view key) const;
    Polyline points(std::string_view key) const;
    // Reads a list of strings, or a single string.
    std::vector<std::string> names(std::string_view key) const;

    // A new key goes before `next_key` if the object has that key, and otherwise last.
    EditableJson& set(std::string_view key, std::string_view json, std::string_view next_key = "");
    EditableJson& set_point(std::string_view key, Vec2 point);
    EditableJson& set_points(std::string_view key, const Polyline& points);
    EditableJson& erase(std::string_view key);

    // These read and change a list of objects. items() returns the text of each.
    std::vector<std::string> items(std::string_view key) const;
    EditableJson& add_item(std::string_view key, std::string_view json);
    EditableJson& change_item(std::string_view key, size_t index, const std::function<void(EditableJson&)>& edit);
    EditableJson& erase_item(std::string_view key, size_t index);

private:
    // Replaces the bytes from `begin` up to `end` with `text`.
    struct Splice {
        size_t begin;
        size_t end;
        std::string text;
    };

    // The splices must be in the order of their positions in the text.
    EditableJson& apply(const std::vector<Splice>& splices);
    Splice removal(size_t begin, size_t end) const;
    static void splice_point(JsonValue pair, Vec2 point, std::vector<Splice>& splices);

    std::string text_;
    std::optional<JsonDocument> document_;
};

// Returns the offset just after the comma that follows the value ending at `end`, skipping comments. Returns `end` if
// no comma follows.
size_t past_comma(std::string_view text, size_t end);

}  // namespace fox
