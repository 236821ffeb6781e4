#include "tiled/marks.hpp"

#include <set>
#include <string_view>

namespace fox::tiled {

size_t bytes_in(const Marks& marks) {
    size_t bytes = marks.name.size() + marks.type.size();
    for (const Property& one : marks.properties) bytes += sizeof(one) + one.name.size() + one.value.size();
    return bytes;
}

std::vector<Property> not_overridden(std::vector<Property> inherited, const std::vector<Property>& own) {
    std::set<std::string_view> names;
    for (const Property& property : own) names.insert(property.name);
    std::erase_if(inherited, [&](const Property& property) { return names.contains(property.name); });
    return inherited;
}

Marks inheriting(Marks own, const Marks& inherited) {
    if (own.type.empty()) own.type = inherited.type;
    if (own.name.empty()) own.name = inherited.name;
    const std::vector<Property> kept = not_overridden(inherited.properties, own.properties);
    own.properties.insert(own.properties.end(), kept.begin(), kept.end());
    return own;
}

Marks marks_with_tile(const Object& object) {
    return object.look.tile ? inheriting(object.marks, object.look.tile->marks) : object.marks;
}

}  // namespace fox::tiled
