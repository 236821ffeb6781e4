#include "formats/player_files.hpp"

#include <nlohmann/json.hpp>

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

int count_in(ObjectReader& fields, Fields::Key key) {
    double count = 0;
    fields.number(key, count, {0, 1e9}, "");
    return static_cast<int>(count);
}

ObjectNames names_in(ObjectReader& fields, Fields::Key key) {
    ObjectNames names;
    for (const ValueReader& name : fields.list(key)) names.insert(name.text().value_or(""));
    return names;
}

RunTime time_in(ObjectReader& fields) {
    RunTime time{count_in(fields, "ticks")};
    fields.flag("assisted", time.is_assisted, "");
    return time;
}

Bookmark bookmark_in(ObjectReader& fields) {
    Bookmark bookmark{"", names_in(fields, "collected"), names_in(fields, "latched"), count_in(fields, "deaths"),
                      time_in(fields)};
    fields.required().text("checkpoint", bookmark.checkpoint, "");
    return bookmark;
}

LevelRecord record_in(ObjectReader& fields) {
    LevelRecord record{
        .leaves = names_in(fields, "leaves"), .gems = count_in(fields, "gems"), .deaths = count_in(fields, "deaths")};
    fields.text("fingerprint", record.fingerprint, "");
    fields.flag("skipped", record.is_skipped, "");
    if (const auto best = fields.find("best"))
        ObjectReader::read(*best, "this time", [&](ObjectReader& inner) { record.best = time_in(inner); });
    if (const auto bookmark = fields.find("bookmark"))
        ObjectReader::read(*bookmark, "this bookmark",
                           [&](ObjectReader& inner) { record.bookmark = bookmark_in(inner); });
    return record;
}

Json json_of(const RunTime& time) {
    return {{"ticks", time.ticks}, {"assisted", time.is_assisted}};
}

Json json_of(const LevelRecord& record) {
    Json json{
        {"skipped", record.is_skipped}, {"leaves", record.leaves}, {"gems", record.gems}, {"deaths", record.deaths}};
    if (record.best) json["best"] = json_of(*record.best);
    if (record.best) json["fingerprint"] = record.fingerprint;
    if (const auto& bookmark = record.bookmark) {
        json["bookmark"] = {{"checkpoint", bookmark->checkpoint},
                            {"collected", bookmark->collected},
                            {"latched", bookmark->latched},
                            {"deaths", bookmark->deaths}};
        json["bookmark"].update(json_of(bookmark->time));
    }
    return json;
}

}  // namespace

void read(ObjectReader& fields, Save& save) {
    fields.text("last_level", save.last_level, "");
    const auto levels = fields.need("levels");
    for (const ValueReader& entry : levels ? levels->table() : std::vector<ValueReader>{})
        ObjectReader::read(entry, "this level",
                           [&](ObjectReader& inner) { save.levels.emplace(entry.name(), record_in(inner)); });
}

void read(ObjectReader& fields, Settings& settings) {
    describe(fields, settings);
}

std::string text_of(const Save& save) {
    Json levels = Json::object();
    for (const auto& [level, record] : save.levels) levels[level] = json_of(record);
    return written({{"version", player_files_version}, {"last_level", save.last_level}, {"levels", levels}});
}

std::string text_of(Settings settings) {
    Json json{{"version", player_files_version}};
    FieldWriter writer(json);
    describe(writer, settings);
    return written(json);
}

}  // namespace fox
