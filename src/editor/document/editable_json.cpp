#include "editor/document/editable_json.hpp"

#include <fmt/format.h>

namespace fox {
namespace {

using JsonType = JsonValue::Type;

constexpr std::string_view blanks = " \t\n";

std::vector<JsonValue> items_of(const std::optional<JsonValue>& value) {
    return value && value->type() == JsonType::array ? value->items() : std::vector<JsonValue>{};
}

std::optional<Vec2> point_in(JsonValue value) {
    const std::vector<JsonValue> pair = items_of(value);
    if (pair.size() != 2 || pair[0].type() != JsonType::number || pair[1].type() != JsonType::number)
        return std::nullopt;
    const Vec2 point{pair[0].number(), pair[1].number()};
    return std::max(std::abs(point.x), std::abs(point.y)) < 1e6 ? std::optional(point) : std::nullopt;
}

}  // namespace

size_t past_comma(std::string_view text, size_t end) {
    for (size_t at = end; (at = text.find_first_not_of(blanks, at)) != std::string_view::npos;) {
        if (text[at] != '/') return text[at] == ',' ? at + 1 : end;
        at = text[at + 1] == '/' ? text.find('\n', at) : text.find("*/", at + 2) + 2;
    }
    return end;
}

EditableJson::EditableJson(std::string text) : text_(std::move(text)) {
    apply({});
}

EditableJson& EditableJson::apply(const std::vector<Splice>& splices) {
    std::string spliced;
    size_t copied = 0;
    for (const auto& [begin, end, text] : splices) {
        spliced.append(text_, copied, begin - copied).append(text);
        copied = end;
    }
    text_ = spliced.append(text_, copied);
    Diagnostics ignored;
    document_ = JsonDocument::parse({"", text_}, ignored);
    return *this;
}

std::optional<JsonValue> EditableJson::root() const {
    return document_ && document_->root().type() == JsonType::object ? std::optional(document_->root()) : std::nullopt;
}

std::optional<JsonValue> EditableJson::find(std::string_view key) const {
    for (const auto& [name, value] : root() ? root()->members() : std::vector<JsonValue::Member>{}) {
        if (name.string() == key) return value;
    }
    return std::nullopt;
}

double EditableJson::number(std::string_view key, double fallback) const {
    const auto value = find(key);
    return value && value->type() == JsonType::number ? value->number() : fallback;
}

bool EditableJson::flag(std::string_view key, bool fallback) const {
    const auto value = find(key);
    return value && value->type() == JsonType::boolean ? value->boolean() : fallback;
}

std::string EditableJson::string(std::string_view key, std::string_view fallback) const {
    const auto value = find(key);
    return value && value->type() == JsonType::string ? value->string() : std::string(fallback);
}

std::optional<Vec2> EditableJson::point(std::string_view key) const {
    const auto value = find(key);
    return value ? point_in(*value) : std::nullopt;
}

Polyline EditableJson::points(std::string_view key) const {
    Polyline points;
    for (const JsonValue item : items_of(find(key))) {
        if (const auto point = point_in(item)) points.push_back(*point);
    }
    return points;
}

std::vector<std::string> EditableJson::names(std::string_view key) const {
    const auto value = find(key);
    std::vector<std::string> names;
    for (const JsonValue item : value && value->type() == JsonType::string ? std::vector{*value} : items_of(value)) {
        if (item.type() == JsonType::string) names.push_back(item.string());
    }
    return names;
}

EditableJson& EditableJson::set(std::string_view key, std::string_view json, std::string_view next_key) {
    if (!root()) return *this;
    if (const auto old = find(key)) return apply({{old->span().begin, old->span().end, std::string(json)}});
    const std::string member = fmt::format("{}: {}", json_string(key), json);
    size_t end = root()->span().begin + 1;
    const char* comma = "";
    for (const auto& [name, value] : root()->members()) {
        if (name.string() == next_key && *comma != '\0') break;
        end = value.span().end;
        comma = ", ";
    }
    // A comment at the end of the line belongs to the previous member, so the new member goes after it.
    const size_t after = past_comma(text_, end);
    const size_t comment = text_.find_first_not_of(' ', after);
    if (*comma == '\0' || text_.compare(comment, 2, "//") != 0) return apply({{end, end, comma + member}});
    const size_t line_end = text_.find('\n', comment);
    return apply({{end, end, after == end ? "," : ""}, {line_end, line_end, '\n' + member + ','}});
}

void EditableJson::splice_point(JsonValue pair, Vec2 point, std::vector<Splice>& splices) {
    const std::vector<JsonValue> numbers = pair.items();
    for (const auto& [old, number] : {std::pair(numbers[0], point.x), std::pair(numbers[1], point.y)}) {
        if (json_of(old.number()) != json_of(number))
            splices.push_back({old.span().begin, old.span().end, json_of(number)});
    }
}

EditableJson& EditableJson::set_point(std::string_view key, Vec2 point) {
    if (!this->point(key)) return set(key, json_of(point));
    std::vector<Splice> splices;
    splice_point(*find(key), point, splices);
    return apply(splices);
}

EditableJson& EditableJson::set_points(std::string_view key, const Polyline& points) {
    const Polyline old = this->points(key);
    const std::vector<JsonValue> items = items_of(find(key));
    if (old.empty() || old.size() != items.size()) return set(key, json_of(points));
    std::vector<Splice> splices;
    if (old.size() == points.size()) {
        for (size_t index = 0; index < points.size(); ++index) splice_point(items[index], points[index], splices);
        return apply(splices);
    }
    const size_t first = std::ranges::mismatch(old, points).in1 - old.begin();
    Polyline shorter = old.size() < points.size() ? points : old;
    shorter.erase(shorter.begin() + first);
    if (shorter == points) return apply({removal(items[first].span().begin, items[first].span().end)});
    if (shorter != old) return set(key, json_of(points));
    const bool is_last = first == items.size();
    const size_t at = is_last ? items.back().span().end : items[first].span().begin;
    return apply({{at, at, is_last ? ", " + json_of(points[first]) : json_of(points[first]) + ", "}});
}

// A line that the removal leaves empty goes too. A trailing comma may remain, which the parser allows.
EditableJson::Splice EditableJson::removal(size_t begin, size_t end) const {
    end = past_comma(text_, end);
    if (text_[end] == '\n') begin = text_.find_last_not_of(blanks, begin - 1) + 1;
    return {begin, end, ""};
}

EditableJson& EditableJson::erase(std::string_view key) {
    for (const auto& [name, value] : root() ? root()->members() : std::vector<JsonValue::Member>{}) {
        if (name.string() == key) return apply({removal(name.span().begin, value.span().end)});
    }
    return *this;
}

std::vector<std::string> EditableJson::items(std::string_view key) const {
    std::vector<std::string> texts;
    for (const JsonValue item : items_of(find(key))) texts.emplace_back(item.raw_text());
    return texts;
}

EditableJson& EditableJson::add_item(std::string_view key, std::string_view json) {
    const std::vector<JsonValue> old = items_of(find(key));
    if (old.empty()) return set(key, fmt::format("[{}]", json));
    const size_t end = old.back().span().end;
    return apply({{end, end, fmt::format(", {}", json)}});
}

EditableJson& EditableJson::change_item(std::string_view key, size_t index,
                                        const std::function<void(EditableJson&)>& edit) {
    const std::vector<JsonValue> old = items_of(find(key));
    if (index >= old.size()) return *this;
    EditableJson item{std::string(old[index].raw_text())};
    edit(item);
    return apply({{old[index].span().begin, old[index].span().end, item.text()}});
}

EditableJson& EditableJson::erase_item(std::string_view key, size_t index) {
    const std::vector<JsonValue> old = items_of(find(key));
    if (index >= old.size()) return *this;
    return old.size() == 1 ? erase(key) : apply({removal(old[index].span().begin, old[index].span().end)});
}

}  // namespace fox
