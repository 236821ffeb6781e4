#include "formats/player/player_files.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/player/save_migration.hpp"

namespace fox {
namespace {

using Json = nlohmann::ordered_json;

// Writes each field that it visits into a JSON object.
class JsonFieldWriter final : public FieldVisitor {
public:
    explicit JsonFieldWriter(Json& json) : json_(json) {}

    void number(Key key, double& value, NumberRange, Help) override { at(key) = value; }
    void flag(Key key, bool& value, Help) override { at(key) = value; }
    void text(Key key, std::string& value, Help) override { at(key) = value; }
    void point(Key key, Vec2& value, Help) override { at(key) = {value.x, value.y}; }
    void points(Key key, Polyline& value, size_t, Help) override {
        for (const Vec2 point : value) at(key).push_back({point.x, point.y});
    }
    void links(Key, Help) override {}
    void group(Key key, const std::function<void(FieldVisitor&)>& describe, Help) override {
        JsonFieldWriter inner(at(key));
        describe(inner);
    }

private:
    void one_of(Key key, size_t& index, std::span<const std::string_view> names, Help) override {
        at(key) = names[index];
    }
    Json& at(Key key) { return json_[std::string(key)]; }

    Json& json_;
};

// Invalid UTF-8 is replaced rather than refused, because a file's name need not be UTF-8.
std::string dump_json(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

constexpr NumberRange count_range{0, 1e9};

int read_count(JsonObjectReader& fields, FieldVisitor::Key key) {
    double count = 0;
    fields.number(key, count, count_range, "");
    return static_cast<int>(count);
}

std::optional<ObjectRef> read_ref(const JsonValueReader& value) {
    if (value.value().type() != JsonValue::Type::object) {
        const auto id = value.text();
        return id && !id->empty() ? std::optional(ObjectRef{*id}) : std::nullopt;
    }
    std::optional<ObjectRef> ref;
    JsonObjectReader::read(value, "this object", [&](JsonObjectReader& fields) {
        const auto type = fields.require("type");
        const auto at = fields.require("at");
        const auto kind = type ? type->text() : std::nullopt;
        const auto position = at ? at->point() : std::nullopt;
        if (kind && position) ref = ObjectRef::at(*kind, *position);
    });
    return ref;
}

ObjectRefs read_refs(JsonObjectReader& fields, FieldVisitor::Key key) {
    ObjectRefs refs;
    for (const JsonValueReader& item : fields.list(key)) {
        if (const auto ref = read_ref(item)) refs.insert(*ref);
    }
    return refs;
}

// A bad value must not become a record that cannot be beaten. So bad ticks give no time, and a bad flag counts as
// set.
std::optional<CompletionTime> read_time(JsonObjectReader& fields) {
    const auto ticks = fields.require("ticks");
    const auto count = ticks ? ticks->number({1, count_range.max}) : std::nullopt;
    const auto assisted = fields.find("assisted");
    const bool is_assisted = assisted && assisted->flag().value_or(true);
    const auto for_two = fields.find("for_two");
    const bool is_for_two = for_two && for_two->flag().value_or(true);
    return count ? std::optional(CompletionTime{static_cast<int>(*count), is_assisted, is_for_two}) : std::nullopt;
}

std::optional<SavedCheckpoint> read_saved_checkpoint(JsonObjectReader& fields) {
    SavedCheckpoint saved{.collected = read_refs(fields, "collected"),
                          .latched = read_refs(fields, "latched"),
                          .deaths = read_count(fields, "deaths"),
                          .time = read_time(fields).value_or(CompletionTime{0, true})};
    fields.text("fingerprint", saved.fingerprint, "");
    const auto value = fields.require("checkpoint");
    const auto checkpoint = value ? read_ref(*value) : std::nullopt;
    if (!checkpoint) return std::nullopt;
    saved.checkpoint = *checkpoint;
    return saved;
}

void read_best(const JsonValueReader& value, std::string fingerprint, LevelAchievements& record) {
    record.is_won = true;
    JsonObjectReader::read(value, "this time", [&](JsonObjectReader& fields) {
        fields.text("fingerprint", fingerprint, "");
        if (const auto time = read_time(fields)) record.keep_if_best(*time, fingerprint);
    });
}

LevelAchievements read_record(JsonObjectReader& fields, int version) {
    LevelAchievements record{.leaves = read_refs(fields, "leaves"),
                             .gems = read_count(fields, "gems"),
                             .deaths = read_count(fields, "deaths")};
    fields.flag("skipped", record.is_skipped, "");
    if (const auto saved = fields.find("bookmark"))
        JsonObjectReader::read(*saved, "this bookmark", [&](JsonObjectReader& inner) {
            record.saved_checkpoint = read_saved_checkpoint(inner);
        });
    if (version == 1) {
        std::string fingerprint;
        fields.text("fingerprint", fingerprint, "");
        if (const auto best = fields.find("best")) read_best(*best, fingerprint, record);
        return record;
    }
    fields.flag("open", record.is_open, "");
    fields.flag("won", record.is_won, "");
    fields.flag("secret_exit", record.found_secret_exit, "");
    fields.choice("medal", record.medal, medal_names, "");
    record.cubs = read_refs(fields, "cubs");
    fields.text("file", record.file, "");
    fields.text("id", record.id, "");
    for (const JsonValueReader& best : fields.list("best")) read_best(best, "", record);
    return record;
}

// Guesses the version of a save whose "version" is unreadable. Only version 2 has "won" in a level.
int guess_version(const JsonValueReader& levels) {
    for (const auto& [key, record] : levels.value().members()) {
        if (record.type() != JsonValue::Type::object) continue;
        for (const auto& [field, value] : record.members()) {
            if (field.string() == "won") return 2;
        }
    }
    return 1;
}

bool has_controls_for_grab(JsonObjectReader& settings) {
    const auto controls = settings.find("controls");
    if (!controls || controls->value().type() != JsonValue::Type::object) return false;
    return std::ranges::any_of(controls->table(), [](const JsonValueReader& action) {
        return action.name() == "grab" && action.value().type() == JsonValue::Type::object;
    });
}

Json json_of(const ObjectRef& ref) {
    if (!ref.id.empty()) return ref.id;
    return {{"type", ref.kind}, {"at", Json::array({ref.position().x, ref.position().y})}};
}

Json json_of(const ObjectRefs& refs) {
    Json json = Json::array();
    for (const ObjectRef& ref : refs) json.push_back(json_of(ref));
    return json;
}

Json json_of(const CompletionTime& time, const std::string& fingerprint) {
    Json json{{"ticks", time.ticks}, {"assisted", time.is_assisted}, {"fingerprint", fingerprint}};
    if (time.is_for_two) json["for_two"] = true;
    return json;
}

Json json_of(const LevelAchievements& record) {
    Json json{{"open", record.is_open},           {"won", record.is_won}, {"skipped", record.is_skipped},
              {"leaves", json_of(record.leaves)}, {"gems", record.gems},  {"deaths", record.deaths}};
    if (record.found_secret_exit) json["secret_exit"] = true;
    if (record.medal != Medal::none) json["medal"] = name_of(record.medal);
    if (!record.cubs.empty()) json["cubs"] = json_of(record.cubs);
    if (!record.file.empty()) json["file"] = record.file;
    if (!record.id.empty()) json["id"] = record.id;
    for (const auto* times : {&record.best, &record.best_for_two}) {
        for (const auto& [fingerprint, time] : *times) json["best"].push_back(json_of(time, fingerprint));
    }
    if (const auto& saved = record.saved_checkpoint) {
        json["bookmark"] = {{"checkpoint", json_of(saved->checkpoint)},
                            {"collected", json_of(saved->collected)},
                            {"latched", json_of(saved->latched)},
                            {"deaths", saved->deaths}};
        json["bookmark"].update(json_of(saved->time, saved->fingerprint));
    }
    return json;
}

}  // namespace

bool read(JsonObjectReader& fields, std::optional<int> version, SaveData& save) {
    fields.text("last_level", save.last_level, "");
    save.leaves_at_ending = read_count(fields, "leaves_at_ending");
    for (const JsonValueReader& item : fields.list("bought")) {
        if (const auto id = item.text()) save.bought.insert(*id);
    }
    fields.text("scarf", save.outfit.scarf, "");
    fields.text("trail", save.outfit.trail, "");
    const auto levels = fields.require("levels");
    if (!levels || !levels->expect_type(JsonValue::Type::object, "an object in { }")) return false;
    if (!version) version = guess_version(*levels);
    for (const JsonValueReader& entry : levels->table())
        JsonObjectReader::read(entry, "this level", [&](JsonObjectReader& inner) {
            save.levels.emplace(entry.name(), read_record(inner, *version));
        });
    if (version == 1) save = migrated_from_version_1(save);
    return true;
}

bool read(JsonObjectReader& fields, std::optional<int> /*version*/, Settings& settings) {
    describe(fields, settings);
    if (!has_controls_for_grab(fields)) settings.bindings.give_grab_free_controls();
    return true;
}

std::string to_json_text(const SaveData& save) {
    Json levels = Json::object();
    for (const auto& [level, record] : save.levels) levels[level] = json_of(record);
    return dump_json({{"version", file_version_of(save)},
                      {"last_level", save.last_level},
                      {"leaves_at_ending", save.leaves_at_ending},
                      {"bought", save.bought},
                      {"scarf", save.outfit.scarf},
                      {"trail", save.outfit.trail},
                      {"levels", levels}});
}

std::string to_json_text(Settings settings) {
    Json json{{"version", file_version_of(settings)}};
    JsonFieldWriter writer(json);
    describe(writer, settings);
    return dump_json(json);
}

std::string file_name_to_utf8(const std::string& file_name) {
    const bool survives_json = Json::parse(dump_json(file_name)).get<std::string>() == file_name;
    if (survives_json) return file_name;
    // Saves have always decoded such a name as Windows-1252. Outside 0x80 to 0x9f, its bytes equal Unicode code points.
    constexpr std::u16string_view from_0x80 = u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";
    std::string escaped;
    for (const unsigned char byte : file_name) {
        const bool is_in_table = byte >= 0x80 && byte < 0xa0;
        escaped += fmt::format("\\u{:04x}", is_in_table ? unsigned{from_0x80[byte - 0x80]} : unsigned{byte});
    }
    return Json::parse('"' + escaped + '"').get<std::string>();
}

}  // namespace fox
