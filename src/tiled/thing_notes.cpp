#include "tiled/thing_notes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "formats/spelling.hpp"
#include "tiled/losses.hpp"
#include "tiled/thing_marks.hpp"
#include "tiled/words.hpp"

namespace fox::tiled {
namespace {

constexpr double unnoticed_move_m = 0.75;

std::string outcome_of(const Find& find, const Draft& draft) {
    const std::string_view kind = draft.kind->name();
    const auto states = [&](std::string_view key) {
        return states_fields(find, kind) && std::ranges::count(find.marks.properties, key, &Property::name) > 0;
    };
    std::string outcome(kind);
    if (kind == "lift" && !states("one_way")) outcome += ", solid from above only";
    if (kind == "lift" && draft.wishes.path.empty()) outcome += ", which stands still until it has a path";
    if (kind == "spring" && !states("height")) outcome += ", with a height to reach what is above it";
    if (kind == "swooper" && !states("range") && draft.wishes.values.contains("range"))
        outcome += ", with a shorter range because the start is near";
    if (turned_angle(find, kind)) outcome += ", with its rotation as its angle";
    return outcome;
}

void note_changed_form(const Find& find, const Draft& draft, Notes& notes) {
    const Subject what = find.description();
    const std::string_view kind = draft.kind->name();
    note_lost_pose(find, turned_angle(find, kind).has_value(), notes);
    if (is_among(kind, "lift water wind ledge door crate frail_crate crusher")) note_lost_outline(find, notes);
    if (kind == "sign") note_changed_words(what, draft.wishes.values.at("text"), notes);
    const Vec2 drawn = find.box.size();
    const Vec2 made = draft.blueprint.size;
    // Pictures have margins, so only a great difference is one that the author meant.
    if (!is_among(kind, "sign bridge") && (drawn.x > 2 * made.x + 0.5 || drawn.y > 2 * made.y + 0.5)) {
        notes.changed(what, fmt::format("it is {:.1f} by {:.1f} m in the map, but the {} is {:.1f} by {:.1f} m",
                                        drawn.x, drawn.y, kind, made.x, made.y));
    }
    if (is_placed_as_drawn(draft)) return;
    const Vec2 move =
        is_placed_by_centre(draft) ? draft.at + up * (made.y / 2) - find.box.centre() : draft.at - find.foot();
    if (distance(move, {}) <= unnoticed_move_m) return;
    notes.changed(what,
                  fmt::format("it is moved {:.0f} m, {}", distance(move, {}),
                              -move.y > std::abs(move.x) && !is_placed_by_centre(draft) ? "down to the ground"
                                                                                        : "to where there is room"));
}

std::string why_not_linked(const Find& find, const Property& property, const FieldReport& report) {
    const int64_t id = reference_in(property);
    if (id == 0) return "it names no object";
    if (report.has_targets && names_a_target(find, property))
        return fmt::format("object {} is not in the level, or is nothing that this can work", id);
    if (find.verdict().kind != "lift")
        return "only lifts follow paths, and only switches, plates and an enemy's \"targets\" work things";
    return fmt::format(
        "a lift follows one line or one list of points, with at most {} points inside the level's limits",
        longest_path);
}

void note_properties(const Find& find, const Draft& draft, const FieldReport& report, const std::set<int64_t>& linked,
                     Notes& notes) {
    const std::string_view kind = draft.kind->name();
    const std::vector<std::string_view> keys(report.keys.begin(), report.keys.end());
    const bool has_own_words = find.object && !find.object->text.empty();
    std::set<std::string_view> seen;
    for (const Property& property : find.marks.properties) {
        const auto lose = [&](const std::string& reason) {
            note_lost_property(find.description(), property, reason, notes);
        };
        const bool is_field = std::ranges::count(keys, property.name) > 0;
        if (kind == "sign" && is_among(plain_name(property.name), text_names)) {
            if (has_own_words) lose("the object has words of its own");
        } else if (property.is_reference) {
            if (!linked.contains(reference_in(property))) lose(why_not_linked(find, property, report));
        } else if (is_field && states_fields(find, kind)) {
            if (property.name == "phase" && property.value != "1") lose("a boss is imported as its first phase");
            if (!seen.insert(property.name).second) lose("it takes one value, so only the first is used");
        } else if (is_field) {
            lose(fmt::format("its unit is not known; it sets the field only if the class is exactly \"{}\"", kind));
        } else if ((property.name == "targets" && report.has_targets) || (property.name == "path" && kind == "lift")) {
            lose("it must be an object property, or a list of them");
        } else if (!is_covered_by(property, find.verdict())) {
            lose(fmt::format("the {} has no such field{}", kind,
                             states_fields(find, kind) ? suggestion(property.name, keys) : ""));
        }
    }
}

}  // namespace

void note_placed_thing(const Find& find, const Draft& draft, const std::set<int64_t>& linked, Notes& notes) {
    const FieldReport report = report_on(draft);
    notes.guessed(find.description(), outcome_of(find, draft));
    for (const std::string& change : report.changes) notes.changed(find.description(), change);
    note_changed_form(find, draft, notes);
    note_properties(find, draft, report, linked, notes);
}

}  // namespace fox::tiled
