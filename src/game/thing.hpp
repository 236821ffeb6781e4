#pragma once

#include <array>
#include <cstddef>
#include <new>

#include "physics/walker.hpp"

namespace fox {

// Room for a kind's own Memory struct. Held as bytes, it keeps State plain and ignorant of the kinds.
class MemoryBytes {
public:
    template <class T>
    void start() {
        static_assert(std::is_trivially_copyable_v<T> && sizeof(T) <= capacity,
                      "A Memory is a few plain values, with no string or vector");
        if constexpr (!std::is_empty_v<T>) new (bytes_.data()) T;
    }
    template <class T>
    T& as() {
        return *std::launder(static_cast<T*>(static_cast<void*>(bytes_.data())));
    }
    template <class T>
    const T& as() const {
        return *std::launder(static_cast<const T*>(static_cast<const void*>(bytes_.data())));
    }

    friend bool operator==(const MemoryBytes&, const MemoryBytes&) = default;

private:
    static constexpr size_t capacity = 48;
    alignas(double) std::array<std::byte, capacity> bytes_{};
};

// What can change about one of the level's objects.
struct Thing {
    ThingId id = no_thing;
    Motion motion;
    std::vector<Motion> parts;  // Of its further bodies.
    Vec2 carry;                 // What the stepped mover still owes it.
    Footing footing;            // For those that walk.
    int facing = 1;
    bool touching_hero = false;
    bool bodiless = false;  // Out of the world for now.
    bool removed = false;   // It leaves State at the end of this tick.
    MemoryBytes memory;

    friend bool operator==(const Thing&, const Thing&) = default;
};

}  // namespace fox
