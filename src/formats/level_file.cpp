#include "formats/level_file.hpp"

#include <fmt/format.h>

#include "formats/level_checks.hpp"
#include "formats/object_reader.hpp"
#include "formats/spelling.hpp"
#include "formats/terrain_reader.hpp"

namespace fox {
namespace {

constexpr std::string_view default_theme = "meadow";

class LevelReader {
public:
    explicit LevelReader(const Theme* theme) : theme_(theme) {
        for (const Kind* kind : all_kinds()) {
            kind_names_.push_back(kind->name());
            if (kind->can_be_worked()) workable_names_.push_back(kind->name());
        }
        if (theme != nullptr) prop_names_ = names_in(theme->props);
    }

    void read(ObjectReader& fields) {
        if (!read_format(fields)) return fields.give_up();
        fields.find("$schema");
        fields.find("theme");
        fields.text("name", level.name, "");
        places.start = fields.need("start");
        if (places.start) level.start = places.start->point().value_or(Vec2{});
        if (const auto terrain = fields.need("terrain")) plan = read_terrain(*terrain, level.scenery);
        read_each(fields.list("objects"), "object", &LevelReader::read_object);
        read_each(fields.list("props"), "prop", &LevelReader::read_prop);
        for (const auto& [source, name] : links_) link(source, name);
    }

    Level level;
    TerrainPlan plan;
    LevelPlaces places;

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

    void read_each(const std::vector<ValueReader>& items, std::string_view noun,
                   void (LevelReader::*read_one)(const ValueReader&, ObjectReader&)) {
        if (items.size() > most_objects) {
            return items[most_objects].error(
                fmt::format("a level holds at most {} {}s, and this one has {}", most_objects, noun, items.size()));
        }
        for (const ValueReader& item : items) {
            ObjectReader::read(item, fmt::format("this {}", noun),
                               [&](ObjectReader& fields) { (this->*read_one)(item, fields); });
        }
    }

    void read_object(const ValueReader& item, ObjectReader& fields) {
        const auto id = static_cast<ThingId>(level.objects.size());
        Placement& placement = level.objects.emplace_back();
        places.objects.push_back(item);
        const auto type = fields.need("type");
        if (const auto name = fields.find("id")) read_id(*name, id);
        const auto index = type ? type->one_of(kind_names_, "kind") : std::nullopt;
        if (!index) return fields.give_up();

        placement.kind = all_kinds()[*index];
        fields.rename(fmt::format("this {}", placement.kind->name()));
        fields.required().point("at", placement.at, "");
        placement.kind->describe(fields, placement.props);
        for (const ValueReader& name : fields.link_names()) links_.emplace_back(id, name);
    }

    void read_id(const ValueReader& value, ThingId id) {
        const auto name = value.text();
        if (!name) return;
        if (name->empty()) return value.error("an id cannot be empty; give it a name or leave it out");
        const auto [first, is_new] = ids_.emplace(*name, id);
        if (is_new) {
            level.objects[id].name = *name;
            return;
        }
        const int line = value.diagnostics().full(Severity::error) ? 0 : places.objects[first->second].value().line();
        value.error(fmt::format("duplicate id {}: the object on line {} already has it", in_quotes(*name), line));
    }

    void link(ThingId source, const ValueReader& value) {
        const std::string& name = value.value().string();
        const auto found = ids_.find(name);
        if (found == ids_.end()) {
            const std::string hint = value.diagnostics().full(Severity::error) ? "" : suggestion(name, names_in(ids_));
            return value.error(fmt::format("no object has the id {}{}", in_quotes(name), hint));
        }
        const Kind* kind = level.objects[found->second].kind;
        if (kind != nullptr && !kind->can_be_worked()) {
            return value.error(fmt::format("{} is a {}, which nothing can work; name a {}", in_quotes(name),
                                           kind->name(), fmt::join(workable_names_, " or a ")));
        }
        level.objects[source].targets.push_back(found->second);
    }

    void read_prop(const ValueReader&, ObjectReader& fields) {
        Scenery::Prop& prop = level.scenery.props.emplace_back();
        if (const auto type = fields.need("type"); type && theme_ != nullptr) {
            if (const auto index = type->one_of(prop_names_, "prop")) prop.name = prop_names_[*index];
        }
        describe(fields, prop);
    }

    const Theme* theme_;
    std::vector<std::string_view> kind_names_;
    std::vector<std::string_view> workable_names_;
    std::vector<std::string_view> prop_names_;
    ByName<ThingId> ids_;
    std::vector<std::pair<ThingId, ValueReader>> links_;
};

}  // namespace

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

std::optional<Level> read_level(const Document& document, const Tuning& tuning, const Theme* theme,
                                Diagnostics& diagnostics) {
    const size_t errors_before = diagnostics.errors();
    LevelReader reader(theme);
    ObjectReader::read({document.root(), "level", diagnostics}, "the level",
                       [&](ObjectReader& fields) { reader.read(fields); });
    if (diagnostics.errors() > errors_before) return std::nullopt;
    reader.level.build(reader.plan, tuning);
    check_design(reader.level, tuning, reader.places);
    if (diagnostics.errors() > errors_before) return std::nullopt;
    return std::move(reader.level);
}

}  // namespace fox
