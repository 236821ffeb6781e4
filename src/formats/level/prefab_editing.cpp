#include "formats/level/prefab_editing.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "formats/io/spelling.hpp"
#include "formats/json/json_formatter.hpp"
#include "formats/json/json_writer.hpp"
#include "formats/level/level_file.hpp"
#include "formats/level/level_schema.hpp"

namespace fox {
namespace {

namespace fs = std::filesystem;

std::string string_in(JsonValue object, std::string_view key) {
    for (const auto& [name, value] : object.members()) {
        if (name.string() == key && value.type() == JsonValue::Type::string) return value.string();
    }
    return "";
}

// Returns the fields of the entry's type, and its "at".
std::vector<FieldDescription> fields_of_entry(JsonValue entry, const std::vector<EntryTypeDescription>& types) {
    std::vector<FieldDescription> fields{{FieldDescription::Type::point, "at"}};
    const std::string type = lower_case(string_in(entry, "type"));
    if (const auto found = std::ranges::find(types, type, &EntryTypeDescription::type); found != types.end())
        fields.insert(fields.end(), found->fields.begin(), found->fields.end());
    return fields;
}

// Rewrites a level's entries for a prefab's file, and notes the ids that they have and the ids that they name.
class PrefabEntryWriter {
public:
    PrefabEntryWriter(Vec2 origin, fs::path folder) : origin_(origin), folder_(std::move(folder)) {}

    // Returns the list as a member of the prefab, with a comma before it. An empty list is left out.
    std::string write_list(std::string_view key, const std::vector<std::string>& entries,
                           const std::vector<EntryTypeDescription>& types) {
        std::vector<std::string> written;
        for (const std::string& entry : entries) {
            Diagnostics ignored;
            const auto document = JsonDocument::parse({"", entry}, ignored);
            if (!document) continue;
            text_.clear();
            copied_to_ = 0;
            if (document->root().type() == JsonValue::Type::object) rewrite(key, document->root(), types);
            written.push_back(text_ + entry.substr(copied_to_));
        }
        return written.empty() ? "" : fmt::format(",\n\"{}\": [\n{}\n]", key, fmt::join(written, "\n,"));
    }

    // Returns the ids that the entries name, but that none of them has.
    std::vector<std::string> outside_ids() const {
        std::vector<std::string> outside;
        for (const std::string& id : named_) {
            const size_t stop = id.find('.');
            const bool is_in_a_placing = stop != std::string::npos && placing_ids_.contains(id.substr(0, stop));
            if (!object_ids_.contains(id) && !is_in_a_placing) outside.push_back(id);
        }
        return outside;
    }

private:
    void rewrite(std::string_view list, JsonValue entry, const std::vector<EntryTypeDescription>& types) {
        using Type = FieldDescription::Type;
        const std::vector<FieldDescription> fields = fields_of_entry(entry, types);
        const std::string layer = lower_case(string_in(entry, "layer"));
        const bool is_on_a_parallax_layer =
            list == "props" && !layer.empty() && !Prop{.layer = layer}.is_in_the_world();
        if (list == "objects") object_ids_.insert(string_in(entry, "id"));
        if (list == "prefabs") placing_ids_.insert(string_in(entry, "id"));
        for (const auto& [name, value] : entry.members()) {
            const std::string& key = name.string();
            const auto field = std::ranges::find(fields, key, &FieldDescription::key);
            const Type type = field == fields.end() ? Type::text : field->type;
            // A camera region's "by" is a distance, not a position.
            if ((type == Type::point || type == Type::points) && key != "by")
                shift_points(value, {origin_.x, is_on_a_parallax_layer ? 0 : origin_.y});
            if (type == Type::links || type == Type::object_id) note_ids(value);
            if (list == "prefabs" && key == "links" && value.type() == JsonValue::Type::object) {
                for (const JsonValue::Member& link : value.members()) note_ids(link.value);
            }
            const bool is_a_path = (list == "prefabs" && key == "file") ||
                                   (list == "props" && key == "type" && names_a_png(string_in(entry, key)));
            if (is_a_path && value.type() == JsonValue::Type::string) rebase_path(value);
        }
    }

    // The value may be a point or a list of points.
    void shift_points(JsonValue value, Vec2 origin) {
        if (value.type() != JsonValue::Type::array) return;
        const std::vector<JsonValue> items = value.items();
        for (size_t index = 0; index < items.size(); ++index) {
            shift_points(items[index], origin);
            if (items[index].type() != JsonValue::Type::number) continue;
            const double shifted = items[index].number() - (index == 0 ? origin.x : origin.y);
            replace(items[index], fmt::format("{}", std::round(shifted * 1e6) / 1e6 + 0.0));
        }
    }

    void note_ids(JsonValue value) {
        for (const JsonValue id : value.type() == JsonValue::Type::array ? value.items() : std::vector{value}) {
            if (id.type() == JsonValue::Type::string) named_.insert(id.string());
        }
    }

    void rebase_path(JsonValue path) {
        const fs::path from_the_prefab = fs::path(path.string()).lexically_normal().lexically_relative(folder_);
        if (!from_the_prefab.empty()) replace(path, json_string(from_the_prefab.generic_string()));
    }

    // Values must be replaced in the order of the text.
    void replace(JsonValue value, std::string_view json) {
        text_.append(value.source().text(), copied_to_, value.span().begin - copied_to_).append(json);
        copied_to_ = value.span().end;
    }

    Vec2 origin_;
    fs::path folder_;
    std::string text_;
    size_t copied_to_ = 0;
    std::set<std::string> object_ids_;
    std::set<std::string> placing_ids_;
    std::set<std::string> named_;
};

}  // namespace

MadePrefab make_prefab(const ChosenEntries& entries, Vec2 origin, const fs::path& file, std::string_view placing_id) {
    origin = round_to_millimetres(origin);
    PrefabEntryWriter writer(origin, file.lexically_normal().parent_path());
    std::string lists = writer.write_list("terrain", entries.terrain, terrain_descriptions());
    lists += writer.write_list("objects", entries.objects, object_descriptions());
    lists += writer.write_list("props", entries.props, {});
    lists += writer.write_list("cameras", entries.cameras, camera_descriptions());
    lists += writer.write_list("prefabs", entries.prefabs, {});
    const std::vector<std::string> outputs = writer.outside_ids();
    const std::string text = fmt::format(R"({{"format": {}{}{}}})", level_format,
                                         outputs.empty() ? "" : R"(, "outputs": )" + json_of(outputs), lists);

    std::vector<std::string> links;
    for (const std::string& id : outputs) links.push_back(fmt::format("{0}: {0}", json_string(id)));
    const std::string placing =
        fmt::format(R"({{"file": {}{}, "at": {}{}}})", json_string(file.generic_string()),
                    placing_id.empty() ? "" : R"(, "id": )" + json_string(placing_id), json_of(origin),
                    links.empty() ? "" : fmt::format(R"(, "links": {{{}}})", fmt::join(links, ", ")));
    Diagnostics ignored;
    const auto document = JsonDocument::parse({"", text}, ignored);
    return {document ? format_json(*document) : text, placing};
}

PlacingContents read_placing_contents(std::string_view placing_json, const Tuning& tuning,
                                      AssetContext& asset_context) {
    Diagnostics ignored;
    const auto document = JsonDocument::parse(
        {"", fmt::format("{{\"format\": {}, \"prefabs\": [{}\n]}}", level_format, placing_json)}, ignored);
    if (!document) return {};
    AssetContext prefabs_only{.level_folder = asset_context.level_folder};
    const LevelEntries entries(*document, prefabs_only);
    Level level = read_level_preview(*document, tuning, asset_context);
    PlacingContents contents{.objects = std::move(level.objects), .files = prefabs_only.own_files().found()};
    if (entries.placings().size() > 1) {
        for (const auto& [name, ids] : entries.placings()[1].outputs) contents.outputs.push_back(name);
    }
    Bounds& bounds = contents.bounds;
    for (const PlacedEntry& entry : entries.terrain) {
        if (const auto piece = read_piece_leniently(entry))
            bounds = bounds.with(Bounds::of(piece->points)).with(Bounds::of(piece->curve_outline()));
    }
    for (const LevelObject& object : contents.objects) bounds = bounds.with(object.initial_bounds());
    for (const Prop& prop : level.scenery.props) {
        if (prop.is_in_the_world()) bounds = bounds.with(prop.at).with(prop.picture_bounds);
    }
    return contents;
}

std::vector<std::string> prefab_files_under(const fs::path& folder) {
    // A level may have been saved at the top of a huge tree, such as the home folder.
    constexpr int deepest_folder = 3;
    constexpr int most_visited = 20'000;
    std::vector<std::string> files;
    std::error_code problem;
    fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, problem);
    for (int visited = 0; !problem && entry != end(entry) && visited < most_visited; entry.increment(problem)) {
        ++visited;
        const bool is_hidden = entry->path().filename().string().starts_with('.');
        if (is_hidden || entry.depth() >= deepest_folder) entry.disable_recursion_pending();
        if (!is_hidden && is_prefab_file(entry->path()))
            files.push_back(entry->path().lexically_relative(folder).generic_string());
    }
    std::ranges::sort(files);
    return files;
}

}  // namespace fox
