#include "game/replay/fingerprint.hpp"

#include <fmt/format.h>

#include "core/math/random.hpp"

namespace fox {
namespace {

// Hashes the fields that affect the rules.
class FingerprintHasher final : public FieldVisitor {
public:
    void add(double value) { hash_ = hash_of(hash_, std::llround(value * 1e6)); }
    void add(Vec2 point) {
        add(point.x);
        add(point.y);
    }
    uint64_t hash() const { return hash_; }

    void number(Key, double& value, NumberRange, Help) override { add(value); }
    void flag(Key, bool& value, Help) override { add(value ? 1 : 0); }
    void text(Key, std::string&, Help) override {}
    void point(Key, Vec2& value, Help) override { add(value); }
    void points(Key, Polyline& value, size_t, Help) override {
        for (const Vec2 point : value) add(point);
    }
    void links(Key, Help) override {}
    void group(Key, const std::function<void(FieldVisitor&)>& describe, Help) override { describe(*this); }
    void choices(Key, ChoiceSet& value, std::span<const std::string_view>, Help) override { add(value.bits); }

private:
    void one_of(Key, size_t& index, std::span<const std::string_view>, Help) override {
        add(static_cast<double>(index));
    }

    uint64_t hash_ = 0;
};

}  // namespace

std::string fingerprint(const Level& level, const Tuning& tuning) {
    FingerprintHasher hasher;
    hasher.add(rules_version);
    Tuning numbers = tuning;
    describe(hasher, numbers);
    hasher.add(level.start);
    if (level.needs_two_players) hasher.add(most_players);
    for (const TerrainEdge& edge : level.terrain.edges()) {
        hasher.add(edge.from);
        hasher.add(edge.to);
        hasher.add(edge.collider.body.part);
        hasher.add(static_cast<int>(edge.material()));
    }
    for (const Loop& loop : level.loops) hasher.add(loop.at());
    for (const LevelObject& object : level.objects) {
        for (const char letter : object.kind->name()) hasher.add(letter);
        hasher.add(object.at);
        if (object.is_mirrored) hasher.add(-1);
        std::any config = object.config;
        object.kind->describe(hasher, config);
        for (const EntityId target : object.targets) hasher.add(target);
        for (const int number : {object.needs, object.carrier, object.partner}) hasher.add(number);
    }
    return fmt::format("{:016x}", hasher.hash());
}

}  // namespace fox
