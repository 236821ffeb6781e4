#include "tiled/furnishing.hpp"

#include <fmt/format.h>

#include "tiled/thing_marks.hpp"
#include "tiled/thing_notes.hpp"
#include "tiled/words.hpp"

namespace fox::tiled {
namespace {

constexpr double calm_round_start_m = 3;
constexpr double out_of_sight_m = 7;  // Half the height of the view.
constexpr double usual_swoop_m = 8;

// A lift's way, and the objects that give it.
struct Journey {
    Polyline path;
    std::set<int64_t> route_ids;
};

class Furnisher {
public:
    Furnisher(const Survey& survey, std::optional<Vec2> start, Lot& lot, Notes& notes)
        : survey_(survey), start_(start), lot_(lot), notes_(notes) {
        for (const Find& find : survey.finds) {
            if (!has_targets(find) || !can_work_others(find.verdict().kind)) continue;
            for (const Property& property : find.marks.properties) {
                if (names_a_target(find, property)) worked_.insert(reference_in(property));
            }
        }
    }

    void take(const Find& find) {
        const bool is_worked = find.object && worked_.contains(find.object->id);
        const std::string_view kind = find.verdict().role == Role::door && is_worked ? "door" : find.verdict().kind;
        if (kind.empty()) return;
        const Subject what = find.description();
        const Wishes wishes = wishes_for(find, kind);
        if (kind == "sign" && wishes.values.at("text").empty()) return notes_.left_out(what, "a sign with no words");
        if (is_switch(find) && wishes.targets.empty()) {
            return notes_.left_out(what, has_targets(find)
                                             ? "a switch that names nothing in the level that can be worked"
                                             : "a switch with no object property that names a door or a lift");
        }

        Draft draft = draft_of(kind, wishes, lot_.tuning());
        const auto at = place_for(draft, find);
        if (!at) return notes_.left_out(what, why_no_place(draft, find));
        draft.at = *at;
        if (draft.blueprint.walks && start_ && distance(*at, *start_) < calm_round_start_m)
            return notes_.left_out(what, "an enemy too near the start");
        const bool needs_id = is_worked && draft.kind->can_be_worked() && !named_.contains(find.object->id);
        if (needs_id) draft.id = fmt::format("{}-{}", kind, find.object->id);
        if (!lot_.add(draft)) return notes_.left_out(what, lot_.obstacle_to(draft));
        if (needs_id) named_[find.object->id] = {draft.id, kind, what};
        if (draft.blueprint.is_arrival) lot_.reserve_arrival(*at);
        targeted_.insert(wishes.targets.begin(), wishes.targets.end());
        std::set<int64_t> linked = kind == "lift" ? journey_of(find).route_ids : std::set<int64_t>{};
        followed_.insert(linked.begin(), linked.end());
        for (const Property& property : find.marks.properties) {
            if (!wishes.targets.empty() && target_of(find, property)) linked.insert(reference_in(property));
        }
        note_placed_thing(find, draft, linked, notes_);
    }

    // What is known only once everything has been placed.
    void note_loose_ends() {
        for (const auto& [id, route] : survey_.routes) {
            followed_.contains(id) ? notes_.guessed(route.description, "the path of a lift")
                                   : notes_.left_out(route.description, route.why_unused);
        }
        for (const auto& [id, named] : named_) {
            if (!targeted_.contains(named.id))
                notes_.changed(named.description,
                               "nothing in the level works it, though the map has something that does");
        }
    }

    const std::set<int64_t>& worked() const { return worked_; }

private:
    struct Named {
        std::string id;
        std::string_view kind;
        Subject description;
    };

    bool can_work_others(std::string_view kind) const {
        return !kind.empty() && report_on(draft_of(kind, {}, lot_.tuning())).has_targets;
    }

    // The id in the level of what the property works. A boss cannot work its own kind, since phases are not imported.
    std::optional<std::string> target_of(const Find& find, const Property& property) const {
        const auto named = names_a_target(find, property) ? named_.find(reference_in(property)) : named_.end();
        if (named == named_.end() || named->second.kind == find.verdict().kind) return std::nullopt;
        return named->second.id;
    }

    Wishes wishes_for(const Find& find, std::string_view kind) const {
        Wishes wishes;
        const Vec2 size = find.box.size();
        const auto measure = [&](std::string_view kinds, const std::string& key, double value_m) {
            if (value_m > 0 && is_among(kind, kinds)) wishes.set(key, value_m);
        };
        measure("lift water wind ledge bridge seesaw swing", "width", size.x);
        // A pool that is cut off by the bottom of the map goes on down with the ground.
        const bool is_bottomless = !survey_.frame.empty() && find.box.min.y < survey_.frame.min.y + 0.1;
        measure("water", "depth", size.y + (is_bottomless ? out_of_sight_m : 0));
        if (kind == "spring") wishes.set("height", throw_from(find.foot()));
        measure("door wind", "height", size.y);
        measure("crate frail_crate crusher", "size", std::min(size.x, size.y));
        measure("boulder bumper", "radius", std::min(size.x, size.y) / 2);
        // It should not dive at a hero who has not moved yet.
        const double from_start_m = start_ ? std::abs(find.box.centre().x - start_->x) - 1 : usual_swoop_m;
        if (from_start_m < usual_swoop_m) measure("swooper", "range", std::max(2.0, from_start_m));
        if (const auto angle = turned_angle(find, kind)) wishes.set("angle", *angle);
        if (kind == "sign") wishes.values["text"] = words_of(find);
        if (kind == "lift") {
            wishes.values["one_way"] = "true";  // The map's author did not plan for it to crush.
            wishes.path = journey_of(find).path;
        }
        std::set<std::string> targets;
        std::set<std::string_view> stated;
        for (const Property& property : find.marks.properties) {
            const auto target = target_of(find, property);
            if (target && can_work_others(kind) && targets.insert(*target).second) wishes.targets.push_back(*target);
            // Phases need links, and a lone boss is its first. A sign's words are set above.
            if (!states_fields(find, kind) || property.is_reference || is_among(property.name, "phase text")) continue;
            if (stated.insert(property.name).second) wishes.values[property.name] = property.value;
        }
        return wishes;
    }

    // Maps do not say how strong a spring is, but it is there to reach something.
    double throw_from(Vec2 foot) const {
        const double jump_m = lot_.tuning().jump.height_m;
        double throw_m = 2 * jump_m;
        for (int aside_m = -5; aside_m <= 5; ++aside_m) {
            const auto top = lot_.terrain().ground_below(foot + Vec2{1.0 * aside_m, 4 * jump_m}, 3 * jump_m);
            if (top) throw_m = std::max(throw_m, top->y - foot.y + 1);
        }
        return throw_m;
    }

    // The surface of a lift is where the top of the map's is.
    Vec2 lift_place(const Find& find) const {
        return {find.box.centre().x, find.box.max.y - draft_of("lift", {}, lot_.tuning()).blueprint.size.y};
    }

    // A point is where the object's own position goes, and a list of points is visited in order. A line gives the
    // shape of the whole journey.
    Journey journey_of(const Find& find) const {
        Journey journey;
        const Property* list = nullptr;
        for (const Property& property : find.marks.properties) {
            const auto route = survey_.routes.find(reference_in(property));
            if (route == survey_.routes.end()) continue;
            const Polyline& points = route->second.points;
            const bool is_line = points.size() > 1;
            if ((list && (is_line || list->name != property.name)) ||
                journey.path.size() + points.size() - (is_line ? 1 : 0) > longest_path)
                continue;
            Polyline stops(points.begin() + (is_line ? 1 : 0), points.end());
            const Vec2 shift = lift_place(find) - (is_line ? points.front() : find.origin);
            for (Vec2& stop : stops) stop += shift;
            if (!world_bounds.contains(Bounds::of(stops))) continue;
            journey.path.insert(journey.path.end(), stops.begin(), stops.end());
            journey.route_ids.insert(route->first);
            if (is_line) break;
            list = &property;
        }
        return journey;
    }

    // Where the map has it, before it is moved to the ground or to where there is room.
    Vec2 drawn_place(const Draft& draft, const Find& find) const {
        const std::string_view kind = draft.kind->name();
        if (kind == "lift") return lift_place(find);
        if (kind == "bridge") return {find.box.min.x, find.box.max.y};
        if (kind == "water") return {find.foot().x, find.box.max.y - draft.blueprint.size.y};
        if (is_placed_as_drawn(draft) || !is_placed_by_centre(draft)) return find.foot();
        return find.box.centre() - up * (draft.blueprint.size.y / 2);
    }

    std::string why_no_place(Draft draft, const Find& find) const {
        const Vec2 centre = find.box.centre();
        if (centre.x < lot_.extent().min.x || centre.x > lot_.extent().max.x)
            return "it is beyond the ends of the ground";
        if (!lot_.extent().grown(world_limit_m).contains(centre)) return "it is above or below the limits of a level";
        draft.at = drawn_place(draft, find);
        if (is_placed_as_drawn(draft) || is_placed_by_centre(draft) || draft.blueprint.is_loose())
            return lot_.obstacle_to(draft);
        const auto floor = lot_.floor_under(centre);
        if (!floor)
            return lot_.terrain().contains(centre) ? "it is buried in the ground" : "there is no ground under it";
        if (draft.blueprint.is_arrival) return "there is no safe ground near it for the hero to appear on";
        draft.at = *floor;
        return lot_.obstacle_to(draft);
    }

    std::optional<Vec2> place_for(Draft draft, const Find& find) const {
        const Blueprint& blueprint = draft.blueprint;
        const std::string_view kind = draft.kind->name();
        if (!lot_.extent().grown(world_limit_m).contains(find.box.centre())) return std::nullopt;
        if (blueprint.is_arrival) return lot_.safe_place_near(find.box.centre());
        draft.at = drawn_place(draft, find);
        if (is_placed_as_drawn(draft)) return lot_.is_clear_of_others(draft) ? std::optional(draft.at) : std::nullopt;
        if (is_placed_by_centre(draft) || blueprint.is_loose()) return lot_.room_near(draft, draft.at);
        for (const double aside_m : {0.0, 1.0, -1.0}) {
            const auto floor = lot_.floor_under(find.box.centre() + Vec2{aside_m, 0});
            if (const auto at = floor ? lot_.room_near(draft, *floor) : std::nullopt) return at;
        }
        // A spring may hang over a pit, as the way across it.
        return kind == "spring" ? lot_.room_near(draft, find.foot()) : std::nullopt;
    }

    const Survey& survey_;
    std::optional<Vec2> start_;
    Lot& lot_;
    Notes& notes_;
    std::set<int64_t> worked_;
    std::map<int64_t, Named> named_;
    std::set<std::string> targeted_;
    std::set<int64_t> followed_;
};

}  // namespace

std::set<int64_t> furnish(const Survey& survey, std::optional<Vec2> start, Lot& lot, Notes& notes) {
    Furnisher furnisher(survey, start, lot, notes);
    // A switch can name only what has found a place.
    for (const bool switches : {false, true}) {
        for (const Find& find : survey.finds) {
            if ((is_switch(find) || has_targets(find)) == switches) furnisher.take(find);
        }
    }
    furnisher.note_loose_ends();
    return furnisher.worked();
}

}  // namespace fox::tiled
