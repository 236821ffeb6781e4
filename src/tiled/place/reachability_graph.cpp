#include "tiled/place/reachability_graph.hpp"

#include <map>

#include "formats/io/spelling.hpp"
#include "formats/json/json_writer.hpp"
#include "game/kinds/machines/conveyor.hpp"
#include "game/kinds/machines/portal.hpp"
#include "game/kinds/machines/spring.hpp"
#include "game/kinds/platforms/lift.hpp"
#include "game/level/ground_snap.hpp"

namespace fox::tiled {
namespace {

constexpr double spacing_m = 1;
constexpr double deepest_drop_m = 20;
constexpr double highest_throw_m = 20;
constexpr size_t most_spots = 100'000;
// Effort is counted in spots examined. Past this limit, the rest of a crowded level is taken to be out of reach.
constexpr size_t most_effort = 30'000'000;
constexpr size_t effort_of_a_jump = 10;

// Returns how far the hero travels sideways in a jump that lands `rise_m` above where it began.
double jump_distance_m(const Tuning& tuning, double jump_m, double rise_m) {
    const auto fall_s = [&](double height_m) { return std::sqrt(2 * height_m / tuning.world.gravity_mps2); };
    // Add `spacing_m`, since spots lie in from the ground's ends and the hero can leave and land on the very edge.
    return tuning.hero.run_speed_mps * (fall_s(jump_m) + fall_s(std::max(0.0, jump_m - rise_m))) + spacing_m;
}

// Returns the places that the object takes the hero to once he has reached any one of them.
Polyline places_along(const ImportedObject& planned) {
    const std::string_view kind = planned.kind->name();
    const Vec2 size = planned.spec.size;
    Polyline places;
    if (kind == Lift::name || kind == Conveyor::name) {
        Polyline stops = planned.requested.path;
        stops.push_back(planned.at);
        for (const Vec2 stop : stops) {
            for (const double side : {-0.5, 0.0, 0.5}) places.push_back(stop + Vec2{side * size.x, size.y});
        }
    }
    if (planned.spec.is_rope) places = {planned.at, planned.at + up * (size.y / 2), planned.at + up * (size.y - 1)};
    if (planned.spec.turns_riders && !planned.spec.parts.empty())
        places = circle_points(planned.at + up * (size.y / 2), size.y / 2, 12);
    return places;
}

}  // namespace

ReachabilityGraph::ReachabilityGraph(const FreeSpaceFinder& placement, double ceiling_y) : placement_(placement) {
    const double jump_m = placement.tuning().jump.height_m;
    for (const TerrainEdge& edge : placement.terrain().edges()) {
        if (edge.normal().y < 0.6) continue;
        const int count = std::max(1, static_cast<int>(std::round((edge.to.x - edge.from.x) / spacing_m)));
        for (int step = 0; step < count && spots_.size() < most_spots; ++step) {
            const Vec2 at = round_to_millimetres(mix(edge.from, edge.to, (step + 0.5) / count));
            const bool is_open = standing_centre(placement.terrain(), at, placement.tuning().hero.radius_m).has_value();
            if (is_open && at.y < ceiling_y && !placement.is_deadly(at)) add({at, jump_m, placement.is_safe(at)});
        }
    }
    for (int index = 0; index < std::ssize(placement.objects()); ++index) {
        const ImportedObject& planned = placement.objects()[index];
        if (planned.kind->name() == Spring::name)
            add({planned.at, std::min(highest_throw_m, parse_number(planned.requested.values.at("height")).value_or(0)),
                 false});
        for (const Vec2 at : places_along(planned)) add({at, jump_m, false, index});
    }
    add_portals();
}

void ReachabilityGraph::add(const StandingSpot& spot) {
    if (spots_.size() == most_spots) return;
    index_.insert(static_cast<int>(spots_.size()), {spot.at, spot.at});
    spots_.push_back(spot);
}

void ReachabilityGraph::add_portals() {
    std::map<std::string, int> spot_of;
    std::vector<std::pair<int, std::string>> entrances;
    for (const ImportedObject& planned : placement_.objects()) {
        if (planned.kind->name() != Portal::name || spots_.size() == most_spots) continue;
        const auto spot = static_cast<int>(spots_.size());
        add({planned.at, placement_.tuning().jump.height_m, false});
        if (!planned.id.empty()) spot_of[planned.id] = spot;
        entrances.emplace_back(spot, planned.requested.partner);
    }
    for (const auto& [spot, exit] : entrances) {
        if (spot_of.contains(exit)) spots_[spot].leads_to = spot_of[exit];
    }
}

// A jump is approximated as three lines: up, across and down, passing a little above the higher end.
bool ReachabilityGraph::can_jump(const StandingSpot& from, Vec2 to) const {
    const double rise_m = to.y - from.at.y;
    if (rise_m > from.jump_m + 0.01 ||
        std::abs(to.x - from.at.x) > jump_distance_m(placement_.tuning(), from.jump_m, rise_m))
        return false;
    const double radius_m = placement_.tuning().hero.radius_m;
    const auto is_clear = [&](Vec2 a, Vec2 b) { return !placement_.terrain().touches(Shape::line(a, b)); };
    const double high_y = std::max(from.at.y, to.y) + radius_m;
    const Vec2 over_from{from.at.x, high_y};
    const Vec2 over_to{to.x, high_y};
    return is_clear(over_from, over_to) && is_clear(from.at + up * (radius_m / 2), over_from) &&
           is_clear(over_to, to + up * (radius_m / 2));
}

std::vector<int> ReachabilityGraph::reached_from(Vec2 start) const {
    std::vector<bool> is_reached(spots_.size());
    std::vector<int> reached;
    const auto reach = [&](int index) {
        for (; index >= 0 && !is_reached[index]; index = spots_[index].leads_to) {
            is_reached[index] = true;
            reached.push_back(index);
        }
    };
    size_t effort = 0;
    const auto explore_from = [&](const StandingSpot& from) {
        const double far_m = jump_distance_m(placement_.tuning(), from.jump_m, -deepest_drop_m);
        for (const int next :
             index_.find({from.at - Vec2{far_m, deepest_drop_m}, from.at + Vec2{far_m, from.jump_m}})) {
            effort += is_reached[next] ? 1 : effort_of_a_jump;
            if (is_reached[next] || !can_jump(from, spots_[next].at)) continue;
            const int lift = spots_[next].lift;
            if (lift < 0) reach(next);
            // A lift's stops are next to each other in the list.
            int stop = next;
            while (lift >= 0 && stop > 0 && spots_[stop - 1].lift == lift) --stop;
            for (; lift >= 0 && stop < std::ssize(spots_) && spots_[stop].lift == lift; ++stop) reach(stop);
        }
    };
    explore_from({start, placement_.tuning().jump.height_m, true});
    // NOLINTNEXTLINE(modernize-loop-convert): `reached` grows during the loop.
    for (size_t next = 0; next < reached.size() && effort < most_effort; ++next) explore_from(spots_[reached[next]]);
    return reached;
}

}  // namespace fox::tiled
