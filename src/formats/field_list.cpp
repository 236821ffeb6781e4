#include "formats/field_list.hpp"

#include <fmt/format.h>

#include "formats/terrain_reader.hpp"

namespace fox {
namespace {

using Type = FieldInfo::Type;

class FieldLister final : public Fields {
public:
    std::vector<FieldInfo> list;

    void number(Key key, double& value, Range range, Help help) override {
        add(Type::number, key, help, fmt::format("{}", value)).range = range;
    }
    void flag(Key key, bool& value, Help help) override { add(Type::flag, key, help, value ? "true" : "false"); }
    void text(Key key, std::string&, Help help) override { add(Type::text, key, help); }
    void point(Key key, Vec2&, Help help) override { add(Type::point, key, help); }
    void points(Key key, Polyline&, size_t at_least, Help help) override {
        add(Type::points, key, help).at_least = at_least;
    }
    void links(Key key, Help help) override { add(Type::links, key, help); }
    void group(Key, const std::function<void(Fields&)>& describe, Help) override { describe(*this); }

private:
    void one_of(Key key, size_t& index, std::span<const std::string_view> names, Help help) override {
        add(Type::choice, key, help, fmt::format("\"{}\"", names[index])).choices = names;
    }

    FieldInfo& add(Type type, Key key, Help help, std::string default_json = "") {
        return list.emplace_back(FieldInfo{type, key, help, take_required(), std::move(default_json)});
    }
};

template <class Describe>
std::vector<FieldInfo> fields_of(Describe describe) {
    FieldLister lister;
    describe(lister);
    return std::move(lister.list);
}

}  // namespace

std::vector<EntryInfo> terrain_entries() {
    std::vector<EntryInfo> entries;
    for (const PieceType& type : piece_types) {
        Piece piece;
        entries.push_back({type.name, type.summary, fields_of([&](Fields& fields) { describe(fields, type, piece); })});
    }
    return entries;
}

std::vector<EntryInfo> object_entries() {
    std::vector<EntryInfo> entries;
    for (const Kind* kind : all_kinds()) {
        std::any props;
        entries.push_back(
            {kind->name(), kind->summary(), fields_of([&](Fields& fields) { kind->describe(fields, props); })});
    }
    return entries;
}

std::vector<EntryInfo> camera_entries() {
    std::vector<EntryInfo> entries;
    for (size_t type = 0; type < camera_types.size(); ++type) {
        CameraRegion region{static_cast<CameraRegion::Type>(type)};
        entries.push_back(
            {camera_types[type], camera_summaries[type], fields_of([&](Fields& fields) { describe(fields, region); })});
    }
    return entries;
}

std::vector<FieldInfo> prop_fields() {
    Prop prop;
    return fields_of([&](Fields& fields) { describe(fields, prop); });
}

}  // namespace fox
