#include <fmt/format.h>

#include "formats/art/art_files.hpp"
#include "formats/art/asset_lookup.hpp"
#include "formats/io/spelling.hpp"
#include "formats/json/json_object_reader.hpp"
#include "formats/json/json_value_reader.hpp"

namespace fox {
namespace {

constexpr size_t most_rig_parts = 500;
constexpr std::array<std::string_view, Rig::channel_count> channel_names{"x",       "y",       "angle",
                                                                         "scale_x", "scale_y", "opacity"};

bool has_parent_cycle(const Rig& rig, int part) {
    for (size_t steps = 0; steps <= rig.parts.size(); ++steps) {
        part = rig.parts[part].parent;
        if (part < 0) return false;
    }
    return true;
}

// Adds the parts to `rig`, and returns the index of each by its name.
NameMap<int> read_parts(const std::vector<JsonValueReader>& items, const NameMap<Sprite>& sprites, Rig& rig) {
    NameMap<int> part_indices;
    std::vector<std::optional<JsonValueReader>> parents;
    for (const JsonValueReader& item : items) {
        Rig::Part& part = rig.parts.emplace_back();
        parents.emplace_back();
        JsonObjectReader::read(item, "this part", [&](JsonObjectReader& fields) {
            fields.required().text("name", part.name, "");
            part.sprite = named_art(fields.find("sprite"), sprites, "sprite");
            parents.back() = fields.find("parent");
            fields.point("at", part.at, "");
            fields.number("angle", part.angle_deg, {-720, 720}, "");
            fields.number("opacity", part.opacity, {0, 1}, "");
            fields.point("trail", part.trail_deg, "");
        });
        if (!part_indices.emplace(part.name, rig.parts.size() - 1).second) {
            item.error(fmt::format("duplicate part name {}", in_quotes(part.name)));
        }
    }
    for (int part = 0; part < std::ssize(items); ++part) {
        if (const int* parent = named_entry(parents[part], part_indices, "part")) rig.parts[part].parent = *parent;
        if (!has_parent_cycle(rig, part)) continue;
        items[part].error("this part's parents lead round to itself");
        rig.parts[part].parent = -1;
    }
    return part_indices;
}

void read_tracks(JsonObjectReader& fields, size_t part, Rig::Clip& clip) {
    for (size_t channel = 0; channel < channel_names.size(); ++channel) {
        const auto samples = fields.find(channel_names[channel]);
        if (!samples || !samples->expect_type(JsonValue::Type::array, "a list of numbers")) continue;
        Rig::Track track{part, static_cast<Rig::Channel>(channel), {}};
        for (const JsonValueReader& sample : samples->list())
            track.samples.push_back(sample.number({-3600, 3600}).value_or(0));
        if (track.samples.empty()) samples->error("a track needs at least one number");
        clip.tracks.push_back(std::move(track));
    }
}

void read_clip(JsonObjectReader& fields, const NameMap<int>& parts, Rig::Clip& clip) {
    fields.required().number("seconds", clip.seconds, {0.01, 600}, "");
    fields.flag("loop", clip.loop, "");
    for (const JsonValueReader& entry : fields.table("tracks")) {
        const auto part = parts.find(entry.name());
        if (part == parts.end()) {
            entry.error(fmt::format("unknown part {}{}", in_quotes(entry.name()),
                                    spelling_suggestion(entry.name(), names_in(parts))));
        } else {
            JsonObjectReader::read(entry, "this part's tracks",
                                   [&](JsonObjectReader& inner) { read_tracks(inner, part->second, clip); });
        }
    }
}

}  // namespace

Rig read_rig(const JsonValueReader& root, const NameMap<Sprite>& sprites) {
    Rig rig;
    JsonObjectReader::read(root, "the rig", [&](JsonObjectReader& fields) {
        fields.required();
        const NameMap<int> parts = read_parts(limited(fields.list("parts"), most_rig_parts), sprites, rig);
        const auto clips = fields.require("clips");
        if (!clips) return;
        for (const JsonValueReader& entry : clips->table()) {
            Rig::Clip& clip = rig.clips[std::string(entry.name())];
            JsonObjectReader::read(entry, "this clip", [&](JsonObjectReader& inner) { read_clip(inner, parts, clip); });
        }
        if (!rig.clips.contains("idle")) clips->error("every rig needs a clip named \"idle\"");
    });
    return rig;
}

}  // namespace fox
