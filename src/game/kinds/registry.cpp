#include "game/kinds/registry.hpp"

#include "game/entities/kind_adapter.hpp"

namespace fox {
namespace {

template <class K>
const KindAdapter<K> only_instance;

template <class... Kinds>
std::span<const EntityKind* const> instances_of(KindList<Kinds...> /*list*/) {
    static const std::array<const EntityKind*, sizeof...(Kinds)> kinds{&only_instance<Kinds>...};
    return kinds;
}

}  // namespace

std::span<const EntityKind* const> all_kinds() {
    return instances_of(AllKinds{});
}

}  // namespace fox
