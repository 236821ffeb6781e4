#pragma once

#include <map>

#include "formats/level/level_entries.hpp"

namespace fox {

// The limit on the links that are made through prefabs' outputs. One use of an output can make many.
inline constexpr size_t most_output_links = 1'000'000;

// Collects the ids of a level's objects and the fields that name them, and then links the objects. An id is looked up
// in the placing whose file has it.
class ObjectLinker {
public:
    explicit ObjectLinker(std::vector<LevelObject>& objects) : objects_(objects) {}

    void read_id(const JsonValueReader& value, EntityId id, const Placing& placing);
    // Remembers the ids that the object's fields have named.
    void add_links(const JsonObjectReader& fields, EntityId id, const Placing& placing);
    // Sets each object's targets, carrier and partner. Call it once every object has been read.
    void link_all(const std::deque<Placing>& placings);

private:
    // An object, and the place at which its id is written.
    struct NamedObject {
        EntityId id;
        JsonValueReader name;
    };
    struct PendingLink {
        EntityId source;
        std::optional<ObjectRole> role;  // This is empty for a target.
        JsonValueReader name;
        const Placing* placing;
    };

    // An id names one object, and an output names any number.
    std::vector<NamedObject> find(const JsonValueReader& name, const Placing& placing);
    std::vector<std::string_view> names_known_to(const Placing& placing) const;
    void add_target(EntityId source, const NamedObject& target);

    std::vector<LevelObject>& objects_;
    NameMap<NamedObject> ids_;  // The keys begin with their placings' prefixes.
    std::vector<PendingLink> pending_;
    std::map<const Placing*, NameMap<std::vector<NamedObject>>> outputs_;
    size_t output_links_ = 0;
};

}  // namespace fox
