#include "game/fingerprint.hpp"

#include <fmt/format.h>

#include "core/random.hpp"

namespace fox {
namespace {

class Digest final : public Fields {
public:
    explicit Digest(bool has_ice) : has_ice_(has_ice) {}

    void add(double value) { hash_ = hash_of(hash_, std::llround(value * 1e6)); }
    void add(Vec2 point) {
        add(point.x);
        add(point.y);
    }
    uint64_t hash() const { return hash_; }

    void number(Key, double& value, Range, Help) override { add(value); }
    void flag(Key, bool& value, Help) override { add(value ? 1 : 0); }
    void text(Key, std::string&, Help) override {}
    void point(Key, Vec2& value, Help) override { add(value); }
    void points(Key, Polyline& value, size_t, Help) override {
        for (const Vec2 point : value) add(point);
    }
    void links(Key, Help) override {}
    void group(Key key, const std::function<void(Fields&)>& describe, Help) override {
        if (key != "ice" || has_ice_) describe(*this);
    }

private:
    void one_of(Key, size_t& index, std::span<const std::string_view>, Help) override {
        add(static_cast<double>(index));
    }

    bool has_ice_;  // A run with no ice in it does not depend on how ice is tuned.
    uint64_t hash_ = 0;
};

}  // namespace

std::string fingerprint(const Level& level, const Tuning& tuning) {
    const auto is_ice = [](const Edge& edge) { return edge.material() == Material::ice; };
    Digest digest(std::any_of(level.terrain.edges().begin(), level.terrain.edges().end(), is_ice));
    Tuning numbers = tuning;
    describe(digest, numbers);
    digest.add(level.start);
    for (const Edge& edge : level.terrain.edges()) {
        digest.add(edge.from);
        digest.add(edge.to);
        digest.add(edge.collider.body.part);
        if (edge.is_solid() && edge.material() != Material::earth) digest.add(static_cast<int>(edge.material()));
    }
    for (const Placement& placement : level.objects) {
        for (const char letter : placement.kind->name()) digest.add(letter);
        digest.add(placement.at);
        std::any props = placement.props;
        placement.kind->describe(digest, props);
        for (const ThingId target : placement.targets) digest.add(target);
    }
    return fmt::format("{:016x}", digest.hash());
}

}  // namespace fox
