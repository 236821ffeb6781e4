#pragma once

#include "core/polyline.hpp"
#include "formats/document.hpp"
#include "formats/json_values.hpp"

namespace fox {

// One JSON object, changed by splicing its text: comments, the order of keys, unknown keys and the spelling of all
// that was not changed stay as they were. Reading gives the fallback for what is missing or of another type.
class JsonText {
public:
    explicit JsonText(std::string text);

    const std::string& text() const { return text_; }
    // It lasts until the next change.
    std::optional<Value> root() const;
    std::optional<Value> find(std::string_view key) const;

    double number(std::string_view key, double fallback) const;
    bool flag(std::string_view key, bool fallback = false) const;
    std::string string(std::string_view key, std::string_view fallback = "") const;
    std::optional<Vec2> point(std::string_view key) const;
    Polyline points(std::string_view key) const;
    // Of a list of strings, or of a single one.
    std::vector<std::string> names(std::string_view key) const;

    // A new key goes before `next_key` if there is one, and otherwise last.
    JsonText& set(std::string_view key, std::string_view json, std::string_view next_key = "");
    JsonText& set_point(std::string_view key, Vec2 point);
    JsonText& set_points(std::string_view key, const Polyline& points);
    JsonText& erase(std::string_view key);

private:
    struct Splice {
        size_t begin;
        size_t end;
        std::string text;
    };

    // They must be in the order of the text.
    JsonText& apply(const std::vector<Splice>& splices);
    Splice removal(size_t begin, size_t end) const;
    static void respell(Value pair, Vec2 point, std::vector<Splice>& splices);

    std::string text_;
    std::optional<Document> document_;
};

// Just after the comma that follows a value which ends here, past any comments; or here, if there is none.
size_t past_comma(std::string_view text, size_t end);

}  // namespace fox
