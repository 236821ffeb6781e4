#include "tiled/furnishing.hpp"

#include <fmt/core.h>

#include "formats/spelling.hpp"
#include "tiled/words.hpp"

namespace fox::tiled {
namespace {

constexpr double calm_round_start_m = 3;
constexpr double out_of_sight_m = 7;  // Half the height of the view.
constexpr size_t longest_path = 200;

std::vector<int64_t> references_of(const Find& find) {
    std::vector<int64_t> ids;
    if (!find.object) return ids;
    std::set<std::string_view> seen;
    for (const Property& property : find.object->marks.properties) {
        const auto id = number_in(property.value);
        if (seen.insert(property.name).second && property.is_reference && id && *id > 0 && *id <= UINT32_MAX)
            ids.push_back(static_cast<int64_t>(*id));
    }
    return ids;
}

bool is_switch(const Find& find) {
    return is_among(find.verdict().kind, "switch plate");
}

// Only an object whose type is exactly one of our kinds is taken to have its properties in our units.
Wishes stated_wishes(const Find& find, std::string_view kind) {
    Wishes wishes;
    if (!find.object || find.object->marks.type != kind) return wishes;
    for (const Property& property : find.object->marks.properties) wishes.values.emplace(property.name, property.value);
    wishes.values.erase("phase");  // Phases need links, and a lone boss is its first.
    return wishes;
}

std::string words_of(const Find& find) {
    if (!find.object) return "";
    if (!find.object->text.empty()) return find.object->text;
    return property_among(find.object->marks, "text message dialog dialogue").value_or("");
}

class Furnisher {
public:
    Furnisher(const Survey& survey, std::optional<Vec2> start, Lot& lot, Notes& notes)
        : survey_(survey), start_(start), lot_(lot), notes_(notes) {
        for (const Find& find : survey.finds) {
            if (!is_switch(find)) continue;
            for (const int64_t id : references_of(find)) worked_.insert(id);
        }
    }

    void take(const Find& find) {
        const bool is_worked = find.object && worked_.contains(find.object->id);
        const std::string_view kind = find.verdict().role == Role::door && is_worked ? "door" : find.verdict().kind;
        if (kind.empty()) return;
        const std::string what = find.description();
        const Wishes wishes = wishes_for(find, kind);
        if (kind == "sign" && wishes.values.at("text").empty()) return notes_.left_out(what, "a sign with no words");
        if (is_switch(find) && wishes.targets.empty())
            return notes_.left_out(what, "a switch with no object property that names a door or a lift");

        Draft draft = draft_of(kind, wishes, lot_.tuning());
        const auto at = place_for(draft, find);
        if (!at) return notes_.left_out(what, fmt::format("there is no room or no ground for a {} there", kind));
        draft.at = *at;
        if (draft.blueprint.walks && start_ && distance(*at, *start_) < calm_round_start_m)
            return notes_.left_out(what, "an enemy too near the start");
        const bool needs_id = is_worked && draft.kind->can_be_worked() && !named_.contains(find.object->id);
        if (needs_id) draft.id = fmt::format("{}-{}", kind, find.object->id);
        const bool is_arrival = draft.blueprint.is_arrival;
        if (!lot_.add(draft))
            return notes_.left_out(what, "beyond the ends of the ground, in his way, or one of a heap");
        if (needs_id) named_[find.object->id] = draft.id;
        if (is_arrival) lot_.reserve_arrival(*at);
        notes_.guessed(what, kind == "lift" && wishes.path.empty() ? "lift, which stands still until it has a path"
                                                                   : std::string(kind));
    }

    const std::set<int64_t>& worked() const { return worked_; }

private:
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
        if (start_) measure("swooper", "range", std::min(8.0, std::abs(find.box.centre().x - start_->x) - 1));
        if (kind == "sign") wishes.values["text"] = words_of(find);
        if (kind == "lift") {
            wishes.values["one_way"] = "true";  // The map's author did not plan for it to crush.
            wishes.path = path_of(find);
        }
        for (const int64_t id : is_switch(find) ? references_of(find) : std::vector<int64_t>{}) {
            if (named_.contains(id)) wishes.targets.push_back(named_.at(id));
        }
        for (const auto& [key, value] : stated_wishes(find, kind).values) wishes.values[key] = value;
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

    // A point is where the object's own position goes; a line gives the shape of its journey.
    Polyline path_of(const Find& find) const {
        for (const int64_t id : references_of(find)) {
            const auto route = survey_.routes.find(id);
            if (route == survey_.routes.end()) continue;
            Polyline path = route->second;
            const Vec2 shift = lift_place(find) - (path.size() == 1 ? find.origin : path.front());
            if (path.size() > 1) path.erase(path.begin());
            for (Vec2& point : path) point += shift;
            if (path.size() <= longest_path && world_bounds.contains(Bounds::of(path))) return path;
        }
        return {};
    }

    std::optional<Vec2> place_for(Draft draft, const Find& find) const {
        const Blueprint& blueprint = draft.blueprint;
        const std::string_view kind = draft.kind->name();
        const Vec2 centred = find.box.centre() - up * (blueprint.size.y / 2);
        if (!lot_.extent().grown(world_limit_m).contains(find.box.centre())) return std::nullopt;
        if (blueprint.is_arrival) return lot_.safe_place_near(find.box.centre());
        if (blueprint.seating == Seating::as_placed || kind == "door") {
            draft.at = kind == "lift" ? lift_place(find) : find.foot();
            if (kind == "bridge") draft.at = {find.box.min.x, find.box.max.y};
            if (kind == "water") draft.at.y = find.box.max.y - blueprint.size.y;
            return lot_.is_clear_of_others(draft) ? std::optional(draft.at) : std::nullopt;
        }
        if (blueprint.flies || blueprint.is_collectible || is_among(kind, "switch cannon crusher"))
            return lot_.room_near(draft, centred);
        if (blueprint.is_loose()) return lot_.room_near(draft, find.foot());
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
    std::map<int64_t, std::string> named_;
};

}  // namespace

std::set<int64_t> furnish(const Survey& survey, std::optional<Vec2> start, Lot& lot, Notes& notes) {
    Furnisher furnisher(survey, start, lot, notes);
    // A switch can name only what has found a place.
    for (const bool switches : {false, true}) {
        for (const Find& find : survey.finds) {
            if (is_switch(find) == switches) furnisher.take(find);
        }
    }
    return furnisher.worked();
}

}  // namespace fox::tiled
