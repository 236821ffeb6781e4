#include "formats/player_files.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "formats/save_migration.hpp"

namespace fox {
namespace {

using Json = nlohmann::ordered_json;

class FieldWriter final : public Fields {
public:
    explicit FieldWriter(Json& json) : json_(json) {}

    void number(Key key, double& value, Range, Help) override { at(key) = value; }
    void flag(Key key, bool& value, Help) override { at(key) = value; }
    void text(Key key, std::string& value, Help) override { at(key) = value; }
    void point(Key key, Vec2& value, Help) override { at(key) = {value.x, value.y}; }
    void points(Key key, Polyline& value, size_t, Help) override {
        for (const Vec2 point : value) at(key).push_back({point.x, point.y});
    }
    void links(Key, Help) override {}
    void group(Key key, const std::function<void(Fields&)>& describe, Help) override {
        FieldWriter inner(at(key));
        describe(inner);
    }

private:
    void one_of(Key key, size_t& index, std::span<const std::string_view> names, Help) override {
        at(key) = names[index];
    }
    Json& at(Key key) { return json_[std::string(key)]; }

    Json& json_;
};

// A file's name need not be UTF-8.
std::string written(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

constexpr Range count_range{0, 1e9};

int count_in(ObjectReader& fields, Fields::Key key) {
    double count = 0;
    fields.number(key, count, count_range, "");
    return static_cast<int>(count);
}

std::optional<ObjectRef> ref_in(const ValueReader& value) {
    if (value.value().type() != Value::Type::object) {
        const auto id = value.text();
        return id && !id->empty() ? std::optional(ObjectRef{*id}) : std::nullopt;
    }
    std::optional<ObjectRef> ref;
    ObjectReader::read(value, "this object", [&](ObjectReader& fields) {
        const auto type = fields.need("type");
        const auto at = fields.need("at");
        const auto kind = type ? type->text() : std::nullopt;
        const auto place = at ? at->point() : std::nullopt;
        if (kind && place) ref = ObjectRef::at(*kind, *place);
    });
    return ref;
}

ObjectRefs refs_in(ObjectReader& fields, Fields::Key key) {
    ObjectRefs refs;
    for (const ValueReader& item : fields.list(key)) {
        if (const auto ref = ref_in(item)) refs.insert(*ref);
    }
    return refs;
}

// A bad value must not become a record that cannot be beaten, so bad ticks give no time and a bad flag means assisted.
std::optional<RunTime> time_in(ObjectReader& fields) {
    const auto ticks = fields.need("ticks");
    const auto count = ticks ? ticks->number({1, count_range.max}) : std::nullopt;
    const auto assisted = fields.find("assisted");
    const bool is_assisted = assisted && assisted->flag().value_or(true);
    return count ? std::optional(RunTime{static_cast<int>(*count), is_assisted}) : std::nullopt;
}

std::optional<Bookmark> bookmark_in(ObjectReader& fields) {
    Bookmark bookmark{.collected = refs_in(fields, "collected"),
                      .latched = refs_in(fields, "latched"),
                      .deaths = count_in(fields, "deaths"),
                      .time = time_in(fields).value_or(RunTime{0, true})};
    fields.text("fingerprint", bookmark.fingerprint, "");
    const auto value = fields.need("checkpoint");
    const auto checkpoint = value ? ref_in(*value) : std::nullopt;
    if (!checkpoint) return std::nullopt;
    bookmark.checkpoint = *checkpoint;
    return bookmark;
}

void read_best(const ValueReader& value, std::string fingerprint, LevelRecord& record) {
    record.is_won = true;
    ObjectReader::read(value, "this time", [&](ObjectReader& fields) {
        fields.text("fingerprint", fingerprint, "");
        const auto time = time_in(fields);
        if (!time) return;
        RunTime& standing = record.best.try_emplace(fingerprint, *time).first->second;
        if (time->beats(standing)) standing = *time;
    });
}

LevelRecord record_in(ObjectReader& fields, int version) {
    LevelRecord record{
        .leaves = refs_in(fields, "leaves"), .gems = count_in(fields, "gems"), .deaths = count_in(fields, "deaths")};
    fields.flag("skipped", record.is_skipped, "");
    if (const auto bookmark = fields.find("bookmark"))
        ObjectReader::read(*bookmark, "this bookmark",
                           [&](ObjectReader& inner) { record.bookmark = bookmark_in(inner); });
    if (version == 1) {
        std::string fingerprint;
        fields.text("fingerprint", fingerprint, "");
        if (const auto best = fields.find("best")) read_best(*best, fingerprint, record);
        return record;
    }
    fields.flag("open", record.is_open, "");
    fields.flag("won", record.is_won, "");
    fields.text("file", record.file, "");
    fields.text("id", record.id, "");
    for (const ValueReader& best : fields.list("best")) read_best(best, "", record);
    return record;
}

// For a save whose "version" is the bad value. Only version 2 has "won" in a level.
int version_by_shape(const ValueReader& levels) {
    for (const auto& [key, record] : levels.value().members()) {
        if (record.type() != Value::Type::object) continue;
        for (const auto& [field, value] : record.members()) {
            if (field.string() == "won") return 2;
        }
    }
    return 1;
}

Json json_of(const ObjectRef& ref) {
    if (!ref.id.empty()) return ref.id;
    return {{"type", ref.kind}, {"at", Json::array({ref.place().x, ref.place().y})}};
}

Json json_of(const ObjectRefs& refs) {
    Json json = Json::array();
    for (const ObjectRef& ref : refs) json.push_back(json_of(ref));
    return json;
}

Json json_of(const RunTime& time, const std::string& fingerprint) {
    return {{"ticks", time.ticks}, {"assisted", time.is_assisted}, {"fingerprint", fingerprint}};
}

Json json_of(const LevelRecord& record) {
    Json json{{"open", record.is_open},           {"won", record.is_won}, {"skipped", record.is_skipped},
              {"leaves", json_of(record.leaves)}, {"gems", record.gems},  {"deaths", record.deaths}};
    if (!record.file.empty()) json["file"] = record.file;
    if (!record.id.empty()) json["id"] = record.id;
    for (const auto& [fingerprint, time] : record.best) json["best"].push_back(json_of(time, fingerprint));
    if (const auto& bookmark = record.bookmark) {
        json["bookmark"] = {{"checkpoint", json_of(bookmark->checkpoint)},
                            {"collected", json_of(bookmark->collected)},
                            {"latched", json_of(bookmark->latched)},
                            {"deaths", bookmark->deaths}};
        json["bookmark"].update(json_of(bookmark->time, bookmark->fingerprint));
    }
    return json;
}

}  // namespace

bool read(ObjectReader& fields, std::optional<int> version, Save& save) {
    fields.text("last_level", save.last_level, "");
    const auto levels = fields.need("levels");
    if (!levels || !levels->is(Value::Type::object, "an object in { }")) return false;
    if (!version) version = version_by_shape(*levels);
    for (const ValueReader& entry : levels->table())
        ObjectReader::read(entry, "this level",
                           [&](ObjectReader& inner) { save.levels.emplace(entry.name(), record_in(inner, *version)); });
    if (version == 1) save = migrated_from_version_1(save);
    return true;
}

bool read(ObjectReader& fields, std::optional<int> /*version*/, Settings& settings) {
    describe(fields, settings);
    return true;
}

std::string text_of(const Save& save) {
    Json levels = Json::object();
    for (const auto& [level, record] : save.levels) levels[level] = json_of(record);
    return written({{"version", file_version_of(save)}, {"last_level", save.last_level}, {"levels", levels}});
}

std::string text_of(Settings settings) {
    Json json{{"version", file_version_of(settings)}};
    FieldWriter writer(json);
    describe(writer, settings);
    return written(json);
}

std::string name_as_text(const std::string& file_name) {
    const bool is_kept_by_json = Json::parse(written(file_name)).get<std::string>() == file_name;
    if (is_kept_by_json) return file_name;
    // Saves have always spelt such a name as Windows-1252. Outside this range, its bytes are Unicode's numbers.
    constexpr std::u16string_view from_0x80 = u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";
    std::string escaped;
    for (const unsigned char byte : file_name) {
        const bool is_in_table = byte >= 0x80 && byte < 0xa0;
        escaped += fmt::format("\\u{:04x}", is_in_table ? unsigned{from_0x80[byte - 0x80]} : unsigned{byte});
    }
    return Json::parse('"' + escaped + '"').get<std::string>();
}

}  // namespace fox
