#include "formats/level/level_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/io/spelling.hpp"
#include "formats/json/json_object_reader.hpp"
#include "formats/level/level_checks.hpp"
#include "formats/level/terrain_reader.hpp"

namespace fox {
namespace {

constexpr std::string_view default_theme = "meadow";

// Collects the contents of a level's file in read(), and then builds a Level from them.
class LevelReader {
public:
    explicit LevelReader(AssetContext& asset_context) : scenery_(asset_context, level_.scenery) {
        for (const EntityKind* kind : all_kinds()) {
            kind_names_.push_back(kind->name());
            if (kind->can_be_activated()) target_kind_names_.push_back(kind->name());
        }
    }

    void read(JsonObjectReader& fields) {
        if (!read_format(fields)) return fields.ignore_unknown_keys();
        fields.find("$schema");
        fields.find("theme");
        read_level_id(fields);
        fields.text("name", level_.name, "");
        fields.number("par", level_.par_s, par_range_s, "");
        read_timer(fields);
        scenery_.read_time_and_music(fields);
        if (const auto start = fields.require("start")) {
            const auto point = start->point();
            level_.start = point.value_or(Vec2{});
            if (point) locations_.start = start;
        }
        const auto terrain = fields.require("terrain");
        if (terrain) terrain_shapes_ = read_terrain(*terrain, level_.scenery);
        const std::vector<JsonValueReader> objects = fields.list("objects");
        level_.objects.reserve(std::min(objects.size(), most_objects));
        read_each(objects, "object", [&](JsonObjectReader& item) { read_object(item); });
        read_each(fields.list("props"), "prop", [&](JsonObjectReader& item) { scenery_.read_prop(item); });
        read_each(fields.list("cameras"), "camera region", [&](JsonObjectReader& item) { scenery_.read_camera(item); });
        for (const auto& [source, name] : links_) link(source, name);
        for (const auto& [id, role, name] : references_) refer(id, role, name);
        can_be_merged_ =
            check_terrain_complexity(terrain.value_or(fields.object()), terrain_shapes_, scenery_.prop_shapes());
    }

    // After a mistake in the file, the design of the rest is still checked, so that one pass reports every problem.
    Level build(const Tuning& tuning, bool is_complete) {
        if (terrain_shapes_.empty() || !can_be_merged_) return {};
        locations_.is_complete = is_complete;
        if (!is_complete) leave_out_broken_objects();
        if (!check_part_count(level_, tuning, locations_)) return {};
        level_.build(terrain_shapes_, scenery_.prop_shapes(), tuning);
        check_design(level_, tuning, locations_);
        if (is_complete && check_parts(level_, locations_)) level_.add_spawned_objects();
        return std::move(level_);
    }

    Level build_preview(const Tuning& tuning) {
        leave_out_broken_objects();
        if (!can_be_merged_) terrain_shapes_ = {.platforms = std::move(terrain_shapes_.platforms)};
        // A level must have some ground, so add a tiny platform in a far corner of the world.
        if (terrain_shapes_.empty())
            terrain_shapes_.platforms.push_back(
                {{-world_limit_m, -world_limit_m}, {1 - world_limit_m, -world_limit_m}});
        level_.build(terrain_shapes_, can_be_merged_ ? scenery_.prop_shapes() : TerrainShapes{}, tuning);
        return std::move(level_);
    }

private:
    static bool read_format(JsonObjectReader& fields) {
        const auto format = fields.require("format");
        if (!format || !format->expect_type(JsonValue::Type::number, "a number")) return true;
        const double number = format->value().number();
        if (number > level_format) {
            format->error(
                fmt::format("this level is in format {}, and this Tumblefox reads up to format {}; get a newer one",
                            number, level_format));
            return false;
        }
        if (number != level_format)
            format->error(fmt::format(R"(there is no format {}; write "format": {})", number, level_format));
        return true;
    }

    // A wrong value is only a warning, because levels that had this key before it meant anything must still open.
    void read_timer(JsonObjectReader& fields) {
        const auto timer = fields.find("timer");
        if (!timer) return;
        if (timer->value().type() != JsonValue::Type::boolean)
            return timer->warning(R"(the level's "timer" is ignored; write true to show the timer)");
        level_.scenery.shows_timer = timer->flag().value_or(false);
    }

    static void read_each(const std::vector<JsonValueReader>& items, std::string_view noun,
                          const std::function<void(JsonObjectReader&)>& read_one) {
        if (items.size() > most_objects) {
            return items[most_objects].error(
                fmt::format("a level holds at most {} {}s, and this one has {}", most_objects, noun, items.size()));
        }
        const std::string what = fmt::format("this {}", noun);
        for (const JsonValueReader& item : items) JsonObjectReader::read(item, what, read_one);
    }

    void leave_out_broken_objects() {
        std::vector<LevelObject> objects = std::exchange(level_.objects, {});
        const std::vector<JsonValueReader> locations = std::exchange(locations_.objects, {});
        for (const EntityId id : valid_objects_) {
            LevelObject& object = level_.objects.emplace_back(std::move(objects[id]));
            object.targets.clear();
            object.carrier = object.partner = no_entity;
            locations_.objects.push_back(locations[id]);
        }
    }

    std::optional<size_t> read_kind(const JsonValueReader& type) const {
        const std::string word = type.value().type() == JsonValue::Type::string ? type.value().string() : "";
        if (const auto index = find_name(word, kind_names_)) return index;
        const bool is_terrain = std::ranges::count(terrain_types, word, &TerrainEntryType::name) > 0;
        if (!is_terrain && !scenery_.has_prop(word)) return type.one_of(kind_names_, "kind");
        type.error(
            fmt::format("{} is no object; move this to \"{}\"", in_quotes(word), is_terrain ? "terrain" : "props"));
        return std::nullopt;
    }

    void read_object(JsonObjectReader& fields) {
        const auto id = static_cast<EntityId>(level_.objects.size());
        LevelObject& object = level_.objects.emplace_back();
        const Diagnostics& diagnostics = locations_.objects.emplace_back(fields.object()).diagnostics();
        const auto type = fields.require("type");
        if (const auto name = fields.find("id")) read_id(*name, id);
        const auto index = type ? read_kind(*type) : std::nullopt;
        if (!index) return fields.ignore_unknown_keys();

        const size_t errors_before = diagnostics.errors();
        object.kind = all_kinds()[*index];
        fields.set_description(fmt::format("this {}", object.kind->name()));
        fields.required().point("at", object.at, "");
        object.kind->describe(fields, object.config);
        for (const JsonValueReader& name : fields.link_names()) links_.emplace_back(id, name);
        for (const auto& [role, name] : fields.object_names()) references_.emplace_back(id, role, name);
        if (fields.needs_value()) object.needs = read_needs(*fields.needs_value());
        if (diagnostics.errors() == errors_before) valid_objects_.push_back(id);
    }

    void read_id(const JsonValueReader& value, EntityId id) {
        const auto name = value.text();
        if (!name) return;
        if (name->empty()) return value.error("an id cannot be empty; give it a name or leave it out");
        const auto [first, is_new] = ids_.emplace(*name, id);
        if (is_new) {
            level_.objects[id].name = *name;
            return;
        }
        const int line =
            value.diagnostics().is_full(Severity::error) ? 0 : locations_.objects[first->second].value().line();
        value.error(fmt::format("duplicate id {}: the object on line {} already has it", in_quotes(*name), line));
    }

    static int read_needs(const JsonValueReader& value) {
        if (value.value().type() == JsonValue::Type::string) {
            constexpr std::array<std::string_view, 2> words{"any", "all"};
            return value.one_of(words, "choice") == 1 ? LevelObject::needs_all : 1;
        }
        const double count = value.value().type() == JsonValue::Type::number ? value.value().number() : 0;
        if (count >= 1 && count <= most_objects && count == std::floor(count)) return static_cast<int>(count);
        value.error(R"("needs" must be "any", "all" or a whole number of 1 or more)");
        return 1;
    }

    std::optional<EntityId> find_object(const JsonValueReader& value) const {
        const std::string& name = value.value().string();
        if (const auto found = ids_.find(name); found != ids_.end()) return found->second;
        const std::string hint =
            value.diagnostics().is_full(Severity::error) ? "" : spelling_suggestion(name, names_in(ids_));
        value.error(fmt::format("no object has the id {}{}", in_quotes(name), hint));
        return std::nullopt;
    }

    void refer(EntityId id, ObjectRole role, const JsonValueReader& value) {
        LevelObject& object = level_.objects[id];
        (role == ObjectRole::carrier ? object.carrier : object.partner) = find_object(value).value_or(no_entity);
    }

    void link(EntityId source, const JsonValueReader& value) {
        const auto target = find_object(value);
        if (!target) return;
        const std::string& name = value.value().string();
        const EntityKind* kind = level_.objects[*target].kind;
        if (kind != nullptr && !kind->can_be_activated()) {
            return value.error(fmt::format("{} is a {}, which nothing can activate; these can be activated: {}",
                                           in_quotes(name), kind->name(), fmt::join(target_kind_names_, ", ")));
        }
        level_.objects[source].targets.push_back(*target);
    }

    Level level_;
    SceneryReader scenery_;
    TerrainShapes terrain_shapes_;
    bool can_be_merged_ = true;
    LevelSourceLocations locations_;
    std::vector<EntityId> valid_objects_;
    std::vector<std::string_view> kind_names_;
    std::vector<std::string_view> target_kind_names_;

    NameMap<EntityId> ids_;
    std::vector<std::pair<EntityId, JsonValueReader>> links_;
    std::vector<std::tuple<EntityId, ObjectRole, JsonValueReader>> references_;
};

}  // namespace

// An id becomes part of a file's name, so it may have only characters that every file system tells apart. A bad id is
// only a warning, because levels that had this key before it meant anything must still open.
std::string read_level_id(JsonObjectReader& level) {
    constexpr size_t longest_id = 64;
    const auto value = level.find("id");
    if (!value) return "";
    std::string id = value->value().type() == JsonValue::Type::string ? value->value().string() : "";
    const bool is_portable = id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string::npos;
    if (is_portable && !id.empty() && id.size() <= longest_id) return id;
    value->warning(fmt::format(
        R"(the level's "id" is ignored; write 1 to {} of the letters a to z, digits, - and _, as in "autumn-walk")",
        longest_id));
    return "";
}

std::optional<std::string> read_theme_name(const JsonDocument& document, std::span<const std::string_view> themes,
                                           Diagnostics& diagnostics) {
    if (document.root().type() != JsonValue::Type::object) return std::string(default_theme);
    for (const auto& [key, value] : document.root().members()) {
        if (key.string() != "theme") continue;
        const auto index = JsonValueReader(value, "theme", diagnostics).one_of(themes, "theme");
        return index ? std::optional(std::string(themes[*index])) : std::nullopt;
    }
    return std::string(default_theme);
}

Level read_level_preview(const JsonDocument& document, const Tuning& tuning, AssetContext& asset_context) {
    Diagnostics ignored;
    LevelReader reader(asset_context);
    JsonObjectReader::read({document.root(), "level", ignored}, "the level",
                           [&](JsonObjectReader& fields) { reader.read(fields); });
    return reader.build_preview(tuning);
}

std::optional<Level> read_level(const JsonDocument& document, const Tuning& tuning, AssetContext& asset_context,
                                Diagnostics& diagnostics) {
    const size_t errors_before = diagnostics.errors();
    LevelReader reader(asset_context);
    JsonObjectReader::read({document.root(), "level", diagnostics}, "the level",
                           [&](JsonObjectReader& fields) { reader.read(fields); });
    if (diagnostics.is_full(Severity::error)) return std::nullopt;
    Level level = reader.build(tuning, diagnostics.errors() == 0);
    return diagnostics.errors() > errors_before ? std::nullopt : std::optional(std::move(level));
}

}  // namespace fox
