#pragma once

#include <cstddef>
#include <cstdint>

namespace fox {

// A SplitMix64 random number generator. Unlike the distributions of <random>, it gives the same numbers with every
// standard library.
class Random {
public:
    constexpr explicit Random(uint64_t seed = 0) : state_(seed) {}

    constexpr uint64_t next() {
        uint64_t bits = state_ += 0x9e3779b97f4a7c15U;
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
        return bits ^ (bits >> 31U);
    }
    // Returns a number that is at least 0 and less than 1.
    constexpr double fraction() { return static_cast<double>(next() >> 11U) * 0x1p-53; }
    constexpr double between(double low, double high) { return low + (high - low) * fraction(); }
    constexpr size_t below(size_t count) { return next() % count; }
    constexpr bool chance(double probability) { return fraction() < probability; }

    friend constexpr bool operator==(Random, Random) = default;

private:
    uint64_t state_;
};

template <class... Integers>
constexpr uint64_t hash_of(Integers... values) {
    uint64_t hash = 0;
    ((hash = Random(hash ^ static_cast<uint64_t>(values)).next()), ...);
    return hash;
}

}  // namespace fox
