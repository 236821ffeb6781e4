#include "formats/json/json_value_reader.hpp"

#include <fmt/format.h>

#include <charconv>
#include <set>

#include "formats/io/spelling.hpp"

namespace fox {

using JsonType = JsonValue::Type;

bool JsonValueReader::expect_type(JsonType type, std::string_view wanted) const {
    if (value_.type() == type) return true;
    const bool quoted_scalar =
        value_.type() == JsonType::string && (type == JsonType::number || type == JsonType::boolean);
    error(fmt::format("{} must be {}, not {}{}", in_quotes(name_), wanted, value_.description(),
                      quoted_scalar ? "; write it without quotes" : ""));
    return false;
}

std::optional<double> JsonValueReader::number(NumberRange range) const {
    if (!expect_type(JsonType::number, "a number")) return std::nullopt;
    const double number = value_.number();
    if (range.min <= number && number <= range.max) return number;
    error(fmt::format("{} must be from {} to {}, not {}", in_quotes(name_), range.min, range.max, number));
    return std::nullopt;
}

std::optional<bool> JsonValueReader::flag() const {
    return expect_type(JsonType::boolean, "true or false") ? std::optional(value_.boolean()) : std::nullopt;
}

std::optional<std::string> JsonValueReader::text() const {
    if (!expect_type(JsonType::string, "text in double quotes")) return std::nullopt;
    if (value_.string().size() <= longest_text_bytes && value_.string().find('\0') == std::string::npos)
        return value_.string();
    error(fmt::format("{} must be at most {} bytes long, with no \\u0000", in_quotes(name_), longest_text_bytes));
    return std::nullopt;
}

std::optional<Colour> JsonValueReader::colour() const {
    const auto words = text();
    if (!words) return std::nullopt;
    const std::string digits = words->size() == 7 ? *words + "ff" : *words;
    const char* end = digits.data() + digits.size();
    uint32_t rgba = 0;
    if (digits.size() == 9 && digits[0] == '#' && std::from_chars(digits.data() + 1, end, rgba, 16).ptr == end) {
        return Colour{rgba >> 8U, (rgba & 0xffU) / 255.0};
    }
    error(fmt::format("{} must be a colour written as #rrggbb or #rrggbbaa", in_quotes(name_)));
    return std::nullopt;
}

std::optional<Vec2> JsonValueReader::pair(NumberRange range) const {
    if (!expect_type(JsonType::array, "two numbers, [x, y]")) return std::nullopt;
    const std::vector<JsonValue> items = value_.items();
    if (items.size() != 2) {
        error(fmt::format("{} must be two numbers, [x, y], not {}{}", in_quotes(name_), value_.description(),
                          items.size() > 2 ? "; write decimals with a point, as in 1.5" : ""));
        return std::nullopt;
    }
    const auto x = JsonValueReader(items[0], name_, *diagnostics_).number(range);
    const auto y = JsonValueReader(items[1], name_, *diagnostics_).number(range);
    return x && y ? std::optional(Vec2{*x, *y}) : std::nullopt;
}

std::optional<Vec2> JsonValueReader::point() const {
    return pair({-world_limit_m, world_limit_m});
}

std::optional<Polyline> JsonValueReader::points(size_t at_least) const {
    if (!expect_type(JsonType::array, "a list of points, [[x, y], ...]")) return std::nullopt;
    const std::vector<JsonValueReader> items = list();
    if (!items.empty() && items[0].value().type() == JsonType::number) {
        error(fmt::format("{} must be a list of points; put each in brackets of its own, [[x, y], ...]",
                          in_quotes(name_)));
        return std::nullopt;
    }
    Polyline line;
    for (const JsonValueReader& item : items) {
        if (const auto point = item.point()) line.push_back(*point);
    }
    if (line.size() < items.size()) return std::nullopt;
    if (line.size() >= at_least) return line;
    error(fmt::format("{} needs at least {} point{}, and has {}", in_quotes(name_), at_least, at_least == 1 ? "" : "s",
                      line.size()));
    return std::nullopt;
}

std::optional<size_t> JsonValueReader::one_of(std::span<const std::string_view> names, std::string_view what) const {
    if (!expect_type(JsonType::string, "a name in double quotes")) return std::nullopt;
    const std::string& word = value_.string();
    const auto index = find_name(word, names);
    if (!index) {
        const bool shown = !diagnostics_->is_full(Severity::error);
        error(fmt::format("unknown {} {}{}", what, in_quotes(word), shown ? spelling_suggestion(word, names) : ""));
    }
    return index;
}

std::vector<JsonValueReader> JsonValueReader::list() const {
    std::vector<JsonValueReader> readers;
    if (!expect_type(JsonType::array, "a list in [ ]")) return readers;
    for (const JsonValue item : value_.items()) readers.emplace_back(item, name_, *diagnostics_);
    return readers;
}

std::vector<JsonValueReader> JsonValueReader::table() const {
    std::vector<JsonValueReader> readers;
    if (!expect_type(JsonType::object, "an object in { }")) return readers;
    std::set<std::string_view> seen;
    for (const auto& [key, value] : value_.members()) {
        if (seen.insert(key.string()).second) {
            readers.emplace_back(value, key.string(), *diagnostics_);
        } else {
            key.error(*diagnostics_, fmt::format("duplicate key {}; remove one of the two", in_quotes(key.string())));
        }
    }
    return readers;
}

}  // namespace fox
