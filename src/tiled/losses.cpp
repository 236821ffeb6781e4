#include "tiled/losses.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "formats/source_text.hpp"
#include "formats/value_reader.hpp"
#include "tiled/words.hpp"

namespace fox::tiled {
namespace {

constexpr const char* no_use = "the import has no use for it";

}  // namespace

void note_lost_property(const Subject& owner, const Property& property, const std::string& reason, Notes& notes) {
    notes.left_out({fmt::format("property {} of {}", in_quotes(property.name), owner.words), owner.object_id}, reason);
}

void note_unused_properties(const Subject& owner, const Marks& marks, const Verdict& verdict, Notes& notes) {
    for (const Property& property : marks.properties) {
        const std::string name = plain_name(property.name);
        const bool is_slope =
            verdict.is_ground() && (is_among(name, left_height_names) || is_among(name, right_height_names));
        if (!is_slope && !is_covered_by(property, verdict)) note_lost_property(owner, property, no_use, notes);
    }
}

void note_unused_properties(const Map& map, Notes& notes) {
    for (const Property& property : map.marks.properties) {
        if (!is_among(plain_name(property.name), title_names)) note_lost_property({"the map"}, property, no_use, notes);
    }
    for (const auto& tileset : map.tilesets) {
        for (const Property& property : tileset->marks.properties)
            note_lost_property({"tileset " + in_quotes(tileset->marks.name)}, property, no_use, notes);
    }
    for (const Layer& layer : map.layers) {
        if (!layer.is_picture)
            note_unused_properties({"layer " + in_quotes(layer.marks.name)}, layer.marks, verdict_on(layer), notes);
    }
}

void note_changed_words(const Subject& owner, std::string_view words, Notes& notes) {
    if (words.size() > longest_text_bytes)
        notes.changed(owner, fmt::format("its words are cut to the limit of {} bytes", longest_text_bytes));
    if (std::ranges::any_of(words, [](unsigned char byte) { return byte < ' '; }))
        notes.changed(owner, "the line breaks and tabs in its words became spaces");
    if (std::ranges::count(json_words(words), '?') > std::ranges::count(cut_to(words, longest_text_bytes), '?'))
        notes.changed(owner, "its words are not valid UTF-8, so all but their ASCII letters became question marks");
}

void note_lost_pose(const Find& find, bool is_rotation_used, Notes& notes) {
    const Subject what = find.description();
    if (find.batch->layer->is_hidden) notes.changed(what, "its layer is hidden in Tiled, but it is in the level");
    if (find.object && find.object->is_hidden) notes.changed(what, "it is hidden in Tiled, but it is in the level");
    if (find.look.flips_x || find.look.flips_y || find.look.swaps_axes)
        notes.changed(what, "its tile is flipped or turned, and that is dropped");
    if (find.rotation_deg() != 0 && !is_rotation_used)
        notes.changed(what, fmt::format("its rotation of {:g} degrees is dropped", find.rotation_deg()));
}

void note_lost_outline(const Find& find, Notes& notes) {
    using Form = Object::Form;
    if (!find.object || find.object->look.tile) return;
    if (find.object->form != Form::rectangle && find.object->form != Form::point)
        notes.changed(find.description(), "its shape became the upright rectangle around it");
}

void note_lost_details(const Find& find, Notes& notes) {
    const Role role = find.verdict().role;
    note_lost_pose(find, false, notes);
    if (role == Role::hazard || role == Role::ladder) note_lost_outline(find, notes);
    note_unused_properties(find.description(), find.marks, find.verdict(), notes);
}

}  // namespace fox::tiled
