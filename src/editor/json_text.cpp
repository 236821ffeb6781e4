#include "editor/json_text.hpp"

#include <fmt/format.h>

namespace fox {
namespace {

using Type = Value::Type;

constexpr std::string_view blanks = " \t\n";

std::vector<Value> items_of(const std::optional<Value>& value) {
    return value && value->type() == Type::array ? value->items() : std::vector<Value>{};
}

std::optional<Vec2> point_in(Value value) {
    const std::vector<Value> pair = items_of(value);
    if (pair.size() != 2 || pair[0].type() != Type::number || pair[1].type() != Type::number) return std::nullopt;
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

JsonText::JsonText(std::string text) : text_(std::move(text)) {
    apply({});
}

JsonText& JsonText::apply(const std::vector<Splice>& splices) {
    std::string spliced;
    size_t copied = 0;
    for (const auto& [begin, end, text] : splices) {
        spliced.append(text_, copied, begin - copied).append(text);
        copied = end;
    }
    text_ = spliced.append(text_, copied);
    Diagnostics ignored;
    document_ = Document::parse({"", text_}, ignored);
    return *this;
}

std::optional<Value> JsonText::root() const {
    return document_ && document_->root().type() == Type::object ? std::optional(document_->root()) : std::nullopt;
}

std::optional<Value> JsonText::find(std::string_view key) const {
    for (const auto& [name, value] : root() ? root()->members() : std::vector<Value::Member>{}) {
        if (name.string() == key) return value;
    }
    return std::nullopt;
}

double JsonText::number(std::string_view key, double fallback) const {
    const auto value = find(key);
    return value && value->type() == Type::number ? value->number() : fallback;
}

bool JsonText::flag(std::string_view key, bool fallback) const {
    const auto value = find(key);
    return value && value->type() == Type::boolean ? value->boolean() : fallback;
}

std::string JsonText::string(std::string_view key, std::string_view fallback) const {
    const auto value = find(key);
    return value && value->type() == Type::string ? value->string() : std::string(fallback);
}

std::optional<Vec2> JsonText::point(std::string_view key) const {
    const auto value = find(key);
    return value ? point_in(*value) : std::nullopt;
}

Polyline JsonText::points(std::string_view key) const {
    Polyline points;
    for (const Value item : items_of(find(key))) {
        if (const auto point = point_in(item)) points.push_back(*point);
    }
    return points;
}

std::vector<std::string> JsonText::names(std::string_view key) const {
    const auto value = find(key);
    std::vector<std::string> names;
    for (const Value item : value && value->type() == Type::string ? std::vector{*value} : items_of(value)) {
        if (item.type() == Type::string) names.push_back(item.string());
    }
    return names;
}

JsonText& JsonText::set(std::string_view key, std::string_view json, std::string_view next_key) {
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
    // After a comment at the end of that line, which belongs to the member before.
    const size_t after = past_comma(text_, end);
    const size_t comment = text_.find_first_not_of(' ', after);
    if (*comma == '\0' || text_.compare(comment, 2, "//") != 0) return apply({{end, end, comma + member}});
    const size_t line_end = text_.find('\n', comment);
    return apply({{end, end, after == end ? "," : ""}, {line_end, line_end, '\n' + member + ','}});
}

void JsonText::respell(Value pair, Vec2 point, std::vector<Splice>& splices) {
    const std::vector<Value> numbers = pair.items();
    for (const auto& [old, number] : {std::pair(numbers[0], point.x), std::pair(numbers[1], point.y)}) {
        if (json_of(old.number()) != json_of(number))
            splices.push_back({old.span().begin, old.span().end, json_of(number)});
    }
}

JsonText& JsonText::set_point(std::string_view key, Vec2 point) {
    if (!this->point(key)) return set(key, json_of(point));
    std::vector<Splice> splices;
    respell(*find(key), point, splices);
    return apply(splices);
}

JsonText& JsonText::set_points(std::string_view key, const Polyline& points) {
    const Polyline old = this->points(key);
    const std::vector<Value> items = items_of(find(key));
    if (old.empty() || old.size() != items.size()) return set(key, json_of(points));
    std::vector<Splice> splices;
    if (old.size() == points.size()) {
        for (size_t index = 0; index < points.size(); ++index) respell(items[index], points[index], splices);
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

// A line that it leaves empty goes too. The comma that may be left before the bracket is allowed.
JsonText::Splice JsonText::removal(size_t begin, size_t end) const {
    end = past_comma(text_, end);
    if (text_[end] == '\n') begin = text_.find_last_not_of(blanks, begin - 1) + 1;
    return {begin, end, ""};
}

JsonText& JsonText::erase(std::string_view key) {
    for (const auto& [name, value] : root() ? root()->members() : std::vector<Value::Member>{}) {
        if (name.string() == key) return apply({removal(name.span().begin, value.span().end)});
    }
    return *this;
}

}  // namespace fox
