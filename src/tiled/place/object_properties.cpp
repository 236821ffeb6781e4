#include "tiled/place/object_properties.hpp"

#include <algorithm>
#include <cmath>

#include "formats/io/spelling.hpp"
#include "game/kinds/machines/cannon.hpp"
#include "game/kinds/machines/spring.hpp"
#include "tiled/classify/name_matching.hpp"

namespace fox::tiled {

int64_t referenced_id(const TiledProperty& property) {
    const auto id = parse_number(property.value);
    return property.is_reference && id && *id > 0 && *id <= UINT32_MAX ? static_cast<int64_t>(*id) : 0;
}

bool is_switch(std::string_view kind) {
    return is_in_list(kind, "switch plate zone timer toggle key");
}

bool is_liquid(std::string_view kind) {
    return is_in_list(kind, "water lava");
}

bool shows_text(std::string_view kind) {
    return is_in_list(kind, "sign hint character");
}

bool is_called(const LevelObjectCandidate& item, std::string_view terms) {
    return has_term(item.classification().matched_text, terms) || has_term(item.metadata.name, terms);
}

bool properties_set_fields(const LevelObjectCandidate& item, std::string_view kind) {
    return item.metadata.type == kind;
}

bool can_set_field(const LevelObjectCandidate& item, std::string_view kind, const TiledProperty& property) {
    return !property.is_reference && (properties_set_fields(item, kind) || property.name == "needs");
}

LinkPurpose purpose_of(const LevelObjectCandidate& item, const TiledProperty& property) {
    const RoleClassification& classification = item.classification();
    if (referenced_id(property) == 0) return LinkPurpose::none;
    if (names_a_carrier(property)) return LinkPurpose::carrier;
    if (classification.role == ItemRole::door) return LinkPurpose::key;
    if (is_in_list(classification.kind, "portal balloon")) return LinkPurpose::partner;
    const bool is_target =
        is_switch(classification.kind) || (property.name == "targets" && classification.role == ItemRole::level_object);
    return is_target ? LinkPurpose::target : LinkPurpose::none;
}

std::string sign_text_of(const LevelObjectCandidate& item) {
    if (item.object && !item.object->text.empty()) return item.object->text;
    std::string words;
    for (const TiledProperty& property : item.metadata.properties) {
        if (is_in_list(normalised_name(property.name), text_names))
            words += (words.empty() ? "" : " ") + property.value;
    }
    return words;
}

std::optional<double> angle_from_rotation(const LevelObjectCandidate& item, std::string_view kind) {
    const bool states_angle = properties_set_fields(item, kind) &&
                              std::ranges::count(item.metadata.properties, "angle", &TiledProperty::name) > 0;
    if (item.rotation_deg() == 0 || states_angle) return std::nullopt;
    if (kind == Cannon::name) return -item.rotation_deg();
    if (is_in_list(kind, "wind portal barrel") || (kind == Spring::name && std::abs(item.rotation_deg()) <= 90))
        return 90 - item.rotation_deg();
    return std::nullopt;
}

}  // namespace fox::tiled
