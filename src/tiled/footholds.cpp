#include "tiled/footholds.hpp"

#include "formats/json_values.hpp"
#include "formats/spelling.hpp"
#include "game/seating.hpp"

namespace fox::tiled {
namespace {

constexpr double spacing_m = 1;
constexpr double deepest_drop_m = 20;
constexpr double highest_throw_m = 20;
constexpr size_t most_footholds = 100'000;
// Counted in footholds looked at. Past it, the rest of a crowded level is taken as out of reach.
constexpr size_t most_effort = 30'000'000;
constexpr size_t effort_of_a_jump = 10;

// How far he gets while he rises to the top of a jump and falls to `rise_m` above where he left.
double leap_m(const Tuning& tuning, double jump_m, double rise_m) {
    const auto fall_s = [&](double height_m) { return std::sqrt(2 * height_m / tuning.world.gravity_mps2); };
    // Footholds are in from the edges, and he can leave and land with only his own edge on them.
    return tuning.hero.run_speed_mps * (fall_s(jump_m) + fall_s(std::max(0.0, jump_m - rise_m))) + spacing_m;
}

}  // namespace

Footholds::Footholds(const Lot& lot, double ceiling_y) : lot_(lot) {
    const double jump_m = lot.tuning().jump.height_m;
    for (const Edge& edge : lot.terrain().edges()) {
        if (edge.normal().y < 0.6) continue;
        const int count = std::max(1, static_cast<int>(std::round((edge.to.x - edge.from.x) / spacing_m)));
        for (int step = 0; step < count && footholds_.size() < most_footholds; ++step) {
            const Vec2 at = on_millimetres(mix(edge.from, edge.to, (step + 0.5) / count));
            const bool is_open = standing_room(lot.terrain(), at, lot.tuning().hero.radius_m).has_value();
            if (is_open && at.y < ceiling_y && !lot.is_deadly(at)) add({at, jump_m, lot.is_safe(at)});
        }
    }
    for (int index = 0; index < std::ssize(lot.drafts()); ++index) {
        const Draft& draft = lot.drafts()[index];
        if (draft.kind->name() == "spring")
            add({draft.at, std::min(highest_throw_m, number_in(draft.wishes.values.at("height")).value_or(0)), false});
        if (draft.kind->name() == "lift") add_rides(draft, index);
    }
}

void Footholds::add(const Foothold& foothold) {
    if (footholds_.size() == most_footholds) return;
    index_.insert(static_cast<int>(footholds_.size()), {foothold.at, foothold.at});
    footholds_.push_back(foothold);
}

void Footholds::add_rides(const Draft& draft, int index) {
    const Vec2 size = draft.blueprint.size;
    Polyline stops = draft.wishes.path;
    stops.push_back(draft.at);
    for (const Vec2 stop : stops) {
        for (const double side : {-0.5, 0.0, 0.5})
            add({stop + Vec2{side * size.x, size.y}, lot_.tuning().jump.height_m, false, index});
    }
}

// The way is taken as up, across and down, a little above the higher end.
bool Footholds::can_jump(const Foothold& from, Vec2 to) const {
    const double rise_m = to.y - from.at.y;
    if (rise_m > from.jump_m + 0.01 || std::abs(to.x - from.at.x) > leap_m(lot_.tuning(), from.jump_m, rise_m))
        return false;
    const double radius_m = lot_.tuning().hero.radius_m;
    const auto is_clear = [&](Vec2 a, Vec2 b) { return !lot_.terrain().touches(Shape::line(a, b)); };
    const double high_y = std::max(from.at.y, to.y) + radius_m;
    const Vec2 over_from{from.at.x, high_y};
    const Vec2 over_to{to.x, high_y};
    return is_clear(over_from, over_to) && is_clear(from.at + up * (radius_m / 2), over_from) &&
           is_clear(over_to, to + up * (radius_m / 2));
}

std::vector<int> Footholds::reached_from(Vec2 start) const {
    std::vector<bool> is_reached(footholds_.size());
    std::vector<int> reached;
    const auto reach = [&](int index) {
        is_reached[index] = true;
        reached.push_back(index);
    };
    size_t effort = 0;
    const auto leave = [&](const Foothold& from) {
        const double far_m = leap_m(lot_.tuning(), from.jump_m, -deepest_drop_m);
        for (const int next :
             index_.find({from.at - Vec2{far_m, deepest_drop_m}, from.at + Vec2{far_m, from.jump_m}})) {
            effort += is_reached[next] ? 1 : effort_of_a_jump;
            if (is_reached[next] || !can_jump(from, footholds_[next].at)) continue;
            const int lift = footholds_[next].lift;
            if (lift < 0) reach(next);
            // A lift's stops are next to each other in the list.
            int stop = next;
            while (lift >= 0 && stop > 0 && footholds_[stop - 1].lift == lift) --stop;
            for (; lift >= 0 && stop < std::ssize(footholds_) && footholds_[stop].lift == lift; ++stop) reach(stop);
        }
    };
    leave({start, lot_.tuning().jump.height_m, true});
    // NOLINTNEXTLINE(modernize-loop-convert): it grows as it is walked.
    for (size_t next = 0; next < reached.size() && effort < most_effort; ++next) leave(footholds_[reached[next]]);
    return reached;
}

}  // namespace fox::tiled
