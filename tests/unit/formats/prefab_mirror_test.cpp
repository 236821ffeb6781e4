#include <fmt/format.h>
#include <gmock/gmock.h>

#include <regex>
#include <set>

#include "formats/json/json_writer.hpp"
#include "formats/level/level_schema.hpp"
#include "formats/level/prefab_transform.hpp"
#include "game/kinds/logic/sign.hpp"
#include "game/replay/fingerprint.hpp"
#include "support/prefab_folder.hpp"
#include "support/test_run.hpp"

namespace fox::test {
namespace {

Vec2 mirrored(Vec2 point) {
    return {-point.x, point.y};
}

// Returns JSON members that give each field a value that is not its default, so that no field is symmetrical by luck.
std::string lopsided_fields(const std::vector<FieldDescription>& fields, std::string_view partner) {
    using Type = FieldDescription::Type;
    std::string members;
    for (const FieldDescription& field : fields) {
        std::string value;
        // A cannon's spread is random, so a mirrored cannon fires other shots in the same fan.
        if (field.type == Type::number && field.key != "spread" && field.key != "phase") {
            const double usual = std::stod(field.default_json);
            const bool is_an_angle = field.range.min <= -180;
            const double lopsided = usual != 0 ? 0.8 * usual : is_an_angle ? 30 : 3;
            value = json_of(std::clamp(lopsided, field.range.min, field.range.max));
        }
        if (field.type == Type::point) value = "[1, 0]";
        if (field.type == Type::points) value = "[[-2, 0.5], [3, 2], [5, 1]]";
        if (field.type == Type::links) value = "[]";
        if (field.type == Type::object_id && field.key != "rides") value = json_string(partner);
        if (!value.empty()) members += fmt::format(R"({}"{}": {})", members.empty() ? "" : ", ", field.key, value);
    }
    return members;
}

// Returns the area of the hero, of each entity and of each shot, ten times a second.
std::vector<Bounds> trace_of(const Level& level, Input way) {
    Simulation simulation(level, level.tuning);
    std::vector<Bounds> trace;
    for (int tick = 0; tick < 240; ++tick) {
        simulation.tick(tick >= 150 ? jump : tick < 2 || level.start.y == 0 ? way : nothing);
        if (tick % 12 != 0) continue;
        const GameState& state = simulation.state();
        trace.push_back(Bounds{}.with(state.hero.motion.centre));
        for (const Shot& shot : state.shots) trace.push_back(Bounds{}.with(shot.at));
        for (const Entity& entity : state.loaded) {
            Bounds area = entity.parts.empty() ? Bounds{}.with(entity.motion.centre) : Bounds{};
            for (const Motion& part : entity.parts) area = area.with(part.centre);
            trace.push_back(area);
        }
    }
    return trace;
}

// Returns the greatest distance between one trace and the mirror image of the other.
double mirror_error_m(const std::vector<Bounds>& plain, const std::vector<Bounds>& flipped) {
    double error_m = plain.size() == flipped.size() ? 0 : 99;
    for (size_t index = 0; index < std::min(plain.size(), flipped.size()); ++index) {
        const Bounds image = Bounds::between(mirrored(flipped[index].min), mirrored(flipped[index].max));
        error_m = std::max({error_m, distance(plain[index].min, image.min), distance(plain[index].max, image.max)});
    }
    return error_m;
}

// The hero runs into the object, and in a second run he drops on to it. If this fails for a new kind, see the rules in
// formats/level/prefab_transform.hpp.
TEST(MirroredPrefabs, EveryKindPlaysAsItsMirrorImage) {
    const PrefabFolder folder;
    for (const EntryTypeDescription& kind : object_descriptions()) {
        const bool lifts_a_load = kind.type == "balloon";
        const std::string fields = lopsided_fields(kind.fields, lifts_a_load ? "load" : "exit");
        folder.write_prefab("thing", fmt::format(R"("objects": [{}, {}, {}])",
                                                 object(kind.type, {1, lifts_a_load ? 3.0 : 0.0}, "", fields),
                                                 object("crate", {20, 0}, "load"), object("portal", {-20, 0}, "exit")));
        for (const Vec2 start : {Vec2{-6, 0}, Vec2{1.2, 9}}) {
            TestLevel level{.terrain = {ground({{-60, 0}, {60, 0}})}, .start = start};
            const Level plain = folder.level(placing("thing", {}), level);
            level.start = mirrored(start);
            const Level flipped = folder.level(placing("thing", {}, R"("flip": true)"), level);
            EXPECT_LT(mirror_error_m(trace_of(plain, right), trace_of(flipped, left)), 0.1)
                << kind.type << " with " << fields << ", from y = " << start.y;
        }
    }
}

TEST(MirroredPrefabs, TheComparisonNoticesAFieldThatIsNotMirrored) {
    const std::set<std::string_view> sided{"barrel", "bridge", "cannon", "conveyor", "lift",         "spring",
                                           "swing",  "water",  "wheel",  "wind",     "wrecking_ball"};
    for (const EntryTypeDescription& kind : object_descriptions()) {
        if (!sided.contains(kind.type)) continue;
        const std::string unflipped = object(kind.type, {}, "", lopsided_fields(kind.fields, ""));
        double error_m = 0;
        for (const Vec2 start : {Vec2{-7, 0}, Vec2{0.2, 9}}) {
            const auto starting_at = [&](Vec2 at) {
                return level_from(TestLevel{{ground({{-60, 0}, {60, 0}})}, {unflipped}, at}.json());
            };
            error_m = std::max(error_m, mirror_error_m(trace_of(starting_at(start), right),
                                                       trace_of(starting_at(mirrored(start)), left)));
        }
        EXPECT_GT(error_m, 0.3) << kind.type;
    }
}

// Records the value of each number and each choice whose help speaks of a side or of a way of turning.
class SidedFieldRecorder final : public FieldVisitor {
public:
    NameMap<double> values;

    void number(Key key, double& value, NumberRange range, Help help) override {
        if (sets_values) value = range.max / 3;
        record(key, value, std::string(help));
    }
    void flag(Key key, bool& value, Help help) override { record(key, value ? 1 : 0, std::string(help)); }
    void text(Key, std::string&, Help) override {}
    void point(Key, Vec2&, Help) override {}
    void points(Key, Polyline&, size_t, Help) override {}
    void links(Key, Help) override {}
    void group(Key, const std::function<void(FieldVisitor&)>& describe, Help) override { describe(*this); }

    bool sets_values = true;

private:
    void one_of(Key key, size_t& index, std::span<const std::string_view> names, Help help) override {
        record(key, static_cast<double>(index), fmt::format("{} {}", help, names[index]));
    }
    void record(Key key, double value, const std::string& help) {
        static const std::regex sided(R"(\b(left|right|(anti)?clockwise)\b)");
        if (std::regex_search(help, sided)) values[std::string(key)] = value;
    }
};

TEST(MirroredPrefabs, EveryFieldThatSpeaksOfASideIsChanged) {
    size_t checked = 0;
    for (const EntityKind* kind : all_kinds()) {
        LevelObject object{.kind = kind};
        SidedFieldRecorder before;
        kind->describe(before, object.config);
        place(object, {.flip = true});
        SidedFieldRecorder after;
        after.sets_values = false;
        kind->describe(after, object.config);
        for (const auto& [key, value] : before.values)
            EXPECT_NE(after.values[key], value) << kind->name() << " " << key;
        checked += before.values.size();
    }
    EXPECT_GE(checked, 13);
}

TEST(MirroredPrefabs, AnEnemyFacesTheOtherWayEvenIfASpawnerMakesIt) {
    const PrefabFolder folder;
    folder.write_prefab("nest", R"("objects": [{"type": "spawner", "at": [0, 0], "makes": "beetle"}])");
    const Level plain = folder.level(placing("nest", {20, 0}));
    const Level flipped = folder.level(placing("nest", {20, 0}, R"("flip": true)"));
    EXPECT_EQ(plain.initial_entity(1).facing, -1);
    EXPECT_EQ(flipped.initial_entity(1).facing, 1);
    EXPECT_NE(fingerprint(plain, plain.tuning), fingerprint(flipped, flipped.tuning));
}

TEST(MirroredPrefabs, EveryTypeOfTerrainIsItsMirrorImage) {
    const PrefabFolder folder;
    const TestLevel level{.terrain = {ground({{-60, 0}, {60, 0}})}, .start = {0, 30}};
    for (const EntryTypeDescription& type : terrain_descriptions()) {
        std::string fields = lopsided_fields(type.fields, "");
        if (type.type == "hollow") fields = R"("points": [[-2, 1], [3, -2], [5, 1]])";
        folder.write_prefab("piece", fmt::format(R"("terrain": [{{"type": "{}", {}}}])", type.type, fields));
        const Level plain = folder.level(placing("piece", {4, 0}), level);
        const Level flipped = folder.level(placing("piece", {-4, 0}, R"("flip": true)"), level);
        EXPECT_TRUE(plain.terrain.edges().size() > 4 || !plain.scenery.backdrops.empty()) << type.type;
        for (const TerrainEdge& edge : plain.terrain.edges()) {
            const Vec2 image = mirrored((edge.from + edge.to) / 2);
            EXPECT_TRUE(std::ranges::any_of(
                flipped.terrain.edges(),
                [&](const TerrainEdge& other) { return distance((other.from + other.to) / 2, image) < 0.002; }))
                << type.type << " near " << image.x << ", " << image.y;
        }
        for (const BackdropPolygon& backdrop : plain.scenery.backdrops)
            EXPECT_THAT(flipped.scenery.backdrops.at(0).outline, testing::Contains(mirrored(backdrop.outline[0])));
    }
}

TEST(MirroredPrefabs, PropsCamerasAndSignsAreMirrored) {
    const PrefabFolder folder;
    folder.write_prefab("view", R"(
        "objects": [{"type": "sign", "at": [0, 0], "text": "Hold {right}, not {left}"}],
        "props": [{"type": "oak", "at": [2, 1], "angle": 20}, {"type": "oak", "at": [2, 1], "layer": "hills"}],
        "cameras": [{"type": "offset", "from": [1, 0], "to": [5, 4], "by": [3, 1]},
                    {"type": "lock", "from": [1, 0], "to": [5, 4], "at": [2, 2]}])");
    const Level plain = folder.level(placing("view", {40, 3}));
    const Level flipped = folder.level(placing("view", {40, 3}, R"("flip": true)"));
    const Vec2 corner = plain.scenery.props[0].transform()(Vec2{1, 3});
    EXPECT_LT(distance(flipped.scenery.props[0].transform()(Vec2{1, 3}), {80 - corner.x, corner.y}), 1e-9);
    EXPECT_EQ(flipped.scenery.props[1].at, (Vec2{38, 1}));
    EXPECT_EQ(flipped.scenery.cameras[0].area().min, (Vec2{35, 3}));
    EXPECT_EQ(flipped.scenery.cameras[0].by, (Vec2{-3, 1}));
    EXPECT_EQ(flipped.scenery.cameras[1].at, (Vec2{38, 5}));
    EXPECT_EQ(flipped.objects[0].config_of<Sign>().text, "Hold {left}, not {right}");
}

}  // namespace
}  // namespace fox::test
