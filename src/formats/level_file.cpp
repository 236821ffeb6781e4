#include "formats/level_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/level_checks.hpp"
#include "formats/object_reader.hpp"
#include "formats/spelling.hpp"
#include "formats/terrain_reader.hpp"

namespace fox {
namespace {

constexpr std::string_view default_theme = "meadow";

class LevelReader {
public:
    explicit LevelReader(Wardrobe& wardrobe) : scenery_(wardrobe, level_.scenery) {
        for (const Kind* kind : all_kinds()) {
            kind_names_.push_back(kind->name());
            if (kind->can_be_worked()) workable_names_.push_back(kind->name());
        }
    }

    void read(ObjectReader& fields) {
        if (!read_format(fields)) return fields.give_up();
        fields.find("$schema");
        fields.find("theme");
        read_level_id(fields);
        fields.text("name", level_.name, "");
        fields.number("par", level_.par_s, par_range_s, "");
        scenery_.read_mood(fields);
        if (const auto start = fields.need("start")) {
            const auto point = start->point();
            level_.start = point.value_or(Vec2{});
            if (point) places_.start = start;
        }
        const auto terrain = fields.need("terrain");
        if (terrain) plan_ = read_terrain(*terrain, level_.scenery);
        const std::vector<ValueReader> objects = fields.list("objects");
        level_.objects.reserve(std::min(objects.size(), most_objects));
        read_each(objects, "object", [&](ObjectReader& item) { read_object(item); });
        read_each(fields.list("props"), "prop", [&](ObjectReader& item) { scenery_.read_prop(item); });
        read_each(fields.list("cameras"), "camera region", [&](ObjectReader& item) { scenery_.read_camera(item); });
        for (const auto& [source, name] : links_) link(source, name);
        can_be_merged_ = is_quick_to_merge(terrain.value_or(fields.object()), plan_, scenery_.prop_shapes());
    }

    // After a mistake in the file, the design of what could be read is still checked, so that one pass finds all.
    Level build(const Tuning& tuning, bool is_whole) {
        if (plan_.empty() || !can_be_merged_) return {};
        places_.is_whole = is_whole;
        if (!is_whole) leave_out_broken_objects();
        if (!check_part_count(level_, tuning, places_)) return {};
        level_.build(plan_, scenery_.prop_shapes(), tuning);
        check_design(level_, tuning, places_);
        return std::move(level_);
    }

    Level build_draft(const Tuning& tuning) {
        leave_out_broken_objects();
        if (!can_be_merged_) plan_.solids.clear();
        // A level needs some ground, so it gets a crumb where no one will look.
        if (plan_.empty())
            plan_.platforms.push_back({{-world_limit_m, -world_limit_m}, {1 - world_limit_m, -world_limit_m}});
        level_.build(plan_, can_be_merged_ ? scenery_.prop_shapes() : TerrainPlan{}, tuning);
        return std::move(level_);
    }

private:
    static bool read_format(ObjectReader& fields) {
        const auto format = fields.need("format");
        if (!format || !format->is(Value::Type::number, "a number")) return true;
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

    static void read_each(const std::vector<ValueReader>& items, std::string_view noun,
                          const std::function<void(ObjectReader&)>& read_one) {
        if (items.size() > most_objects) {
            return items[most_objects].error(
                fmt::format("a level holds at most {} {}s, and this one has {}", most_objects, noun, items.size()));
        }
        const std::string what = fmt::format("this {}", noun);
        for (const ValueReader& item : items) ObjectReader::read(item, what, read_one);
    }

    void leave_out_broken_objects() {
        std::vector<Placement> objects = std::exchange(level_.objects, {});
        const std::vector<ValueReader> places = std::exchange(places_.objects, {});
        for (const ThingId id : sound_objects_) {
            level_.objects.emplace_back(std::move(objects[id])).targets.clear();
            places_.objects.push_back(places[id]);
        }
    }

    std::optional<size_t> read_kind(const ValueReader& type) const {
        const std::string word = type.value().type() == Value::Type::string ? type.value().string() : "";
        if (const auto index = find_name(word, kind_names_)) return index;
        const bool is_terrain = std::ranges::count(piece_types, word, &PieceType::name) > 0;
        if (!is_terrain && !scenery_.has_prop(word)) return type.one_of(kind_names_, "kind");
        type.error(
            fmt::format("{} is no object; move this to \"{}\"", in_quotes(word), is_terrain ? "terrain" : "props"));
        return std::nullopt;
    }

    void read_object(ObjectReader& fields) {
        const auto id = static_cast<ThingId>(level_.objects.size());
        Placement& placement = level_.objects.emplace_back();
        const Diagnostics& diagnostics = places_.objects.emplace_back(fields.object()).diagnostics();
        const auto type = fields.need("type");
        if (const auto name = fields.find("id")) read_id(*name, id);
        const auto index = type ? read_kind(*type) : std::nullopt;
        if (!index) return fields.give_up();

        const size_t errors_before = diagnostics.errors();
        placement.kind = all_kinds()[*index];
        fields.rename(fmt::format("this {}", placement.kind->name()));
        fields.required().point("at", placement.at, "");
        placement.kind->describe(fields, placement.props);
        for (const ValueReader& name : fields.link_names()) links_.emplace_back(id, name);
        if (diagnostics.errors() == errors_before) sound_objects_.push_back(id);
    }

    void read_id(const ValueReader& value, ThingId id) {
        const auto name = value.text();
        if (!name) return;
        if (name->empty()) return value.error("an id cannot be empty; give it a name or leave it out");
        const auto [first, is_new] = ids_.emplace(*name, id);
        if (is_new) {
            level_.objects[id].name = *name;
            return;
        }
        const int line = value.diagnostics().full(Severity::error) ? 0 : places_.objects[first->second].value().line();
        value.error(fmt::format("duplicate id {}: the object on line {} already has it", in_quotes(*name), line));
    }

    void link(ThingId source, const ValueReader& value) {
        const std::string& name = value.value().string();
        const auto found = ids_.find(name);
        if (found == ids_.end()) {
            const std::string hint = value.diagnostics().full(Severity::error) ? "" : suggestion(name, names_in(ids_));
            return value.error(fmt::format("no object has the id {}{}", in_quotes(name), hint));
        }
        const Kind* kind = level_.objects[found->second].kind;
        if (kind != nullptr && !kind->can_be_worked()) {
            return value.error(fmt::format("{} is a {}, which nothing can work; these can be worked: {}",
                                           in_quotes(name), kind->name(), fmt::join(workable_names_, ", ")));
        }
        level_.objects[source].targets.push_back(found->second);
    }

    Level level_;
    SceneryReader scenery_;
    TerrainPlan plan_;
    bool can_be_merged_ = true;
    LevelPlaces places_;
    std::vector<ThingId> sound_objects_;
    std::vector<std::string_view> kind_names_;
    std::vector<std::string_view> workable_names_;

    ByName<ThingId> ids_;
    std::vector<std::pair<ThingId, ValueReader>> links_;
};

}  // namespace

// An id becomes part of a file's name, so it has only characters that every system keeps apart. A bad one is no error,
// because levels that had this key before it meant anything must still open.
std::string read_level_id(ObjectReader& level) {
    constexpr size_t longest_id = 64;
    const auto value = level.find("id");
    if (!value) return "";
    std::string id = value->value().type() == Value::Type::string ? value->value().string() : "";
    const bool is_plain = id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string::npos;
    if (is_plain && !id.empty() && id.size() <= longest_id) return id;
    value->warning(fmt::format(
        R"(the level's "id" is ignored; write 1 to {} of the letters a to z, digits, - and _, as in "autumn-walk")",
        longest_id));
    return "";
}

std::optional<std::string> read_theme_name(const Document& document, std::span<const std::string_view> themes,
                                           Diagnostics& diagnostics) {
    if (document.root().type() != Value::Type::object) return std::string(default_theme);
    for (const auto& [key, value] : document.root().members()) {
        if (key.string() != "theme") continue;
        const auto index = ValueReader(value, "theme", diagnostics).one_of(themes, "theme");
        return index ? std::optional(std::string(themes[*index])) : std::nullopt;
    }
    return std::string(default_theme);
}

Level read_draft(const Document& document, const Tuning& tuning, Wardrobe& wardrobe) {
    Diagnostics ignored;
    LevelReader reader(wardrobe);
    ObjectReader::read({document.root(), "level", ignored}, "the level",
                       [&](ObjectReader& fields) { reader.read(fields); });
    return reader.build_draft(tuning);
}

std::optional<Level> read_level(const Document& document, const Tuning& tuning, Wardrobe& wardrobe,
                                Diagnostics& diagnostics) {
    const size_t errors_before = diagnostics.errors();
    LevelReader reader(wardrobe);
    ObjectReader::read({document.root(), "level", diagnostics}, "the level",
                       [&](ObjectReader& fields) { reader.read(fields); });
    if (diagnostics.full(Severity::error)) return std::nullopt;
    Level level = reader.build(tuning, diagnostics.errors() == 0);
    return diagnostics.errors() > errors_before ? std::nullopt : std::optional(std::move(level));
}

}  // namespace fox
