#include <fmt/format.h>

#include "formats/json/json_writer.hpp"
#include "formats/level/level_schema.hpp"
#include "formats/level/terrain_reader.hpp"

namespace fox {
namespace {

using FieldType = FieldDescription::Type;

// Collects a description of each field that it visits.
class FieldLister final : public FieldVisitor {
public:
    std::vector<FieldDescription> descriptions;

    void number(Key key, double& value, NumberRange range, Help help) override {
        add(FieldType::number, key, help, fmt::format("{}", value)).range = range;
    }
    void flag(Key key, bool& value, Help help) override { add(FieldType::flag, key, help, value ? "true" : "false"); }
    void text(Key key, std::string&, Help help) override { add(FieldType::text, key, help); }
    void point(Key key, Vec2&, Help help) override { add(FieldType::point, key, help); }
    void points(Key key, Polyline&, size_t at_least, Help help) override {
        add(FieldType::points, key, help).min_points = at_least;
    }
    void links(Key key, Help help) override { add(FieldType::links, key, help); }
    void object_id(Key key, ObjectRole, Help help) override { add(FieldType::object_id, key, help); }
    void needs(Key key, Help help) override { add(FieldType::needs, key, help, R"("any")"); }
    void group(Key, const std::function<void(FieldVisitor&)>& describe, Help) override { describe(*this); }
    void choices(Key key, ChoiceSet& value, std::span<const std::string_view> names, Help help) override {
        const std::vector<std::string> chosen = value.among(names);
        add(FieldType::choices, key, help, chosen.size() == 1 ? json_string(chosen[0]) : json_of(chosen)).choices =
            names;
    }

private:
    void records(Key key, const RecordList& value, Help help) override {
        FieldLister record;
        value.resize(value.size + 1);
        value.describe(record, value.size);
        value.resize(value.size);
        FieldDescription& field = add(FieldType::records, key, help);
        field.most_records = value.most;
        field.record_fields = std::move(record.descriptions);
    }
    void one_of(Key key, size_t& index, std::span<const std::string_view> names, Help help) override {
        add(FieldType::choice, key, help, fmt::format("\"{}\"", names[index])).choices = names;
    }

    FieldDescription& add(FieldType type, Key key, Help help, std::string default_json = "") {
        return descriptions.emplace_back(FieldDescription{type, key, help, take_required(), std::move(default_json)});
    }
};

template <class Describe>
std::vector<FieldDescription> fields_of(Describe describe) {
    FieldLister lister;
    describe(lister);
    return std::move(lister.descriptions);
}

}  // namespace

std::vector<EntryTypeDescription> terrain_descriptions() {
    std::vector<EntryTypeDescription> entries;
    for (const TerrainEntryType& type : terrain_types) {
        TerrainPiece piece{&type};
        entries.push_back({type.name, type.summary, fields_of([&](FieldVisitor& fields) { describe(fields, piece); })});
    }
    return entries;
}

std::vector<EntryTypeDescription> object_descriptions() {
    std::vector<EntryTypeDescription> entries;
    for (const EntityKind* kind : all_kinds()) {
        std::any config;
        entries.push_back(
            {kind->name(), kind->summary(), fields_of([&](FieldVisitor& fields) { kind->describe(fields, config); })});
    }
    return entries;
}

std::vector<EntryTypeDescription> camera_descriptions() {
    std::vector<EntryTypeDescription> entries;
    for (size_t type = 0; type < camera_types.size(); ++type) {
        CameraRegion region{static_cast<CameraRegion::Type>(type)};
        entries.push_back({camera_types[type], camera_summaries[type],
                           fields_of([&](FieldVisitor& fields) { describe(fields, region); })});
    }
    return entries;
}

std::vector<FieldDescription> prop_fields() {
    Prop prop;
    return fields_of([&](FieldVisitor& fields) { describe(fields, prop); });
}

std::vector<FieldDescription> placing_fields() {
    return {
        {FieldType::text, "file",
         "The path of the prefab's file from this file's folder. Its name ends in `.prefab.json`", true},
        {FieldType::point, "at", "The position of the prefab's origin, in metres", true},
        {FieldType::flag, "flip", "Whether the prefab is mirrored left to right about its origin", false, "false"},
        {FieldType::text, "id",
         "A name by which the level refers to the objects inside. With `east`, the prefab's `door` is `east.door`"}};
}

}  // namespace fox
