#include "tiled/report/lost_details.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/utf8.hpp"
#include "formats/io/source_text.hpp"
#include "formats/json/json_value_reader.hpp"
#include "tiled/classify/name_matching.hpp"

namespace fox::tiled {
namespace {

constexpr const char* unused_reason = "the import has no use for it";

}  // namespace

void report_lost_property(const ReportedMapPart& owner, const TiledProperty& property, const std::string& reason,
                          ImportReport& report) {
    report.add_omission({fmt::format("property {} of {}", in_quotes(property.name), owner.text), owner.object_id},
                        reason);
}

void report_unused_properties(const ReportedMapPart& owner, const TiledAttributes& metadata,
                              const RoleClassification& classification, ImportReport& report) {
    for (const TiledProperty& property : metadata.properties) {
        const std::string name = normalised_name(property.name);
        const bool is_slope =
            classification.is_ground() && (is_in_list(name, left_height_names) || is_in_list(name, right_height_names));
        if (!is_slope && !is_covered_by(property, classification))
            report_lost_property(owner, property, unused_reason, report);
    }
}

void report_unused_properties(const TiledMap& map, ImportReport& report) {
    for (const TiledProperty& property : map.metadata.properties) {
        if (!is_in_list(normalised_name(property.name), title_names))
            report_lost_property({"the map"}, property, unused_reason, report);
    }
    for (const auto& tileset : map.tilesets) {
        for (const TiledProperty& property : tileset->metadata.properties)
            report_lost_property({"tileset " + in_quotes(tileset->metadata.name)}, property, unused_reason, report);
    }
    for (const MapLayer& layer : map.layers) {
        if (!layer.is_image_layer)
            report_unused_properties({"layer " + in_quotes(layer.metadata.name)}, layer.metadata,
                                     classification_of(layer), report);
    }
}

void report_changed_text(const ReportedMapPart& owner, std::string_view words, ImportReport& report) {
    if (words.size() > longest_text_bytes)
        report.add_change(owner, fmt::format("its words are cut to the limit of {} bytes", longest_text_bytes));
    if (std::ranges::any_of(words, [](unsigned char byte) { return byte < ' '; }))
        report.add_change(owner, "the line breaks and tabs in its words became spaces");
    if (!utf8::is_valid(words.begin(), words.end()))
        report.add_change(owner, "its words are not valid UTF-8, so all but their ASCII letters became question marks");
}

void report_lost_transform(const LevelObjectCandidate& item, bool is_rotation_used, ImportReport& report) {
    const ReportedMapPart what = item.description();
    if (item.group->layer->is_hidden) report.add_change(what, "its layer is hidden in Tiled, but it is in the level");
    if (item.object && item.object->is_hidden) report.add_change(what, "it is hidden in Tiled, but it is in the level");
    if (item.tile_ref.flips_x || item.tile_ref.flips_y || item.tile_ref.swaps_axes)
        report.add_change(what, "its tile is flipped or turned, and that is dropped");
    if (item.rotation_deg() != 0 && !is_rotation_used)
        report.add_change(what, fmt::format("its rotation of {:g} degrees is dropped", item.rotation_deg()));
}

void report_lost_outline(const LevelObjectCandidate& item, ImportReport& report) {
    using Form = TiledObject::Form;
    if (!item.object || item.object->tile_ref.tile) return;
    if (item.object->form != Form::rectangle && item.object->form != Form::point)
        report.add_change(item.description(), "its shape became the upright rectangle around it");
}

void report_lost_details(const LevelObjectCandidate& item, ImportReport& report) {
    const ItemRole role = item.classification().role;
    report_lost_transform(item, false, report);
    if (role == ItemRole::hazard || role == ItemRole::ladder) report_lost_outline(item, report);
    report_unused_properties(item.description(), item.metadata, item.classification(), report);
}

}  // namespace fox::tiled
