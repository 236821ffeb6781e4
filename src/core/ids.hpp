#pragma once

#include <algorithm>
#include <vector>

namespace fox {

// An object's place in its level's list.
using ThingId = int;
inline constexpr ThingId no_thing = -1;

// A sorted vector: cheap to copy, and always visited in the same order.
class IdSet {
public:
    bool contains(ThingId id) const { return std::binary_search(ids_.begin(), ids_.end(), id); }
    void insert(ThingId id) {
        if (!contains(id)) ids_.insert(std::lower_bound(ids_.begin(), ids_.end(), id), id);
    }
    void erase(ThingId id) {
        if (contains(id)) ids_.erase(std::lower_bound(ids_.begin(), ids_.end(), id));
    }
    size_t size() const { return ids_.size(); }
    bool includes(const IdSet& other) const { return std::includes(begin(), end(), other.begin(), other.end()); }
    bool empty() const { return ids_.empty(); }
    std::vector<ThingId>::const_iterator begin() const { return ids_.begin(); }
    std::vector<ThingId>::const_iterator end() const { return ids_.end(); }

    friend bool operator==(const IdSet&, const IdSet&) = default;

private:
    std::vector<ThingId> ids_;
};

inline void sort_unique(std::vector<int>& values) {
    std::sort(values.begin(), values.end());
    values.erase(std::unique(values.begin(), values.end()), values.end());
}

}  // namespace fox
