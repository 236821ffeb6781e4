#pragma once

#include "game/kinds/logic/door.hpp"
#include "game/kinds/logic/timer.hpp"
#include "game/kinds/logic/zone.hpp"
#include "game/kinds/pickups/key.hpp"
#include "view/entities/kind_art_helpers.hpp"

// The art that shows the state of a level's logic: zones, timers, keys, and doors with their locks.
namespace fox::kind_art {

struct DoorLock {
    bool takes_key;
    bool is_open;

    friend bool operator==(DoorLock, DoorLock) = default;
};

// Returns a lock for each source that the door needs, or none if it needs only one and that is not a key.
std::vector<DoorLock> door_locks(const Level& level, const LevelObject& door, const GameState& state);

KindArt art_for(KindTag<Door> kind, AssetCollector& assets);
KindArt art_for(KindTag<Zone> kind, AssetCollector& assets);
KindArt art_for(KindTag<Timer> kind, AssetCollector& assets);
KindArt art_for(KindTag<Key> kind, AssetCollector& assets);

}  // namespace fox::kind_art
