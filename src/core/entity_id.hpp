#pragma once

#include <algorithm>
#include <vector>

namespace fox {

// Identifies an entity by the index of its object in the level's list.
using EntityId = int;
inline constexpr EntityId no_entity = -1;

// A set of ids. It is a sorted vector, so it is cheap to copy and is always visited in the same order.
class IdSet {
public:
    bool contains(EntityId id) const { return std::binary_search(ids_.begin(), ids_.end(), id); }
    void insert(EntityId id) {
        if (!contains(id)) ids_.insert(std::lower_bound(ids_.begin(), ids_.end(), id), id);
    }
    void erase(EntityId id) {
        if (contains(id)) ids_.erase(std::lower_bound(ids_.begin(), ids_.end(), id));
    }
    size_t size() const { return ids_.size(); }
    bool includes(const IdSet& other) const { return std::includes(begin(), end(), other.begin(), other.end()); }
    bool empty() const { return ids_.empty(); }
    std::vector<EntityId>::const_iterator begin() const { return ids_.begin(); }
    std::vector<EntityId>::const_iterator end() const { return ids_.end(); }

    friend bool operator==(const IdSet&, const IdSet&) = default;

private:
    std::vector<EntityId> ids_;
};

inline void sort_unique(std::vector<int>& values) {
    std::sort(values.begin(), values.end());
    values.erase(std::unique(values.begin(), values.end()), values.end());
}

}  // namespace fox
