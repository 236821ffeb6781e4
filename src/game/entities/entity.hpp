#pragma once

#include <array>
#include <cstddef>
#include <new>
#include <type_traits>

#include "core/input/input.hpp"
#include "physics/movement/character_controller.hpp"

namespace fox {

// An operator that is inherited does not count, because it would miss the added fields.
template <class T>
concept HasOwnEquality = std::is_convertible_v<decltype(&T::operator==), bool (T::*)(const T&) const>;

// Storage for a kind's State struct. It holds bytes, so that GameState stays a plain value that knows no kind.
class KindStateStorage {
public:
    template <class T>
    void start() {
        static_assert(std::is_trivially_copyable_v<T> && sizeof(T) <= capacity,
                      "A State is a few plain values, with no string or vector");
        if constexpr (!std::is_empty_v<T>) new (bytes_.data()) T;
        // Compilers may leave anything in the padding between fields, so bytes are compared only where there is none.
        if constexpr (!std::is_empty_v<T> && !std::has_unique_object_representations_v<T>) {
            static_assert(HasOwnEquality<T>,
                          "A State with a double, or with fields of different sizes, needs this line: "
                          "bool operator==(const State&) const = default;");
            are_equal_ = [](const KindStateStorage& a, const KindStateStorage& b) { return a.as<T>() == b.as<T>(); };
        }
    }
    template <class T>
    T& as() {
        return *std::launder(static_cast<T*>(static_cast<void*>(bytes_.data())));
    }
    template <class T>
    const T& as() const {
        return *std::launder(static_cast<const T*>(static_cast<const void*>(bytes_.data())));
    }

    friend bool operator==(const KindStateStorage& a, const KindStateStorage& b) {
        return a.are_equal_ == b.are_equal_ && (a.are_equal_ == nullptr ? a.bytes_ == b.bytes_ : a.are_equal_(a, b));
    }

private:
    static constexpr size_t capacity = 48;
    alignas(double) std::array<std::byte, capacity> bytes_{};
    bool (*are_equal_)(const KindStateStorage&, const KindStateStorage&) = nullptr;
};

// An object in play. It holds everything about the object that can change.
struct Entity {
    static constexpr int8_t nearest_player = -1;
    static constexpr int8_t no_player = -1;

    EntityId id = no_entity;
    Motion motion;
    std::vector<Motion> parts;    // The motion of bodies 1 and up.
    Vec2 move_remainder;          // Movement that move_stepped has not yet applied.
    GroundContact ground;         // Only walkers use this.
    double surface_rise_m = 0;    // How far the top of its touch area has risen, as that of water can.
    EntityId portal = no_entity;  // The portal that it has come out of, and has not yet left.
    int facing = 1;
    std::array<bool, most_players> touching{};  // Whether each player's hero was in its touch area in the last tick.
    int8_t watched_player = nearest_player;     // Its kind's hooks are told about this player's hero.
    int8_t thrower = no_player;                 // The player who threw it, until it next hits something.
    bool is_thrown = false;                     // The hero threw it, and it is still fast enough to hit enemies.
    bool has_moved_itself = false;  // It is a walker that its kind has moved in this tick, through anything.
    bool bodiless = false;          // Its bodies are out of the physics world for now.
    bool removed = false;           // It leaves GameState at the end of this tick.
    KindStateStorage state;

    bool is_touching_a_hero() const { return touching[0] || touching[1]; }
    friend bool operator==(const Entity&, const Entity&) = default;
};

}  // namespace fox
