#include "formats/level/level_file.hpp"

#include <fmt/format.h>

#include "formats/io/spelling.hpp"
#include "formats/json/json_object_reader.hpp"
#include "formats/level/level_checks.hpp"
#include "formats/level/object_links.hpp"
#include "formats/level/terrain_reader.hpp"

namespace fox {
namespace {

constexpr std::string_view default_theme = "meadow";

// Collects the contents of a level's file in read(), and then builds a Level from them.
class LevelReader {
public:
    explicit LevelReader(AssetContext& asset_context)
        : entries_(asset_context), scenery_(asset_context, level_.scenery), linker_(level_.objects) {
        for (const EntityKind* kind : all_kinds()) kind_names_.push_back(kind->name());
    }

    void read(JsonObjectReader& fields) {
        if (is_prefab_file(fields.object().value().source().file()) && !fields.find("start")) {
            fields.object().error(R"(this is a prefab, not a level; place it in a level's "prefabs" list)");
            return fields.ignore_unknown_keys();
        }
        if (!read_format(fields, "level")) return fields.ignore_unknown_keys();
        fields.find("$schema");
        fields.find("theme");
        read_level_id(fields);
        fields.text("name", level_.name, "");
        fields.number("par", level_.par_s, par_range_s, "");
        level_.medals = read_medals(fields);
        level_.needs_two_players = read_needs_two_players(fields);
        read_timer(fields);
        scenery_.read_time_and_music(fields);
        if (const auto start = fields.require("start")) {
            const auto point = start->point();
            level_.start = point.value_or(Vec2{});
            if (point) locations_.start = start;
        }
        const auto terrain = fields.require("terrain");
        const size_t errors_before = fields.object().diagnostics().errors();
        entries_.read_level(fields);
        // The ground may be in a list or a prefab that could not be read.
        const bool has_every_entry = fields.object().diagnostics().errors() == errors_before;
        read_entries(has_every_entry ? terrain : std::nullopt);
        can_be_merged_ =
            check_terrain_complexity(terrain.value_or(fields.object()), terrain_shapes_, scenery_.prop_shapes());
    }

    size_t read_lone_prefab(const JsonValueReader& root) {
        entries_.read_lone_prefab(root);
        read_entries(std::nullopt);
        return level_.objects.size();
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
    void read_entries(const std::optional<JsonValueReader>& needs_ground) {
        if (!entries_.is_within_limits()) return;
        terrain_shapes_ = read_terrain(entries_.terrain, needs_ground, level_.scenery);
        level_.objects.reserve(std::min(entries_.objects.size(), most_objects));
        read_each(entries_.objects, "object", std::bind_front(&LevelReader::read_object, this));
        read_each(entries_.props, "prop", std::bind_front(&SceneryReader::read_prop, &scenery_));
        read_each(entries_.cameras, "camera region", std::bind_front(&SceneryReader::read_camera, &scenery_));
        linker_.link_all(entries_.placings());
    }

    // A wrong value is only a warning, because levels that had this key before it meant anything must still open.
    void read_timer(JsonObjectReader& fields) {
        const auto timer = fields.find("timer");
        if (!timer) return;
        if (timer->value().type() != JsonValue::Type::boolean)
            return timer->warning(R"(the level's "timer" is ignored; write true to show the timer)");
        level_.scenery.shows_timer = timer->flag().value_or(false);
    }

    static void read_each(const std::vector<PlacedEntry>& items, std::string_view noun,
                          const std::function<void(JsonObjectReader&, const Placing&)>& read_one) {
        if (items.size() > most_objects) {
            return items[most_objects].json.error(
                fmt::format("a level holds at most {} {}s, and this one has {}", most_objects, noun, items.size()));
        }
        const std::string what = fmt::format("this {}", noun);
        for (const PlacedEntry& item : items)
            JsonObjectReader::read(item.json, what, [&](JsonObjectReader& fields) { read_one(fields, *item.placing); });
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

    void read_object(JsonObjectReader& fields, const Placing& placing) {
        const auto id = static_cast<EntityId>(level_.objects.size());
        LevelObject& object = level_.objects.emplace_back();
        const Diagnostics& diagnostics = locations_.objects.emplace_back(fields.object()).diagnostics();
        const auto type = fields.require("type");
        if (const auto name = fields.find("id")) linker_.read_id(*name, id, placing);
        const auto index = type ? read_kind(*type) : std::nullopt;
        if (!index) return fields.ignore_unknown_keys();

        const size_t errors_before = diagnostics.errors();
        object.kind = all_kinds()[*index];
        fields.set_description(fmt::format("this {}", object.kind->name()));
        fields.required().point("at", object.at, "");
        object.kind->describe(fields, object.config);
        placing.move(object, fields.object());
        linker_.add_links(fields, id, placing);
        if (fields.needs_value()) object.needs = read_needs(*fields.needs_value());
        if (diagnostics.errors() == errors_before) valid_objects_.push_back(id);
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

    Level level_;
    LevelEntries entries_;
    SceneryReader scenery_;
    ObjectLinker linker_;
    TerrainShapes terrain_shapes_;
    bool can_be_merged_ = true;
    LevelSourceLocations locations_;
    std::vector<EntityId> valid_objects_;
    std::vector<std::string_view> kind_names_;
};

}  // namespace

bool read_format(JsonObjectReader& fields, std::string_view noun) {
    const auto format = fields.require("format");
    if (!format || !format->expect_type(JsonValue::Type::number, "a number")) return true;
    const double number = format->value().number();
    if (number > level_format) {
        format->error(fmt::format("this {} is in format {}, and this Tumblefox reads up to format {}; get a newer one",
                                  noun, number, level_format));
        return false;
    }
    if (number != level_format)
        format->error(fmt::format(R"(there is no format {}; write "format": {})", number, level_format));
    return true;
}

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

MedalTimes read_medals(JsonObjectReader& level) {
    const auto value = level.find("medals");
    if (!value) return {};
    // This is only a warning, because levels that had this key before it meant anything must still open.
    if (value->value().type() != JsonValue::Type::object) {
        value->warning(R"(the level's "medals" is ignored; write {"gold": 40, "silver": 55, "bronze": 80})");
        return {};
    }
    std::vector<int> ticks;
    JsonObjectReader::read(*value, R"("medals")", [&](JsonObjectReader& fields) {
        Medal better = Medal::none;
        for (const Medal medal : medals_from_best) {
            const auto time = fields.require(name_of(medal));
            const auto seconds = time ? time->number(par_range_s) : std::nullopt;
            if (!seconds) continue;
            if (!ticks.empty() && ticks_in(*seconds) <= ticks.back()) {
                time->error(fmt::format("the time for {} must be longer than the {:g} s for {}, and it is {:g} s",
                                        name_of(medal), ticks.back() * tick_s, name_of(better), *seconds));
                continue;
            }
            ticks.push_back(ticks_in(*seconds));
            better = medal;
        }
    });
    return ticks.size() == medals_from_best.size() ? MedalTimes{ticks[0], ticks[1], ticks[2]} : MedalTimes{};
}

// A wrong value is only a warning, because levels that had this key before it meant anything must still open.
bool read_needs_two_players(JsonObjectReader& level) {
    const auto value = level.find("players");
    if (!value) return false;
    const double count = value->value().type() == JsonValue::Type::number ? value->value().number() : 0;
    if (count != 1 && count != 2)
        value->warning(R"(the level's "players" is ignored; write 2 if it needs two players)");
    return count == 2;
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

std::optional<size_t> check_prefab(const JsonDocument& document, Diagnostics& diagnostics) {
    const size_t errors_before = diagnostics.errors();
    AssetContext no_art{.level_folder = folder_of(document)};
    const size_t objects = LevelReader(no_art).read_lone_prefab({document.root(), "prefab", diagnostics});
    return diagnostics.errors() > errors_before ? std::nullopt : std::optional(objects);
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
    Level level = reader.build(tuning, diagnostics.errors() == errors_before);
    return diagnostics.errors() > errors_before ? std::nullopt : std::optional(std::move(level));
}

}  // namespace fox
