#include "formats/json/object_reader.hpp"

#include <fmt/format.h>

#include "formats/io/spelling.hpp"

namespace fox {

ObjectReader::ObjectReader(const ValueReader& object, std::string what, Defaults defaults)
    : object_(object), what_(std::move(what)), defaults_(defaults), members_(object.table()) {}

void ObjectReader::read(const ValueReader& value, std::string what, const std::function<void(ObjectReader&)>& read,
                        Defaults defaults) {
    if (value.value().type() != JsonValue::Type::object) {
        return value.error(fmt::format("{} must be an object in {{ }}, not {}", what, value.value().description()));
    }
    ObjectReader reader(value, std::move(what), defaults);
    read(reader);
    if (!reader.ignores_unknown_keys_) reader.warn_of_unknown_keys();
}

void ObjectReader::warn_of_unknown_keys() const {
    Diagnostics& diagnostics = object_.diagnostics();
    for (const auto& [key, value] : object_.value().members()) {
        const std::string& name = key.string();
        if (std::find(known_keys_.begin(), known_keys_.end(), name) != known_keys_.end()) continue;
        const std::string hint = diagnostics.is_full(Severity::warning) ? "" : spelling_suggestion(name, known_keys_);
        key.warning(diagnostics, fmt::format("unknown key {} in {} is ignored{}", in_quotes(name), what_, hint));
    }
}

std::optional<ValueReader> ObjectReader::find(Key key) {
    if (std::find(known_keys_.begin(), known_keys_.end(), key) == known_keys_.end()) known_keys_.push_back(key);
    const auto found =
        std::find_if(members_.begin(), members_.end(), [&](const ValueReader& member) { return member.name() == key; });
    return found == members_.end() ? std::nullopt : std::optional(*found);
}

std::optional<ValueReader> ObjectReader::require(Key key) {
    const auto value = find(key);
    if (!value) object_.error(fmt::format("{} needs the key {}", what_, in_quotes(key)));
    return value;
}

std::vector<ValueReader> ObjectReader::list(Key key) {
    const auto value = field(key);
    return value ? value->list() : std::vector<ValueReader>{};
}

std::vector<ValueReader> ObjectReader::table(Key key) {
    const auto value = field(key);
    return value ? value->table() : std::vector<ValueReader>{};
}

std::optional<ValueReader> ObjectReader::field(Key key) {
    return take_required() || defaults_ == Defaults::none ? require(key) : find(key);
}

void ObjectReader::number(Key key, double& value, NumberRange range, Help) {
    if (const auto found = field(key)) value = found->number(range).value_or(value);
}

void ObjectReader::flag(Key key, bool& value, Help) {
    if (const auto found = field(key)) value = found->flag().value_or(value);
}

void ObjectReader::text(Key key, std::string& value, Help) {
    if (const auto found = field(key)) value = found->text().value_or(value);
}

void ObjectReader::point(Key key, Vec2& value, Help) {
    if (const auto found = field(key)) value = found->point().value_or(value);
}

void ObjectReader::points(Key key, Polyline& value, size_t at_least, Help) {
    if (const auto found = field(key)) value = found->points(at_least).value_or(value);
}

void ObjectReader::one_of(Key key, size_t& index, std::span<const std::string_view> names, Help) {
    if (const auto found = field(key)) index = found->one_of(names, "choice").value_or(index);
}

void ObjectReader::links(Key key, Help) {
    const auto found = field(key);
    if (!found) return;
    const bool is_single = found->value().type() == JsonValue::Type::string;
    for (const ValueReader& name : is_single ? std::vector{*found} : found->list()) {
        if (name.text()) link_names_.push_back(name);
    }
}

void ObjectReader::group(Key key, const std::function<void(FieldVisitor&)>& describe, Help) {
    if (const auto found = field(key)) read(*found, in_quotes(key), describe, defaults_);
}

}  // namespace fox
