#include "formats/json/json_object_reader.hpp"

#include <fmt/format.h>

#include "formats/io/spelling.hpp"

namespace fox {

JsonObjectReader::JsonObjectReader(const JsonValueReader& object, std::string what, Defaults defaults)
    : object_(object), what_(std::move(what)), defaults_(defaults), members_(object.table()) {}

void JsonObjectReader::read(const JsonValueReader& value, std::string what,
                            const std::function<void(JsonObjectReader&)>& read, Defaults defaults) {
    if (value.value().type() != JsonValue::Type::object) {
        return value.error(fmt::format("{} must be an object in {{ }}, not {}", what, value.value().description()));
    }
    JsonObjectReader reader(value, std::move(what), defaults);
    read(reader);
    if (!reader.ignores_unknown_keys_) reader.warn_of_unknown_keys();
}

void JsonObjectReader::warn_of_unknown_keys() const {
    Diagnostics& diagnostics = object_.diagnostics();
    for (const auto& [key, value] : object_.value().members()) {
        const std::string& name = key.string();
        if (std::find(known_keys_.begin(), known_keys_.end(), name) != known_keys_.end()) continue;
        const std::string hint = diagnostics.is_full(Severity::warning) ? "" : spelling_suggestion(name, known_keys_);
        key.warning(diagnostics, fmt::format("unknown key {} in {} is ignored{}", in_quotes(name), what_, hint));
    }
}

std::optional<JsonValueReader> JsonObjectReader::find(Key key) {
    if (std::find(known_keys_.begin(), known_keys_.end(), key) == known_keys_.end()) known_keys_.push_back(key);
    const auto found = std::find_if(members_.begin(), members_.end(),
                                    [&](const JsonValueReader& member) { return member.name() == key; });
    return found == members_.end() ? std::nullopt : std::optional(*found);
}

std::optional<JsonValueReader> JsonObjectReader::require(Key key) {
    const auto value = find(key);
    if (!value) object_.error(fmt::format("{} needs the key {}", what_, in_quotes(key)));
    return value;
}

std::vector<JsonValueReader> JsonObjectReader::list(Key key) {
    const auto value = field(key);
    return value ? value->list() : std::vector<JsonValueReader>{};
}

std::vector<JsonValueReader> JsonObjectReader::table(Key key) {
    const auto value = field(key);
    return value ? value->table() : std::vector<JsonValueReader>{};
}

std::optional<JsonValueReader> JsonObjectReader::field(Key key) {
    return take_required() || defaults_ == Defaults::none ? require(key) : find(key);
}

void JsonObjectReader::number(Key key, double& value, NumberRange range, Help) {
    if (const auto found = field(key)) value = found->number(range).value_or(value);
}

void JsonObjectReader::flag(Key key, bool& value, Help) {
    if (const auto found = field(key)) value = found->flag().value_or(value);
}

void JsonObjectReader::text(Key key, std::string& value, Help) {
    if (const auto found = field(key)) value = found->text().value_or(value);
}

void JsonObjectReader::point(Key key, Vec2& value, Help) {
    if (const auto found = field(key)) value = found->point().value_or(value);
}

void JsonObjectReader::points(Key key, Polyline& value, size_t at_least, Help) {
    if (const auto found = field(key)) value = found->points(at_least).value_or(value);
}

void JsonObjectReader::one_of(Key key, size_t& index, std::span<const std::string_view> names, Help) {
    if (const auto found = field(key)) index = found->one_of(names, "choice").value_or(index);
}

void JsonObjectReader::choices(Key key, ChoiceSet& value, std::span<const std::string_view> names, Help) {
    const auto found = field(key);
    if (!found) return;
    const bool is_a_list = found->value().type() == JsonValue::Type::array;
    const std::vector<JsonValueReader> items = is_a_list ? found->list() : std::vector{*found};
    if (items.empty()) return found->error(fmt::format("{} needs at least one choice", in_quotes(key)));
    value = {};
    for (const JsonValueReader& item : items) {
        if (const auto index = item.one_of(names, "choice")) value.add(*index);
    }
}

void JsonObjectReader::records(Key key, const RecordList& value, Help) {
    const auto found = field(key);
    if (!found) return;
    const std::vector<JsonValueReader> items = found->list();
    if (items.size() > value.most)
        return found->error(fmt::format("{} can have at most {} entries", in_quotes(key), value.most));
    value.resize(items.size());
    for (size_t index = 0; index < items.size(); ++index) {
        read(
            items[index], fmt::format("this entry of {}", in_quotes(key)),
            [&](FieldVisitor& fields) { value.describe(fields, index); }, defaults_);
    }
}

void JsonObjectReader::links(Key key, Help) {
    const auto found = field(key);
    if (!found) return;
    const bool is_single = found->value().type() == JsonValue::Type::string;
    for (const JsonValueReader& name : is_single ? std::vector{*found} : found->list()) {
        if (name.text()) link_names_.push_back(name);
    }
}

void JsonObjectReader::object_id(Key key, ObjectRole role, Help) {
    if (const auto found = field(key); found && found->text()) object_names_.emplace_back(role, *found);
}

void JsonObjectReader::needs(Key key, Help) {
    needs_value_ = field(key);
}

void JsonObjectReader::group(Key key, const std::function<void(FieldVisitor&)>& describe, Help) {
    if (const auto found = field(key)) read(*found, in_quotes(key), describe, defaults_);
}

}  // namespace fox
