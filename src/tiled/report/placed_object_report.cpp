#include "tiled/report/placed_object_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "formats/io/spelling.hpp"
#include "game/kinds/enemies/swooper.hpp"
#include "game/kinds/machines/spring.hpp"
#include "game/kinds/platforms/lift.hpp"
#include "tiled/classify/name_matching.hpp"
#include "tiled/place/object_properties.hpp"
#include "tiled/report/lost_details.hpp"

namespace fox::tiled {
namespace {

constexpr double unnoticed_move_m = 0.75;

std::string describe_outcome(const LevelObjectCandidate& item, const ImportedObject& planned) {
    const std::string_view kind = planned.kind->name();
    const auto sets_field = [&](std::string_view key) {
        return properties_set_fields(item, kind) &&
               std::ranges::count(item.metadata.properties, key, &TiledProperty::name) > 0;
    };
    std::string outcome(kind);
    if (kind == Lift::name && !sets_field("one_way")) outcome += ", solid from above only";
    if (kind == Lift::name && planned.requested.path.empty()) outcome += ", which stands still until it has a path";
    if (kind == Spring::name && !sets_field("height")) outcome += ", with a height to reach what is above it";
    if (kind == Swooper::name && !sets_field("range") && planned.requested.values.contains("range"))
        outcome += ", with a shorter range because the start is near";
    if (angle_from_rotation(item, kind)) outcome += ", with its rotation as its angle";
    return outcome;
}

void report_changed_geometry(const LevelObjectCandidate& item, const ImportedObject& planned, ImportReport& report) {
    const ReportedMapPart what = item.description();
    const std::string_view kind = planned.kind->name();
    report_lost_transform(item, angle_from_rotation(item, kind).has_value(), report);
    if (is_in_list(kind, "lift water lava wind ledge door crate frail_crate crusher zone conveyor weak_wall"))
        report_lost_outline(item, report);
    if (shows_text(kind)) report_changed_text(what, planned.requested.values.at("text"), report);
    const Vec2 drawn = item.box.size();
    const Vec2 made = planned.spec.size;
    // Images have margins, so only a large difference in size is one that the author meant.
    if (!is_in_list(kind, "sign hint bridge rope wrecking_ball") &&
        (drawn.x > 2 * made.x + 0.5 || drawn.y > 2 * made.y + 0.5)) {
        report.add_change(what, fmt::format("it is {:.1f} by {:.1f} m in the map, but the {} is {:.1f} by {:.1f} m",
                                            drawn.x, drawn.y, kind, made.x, made.y));
    }
    if (is_placed_as_drawn(planned)) return;
    const Vec2 move =
        is_placed_by_centre(planned) ? planned.box().centre() - item.box.centre() : planned.at - item.foot();
    if (distance(move, {}) <= unnoticed_move_m) return;
    report.add_change(
        what, fmt::format("it is moved {:.0f} m, {}", distance(move, {}),
                          -move.y > std::abs(move.x) && !is_placed_by_centre(planned) ? "down to the ground"
                                                                                      : "to where there is room"));
}

std::string why_not_linked(const LevelObjectCandidate& item, const TiledProperty& property,
                           const ImportedFieldReport& field_report) {
    const int64_t id = referenced_id(property);
    if (id == 0) return "it names no object";
    const LinkPurpose purpose = purpose_of(item, property);
    if (field_report.has_targets && purpose == LinkPurpose::target)
        return fmt::format("object {} is not in the level, or is nothing that this can activate", id);
    if (purpose == LinkPurpose::carrier) {
        return field_report.can_ride ? fmt::format("object {} is not in the level, or is no mover to ride on", id)
                                     : "only a fixed thing can ride on a mover";
    }
    if (purpose == LinkPurpose::partner) {
        return fmt::format(
            "a portal leads to one other portal and a balloon lifts one loose thing or enemy, and object {} cannot be "
            "that one",
            id);
    }
    if (item.classification().kind != Lift::name)
        return R"(only lifts follow paths, and only switches and the like, or a property called "targets", activate things)";
    return fmt::format(
        "a lift follows one line or one list of points, with at most {} points inside the level's limits",
        max_path_points);
}

void report_lost_properties(const LevelObjectCandidate& item, const ImportedObject& planned,
                            const ImportedFieldReport& field_report, const std::set<int64_t>& linked,
                            ImportReport& report) {
    const std::string_view kind = planned.kind->name();
    const std::vector<std::string_view> keys(field_report.keys.begin(), field_report.keys.end());
    const bool has_own_text = item.object && !item.object->text.empty();
    std::set<std::string_view> seen;
    for (const TiledProperty& property : item.metadata.properties) {
        const auto report_lost = [&](const std::string& reason) {
            report_lost_property(item.description(), property, reason, report);
        };
        const bool is_field = std::ranges::count(keys, property.name) > 0;
        if (shows_text(kind) && is_in_list(normalised_name(property.name), text_names)) {
            if (has_own_text) report_lost("the object has words of its own");
        } else if (property.is_reference) {
            if (!linked.contains(referenced_id(property))) report_lost(why_not_linked(item, property, field_report));
        } else if (is_field && can_set_field(item, kind, property)) {
            if (property.name == "phase" && property.value != "1") report_lost("a boss is imported as its first phase");
            if (!seen.insert(property.name).second) report_lost("it takes one value, so only the first is used");
        } else if (is_field) {
            report_lost(
                fmt::format("its unit is not known; it sets the field only if the class is exactly \"{}\"", kind));
        } else if (std::ranges::count(field_report.link_keys, property.name) > 0 ||
                   (property.name == "path" && kind == Lift::name)) {
            report_lost("it must be an object property, or a list of them");
        } else if (!is_covered_by(property, item.classification())) {
            report_lost(fmt::format("the {} has no such field{}", kind,
                                    properties_set_fields(item, kind) ? spelling_suggestion(property.name, keys) : ""));
        }
    }
}

}  // namespace

void report_placed_object(const LevelObjectCandidate& item, const ItemPlan& plan, const ImportedObject& planned,
                          const std::set<int64_t>& linked, ImportReport& report) {
    const ImportedFieldReport field_report = field_report_for(planned);
    report.add_guess(item.description(), describe_outcome(item, planned).append(plan.remark));
    for (const std::string& change : field_report.changes) report.add_change(item.description(), change);
    report_changed_geometry(item, planned, report);
    report_lost_properties(item, planned, field_report, linked, report);
}

}  // namespace fox::tiled
