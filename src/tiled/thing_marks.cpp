#include "tiled/thing_marks.hpp"

#include <algorithm>
#include <cmath>

#include "formats/spelling.hpp"
#include "tiled/words.hpp"

namespace fox::tiled {

int64_t reference_in(const Property& property) {
    const auto id = number_in(property.value);
    return property.is_reference && id && *id > 0 && *id <= UINT32_MAX ? static_cast<int64_t>(*id) : 0;
}

bool is_switch(const Find& find) {
    return is_among(find.verdict().kind, "switch plate");
}

bool states_fields(const Find& find, std::string_view kind) {
    return find.marks.type == kind;
}

bool names_a_target(const Find& find, const Property& property) {
    return reference_in(property) != 0 &&
           (is_switch(find) || (property.name == "targets" && find.verdict().role == Role::thing));
}

bool has_targets(const Find& find) {
    return std::ranges::any_of(find.marks.properties, [&](const Property& one) { return names_a_target(find, one); });
}

std::string words_of(const Find& find) {
    if (find.object && !find.object->text.empty()) return find.object->text;
    std::string words;
    for (const Property& property : find.marks.properties) {
        if (is_among(plain_name(property.name), text_names)) words += (words.empty() ? "" : " ") + property.value;
    }
    return words;
}

std::optional<double> turned_angle(const Find& find, std::string_view kind) {
    const bool states_angle =
        states_fields(find, kind) && std::ranges::count(find.marks.properties, "angle", &Property::name) > 0;
    if (find.rotation_deg() == 0 || states_angle) return std::nullopt;
    if (kind == "cannon") return -find.rotation_deg();
    if (kind == "wind" || (kind == "spring" && std::abs(find.rotation_deg()) <= 90)) return 90 - find.rotation_deg();
    return std::nullopt;
}

}  // namespace fox::tiled
