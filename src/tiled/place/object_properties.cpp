#include "tiled/place/object_properties.hpp"

#include <algorithm>
#include <cmath>

#include "formats/io/spelling.hpp"
#include "game/kinds/fluids/wind.hpp"
#include "game/kinds/machines/cannon.hpp"
#include "game/kinds/machines/spring.hpp"
#include "tiled/classify/name_matching.hpp"

namespace fox::tiled {

int64_t referenced_id(const TiledProperty& property) {
    const auto id = parse_number(property.value);
    return property.is_reference && id && *id > 0 && *id <= UINT32_MAX ? static_cast<int64_t>(*id) : 0;
}

bool is_switch(const LevelObjectCandidate& item) {
    return is_in_list(item.classification().kind, "switch plate");
}

bool properties_set_fields(const LevelObjectCandidate& item, std::string_view kind) {
    return item.metadata.type == kind;
}

bool names_a_target(const LevelObjectCandidate& item, const TiledProperty& property) {
    return referenced_id(property) != 0 &&
           (is_switch(item) || (property.name == "targets" && item.classification().role == ItemRole::level_object));
}

bool has_targets(const LevelObjectCandidate& item) {
    return std::ranges::any_of(item.metadata.properties,
                               [&](const TiledProperty& one) { return names_a_target(item, one); });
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
    if (kind == Wind::name || (kind == Spring::name && std::abs(item.rotation_deg()) <= 90))
        return 90 - item.rotation_deg();
    return std::nullopt;
}

}  // namespace fox::tiled
