#include "support/random_levels.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/math/random.hpp"

namespace fox::test {
namespace {

constexpr double width_m = 110;
constexpr double clear_start_m = 6;
constexpr int first_object_line = 5;

// Writes random JSON values for the fields that a kind describes.
class RandomFields final : public FieldVisitor {
public:
    RandomFields(Random& random, Vec2 at) : random_(random), at_(at) {}

    std::string json() const { return fmt::format("{}", fmt::join(members_, ", ")); }

    void number(Key key, double& value, NumberRange range, Help) override {
        if (random_.chance(0.4)) return;
        // The range is large enough to reach every speed limit but a cannon's, and small enough to fit the level.
        const NumberRange sane{std::max(range.min, -360.0),
                               std::min(range.max, value == 0 || key == "angle" ? 360 : 8 * value)};
        const double extreme = random_.chance(0.5) ? sane.min : sane.max;
        const double near = value == 0 ? random_.between(sane.min, sane.max) : value * random_.between(0.4, 2);
        add(key, fmt::format("{}", std::clamp(random_.chance(0.15) ? extreme : near, sane.min, sane.max)));
    }
    void flag(Key key, bool&, Help) override { add(key, random_.chance(0.3) ? "true" : "false"); }
    void text(Key key, std::string&, Help) override { add(key, R"("words")"); }
    void point(Key key, Vec2&, Help) override { add(key, nearby()); }
    void points(Key key, Polyline&, size_t, Help) override {
        const std::string first = nearby();
        add(key, fmt::format("[{}, {}]", first, nearby()));
    }
    void links(Key key, Help) override { add(key, fmt::format(R"("worked{}")", random_.below(8))); }
    void object_id(Key key, ObjectRole role, Help) override {
        take_required();
        if (role == ObjectRole::carrier && random_.chance(0.8)) return;
        add(key, fmt::format("\"{}\"", key == "to"           ? fmt::format("portal{}", random_.below(2))
                                       : key == "lifts"      ? "crate0"
                                       : random_.chance(0.5) ? "lift1"
                                                             : "wheel1"));
    }
    void needs(Key key, Help) override {
        if (random_.chance(0.2)) add(key, R"("all")");
    }
    void group(Key, const std::function<void(FieldVisitor&)>&, Help) override {}
    void choices(Key key, ChoiceSet&, std::span<const std::string_view> names, Help) override {
        const std::string_view first = names[random_.below(names.size())];
        add(key, fmt::format(R"(["{}", "{}"])", first, names[random_.below(names.size())]));
    }

private:
    void records(Key key, const RecordList& value, Help) override {
        std::vector<std::string> items(random_.below(4));
        value.resize(items.size());
        for (size_t index = 0; index < items.size(); ++index) {
            RandomFields record(random_, at_);
            value.describe(record, index);
            items[index] = fmt::format("{{{}}}", record.json());
        }
        add(key, fmt::format("[{}]", fmt::join(items, ", ")));
    }
    void one_of(Key key, size_t&, std::span<const std::string_view> names, Help) override {
        add(key, fmt::format("\"{}\"", names[random_.below(names.size())]));
    }
    void add(Key key, const std::string& value) { members_.push_back(fmt::format("\"{}\": {}", key, value)); }
    std::string nearby() {
        const Vec2 point = at_ + Vec2{random_.between(-8, 8), random_.between(-6, 6)};
        return fmt::format("[{}, {}]", point.x, point.y);
    }

    Random& random_;
    Vec2 at_;
    std::vector<std::string> members_;
};

void add_terrain(TestLevel& level, Random& random) {
    Polyline hills{{0, 0}, {2 * clear_start_m, 0}};
    while (hills.back().x < width_m) {
        const double run_m = random.chance(0.08) ? 0 : random.between(0.5, 9);
        hills.push_back({hills.back().x + run_m, std::clamp(hills.back().y + random.between(-3, 2.6), -6.0, 6.0)});
    }
    level.terrain = {ground(hills, random.chance(0.5)), ground({{hills.back().x + 3, 0}, {hills.back().x + 12, 0}})};
    if (random.chance(0.25)) level.terrain[0] = made_of("ice", level.terrain[0]);
    for (int piece = 0; piece < 10; ++piece) {
        // Compilers evaluate operands in different orders, so each random number has a statement of its own.
        const double height_m = random.between(0, 6);
        const Vec2 at = hills[2 + random.below(hills.size() - 2)] + Vec2{0, height_m};
        if (piece % 2 == 0) {
            const Polyline line{at, at + Vec2{2, random.between(-1.5, 1.5)}, at + Vec2{5, random.between(-2, 2)}};
            level.terrain.push_back(platform(line, random.chance(0.5)));
            continue;
        }
        Polyline star;
        const double squash = random.chance(0.3) ? 0.03 : 1;
        for (const Vec2 ray : circle_points({}, 1, 7))
            star.push_back(at + Vec2{ray.x, ray.y * squash} * random.between(0.6, 3));
        level.terrain.push_back(polygon(star));
        if (piece % 4 == 1) level.terrain.back() = made_of("ice", level.terrain.back());
    }
}

std::string random_object(const EntityKind& kind, std::string_view id, const Level& bare, Random& random) {
    const double x = random.between(2 * clear_start_m, width_m);
    const auto floor = bare.terrain.ground_below({x, 40}, 100);
    const Vec2 at{x, (floor ? floor->y : 0) + (random.chance(0.5) ? 0 : random.between(0, 7))};
    RandomFields fields(random, at);
    std::any config;
    kind.describe(fields, config);
    return object(kind.name(), at, id, fields.json());
}

// Removes the objects that have errors or warnings. Returns whether there were any.
bool remove_invalid_objects(TestLevel& level) {
    const size_t count = level.objects.size();
    const std::string report = diagnostics_for(level.json());
    for (auto index = std::ssize(level.objects) - 1; index >= 0; --index) {
        if (report.find(fmt::format("level.json:{}:", first_object_line + index)) != std::string::npos) {
            level.objects.erase(level.objects.begin() + index);
        }
    }
    return level.objects.size() < count;
}

// Adds a pipe, a loop, an arc or an island that belongs on level ground round `at`.
void add_curve(TestLevel& level, Vec2 at, Random& random) {
    const double choice = random.fraction();
    const double radius_m = random.between(2, 5);
    const double angle_deg = random.between(30, 180);
    const int segments = 2 + static_cast<int>(random.below(random.chance(0.5) ? 5 : 30));
    const std::string radius = fmt::format(R"("radius": {})", radius_m);
    if (choice < 0.3) {
        level.terrain.push_back(shape_at("loop", at, radius));
    } else if (choice < 0.5) {
        level.terrain.push_back(pipe_of_segments(at - Vec2{3, 0}, radius_m, angle_deg, segments));
    } else if (choice < 0.65) {
        const char* side = random.chance(0.5) ? "left" : "both";
        level.terrain.push_back(
            shape_at("pipe", at, fmt::format(R"({}, "angle": {}, "side": "{}")", radius, angle_deg, side)));
    } else if (choice < 0.8) {
        const double from_deg = random.between(-120, 120);
        level.terrain.push_back(
            shape_at("arc", at + up * radius_m,
                     fmt::format(R"({}, "from": {}, "to": {})", radius, from_deg, from_deg + angle_deg)));
    } else {
        level.terrain.push_back(polygon(circle_points(at + up * random.between(-4, 7), radius_m, segments + 2)));
    }
}

}  // namespace

TestLevel random_curved_level(uint64_t seed, bool with_objects) {
    Random random(seed);
    const double start_y = random.between(8, 30);
    TestLevel level{.terrain = {}, .start = {6, start_y}};
    Polyline hills{{0, start_y}, {8, start_y}};
    while (hills.back().x < 160) {
        const Vec2 foot = hills.back() + Vec2{random.between(6, 26), 0};
        const double y = hills.size() == 2 ? 0 : foot.y + random.between(-10, 5);
        if (random.chance(0.5)) hills.push_back({(hills.back().x + foot.x) / 2, y + random.between(-4, 6)});
        hills.insert(hills.end(), {{foot.x, y}, {foot.x + 16, y}});
        add_curve(level, {foot.x + 8, y}, random);
    }
    level.terrain.insert(level.terrain.begin(), ground(hills, random.chance(0.75)));
    const Level bare = level_from(level.json());
    const std::array<std::string_view, 10> names{"rope",  "rope", "crate",  "crate",  "keg",
                                                 "water", "lift", "spring", "seesaw", "beetle"};
    for (int count = 0; with_objects && count < 30; ++count) {
        const auto kind = std::ranges::find(all_kinds(), names[random.below(names.size())], &EntityKind::name);
        level.objects.push_back(random_object(**kind, "", bare, random));
    }
    while (remove_invalid_objects(level)) {
    }
    // A wide lift or pool can reach the start, and that error is not on the object's line.
    while (diagnostics_for(level.json()).find(": error: ") != std::string::npos) level.objects.pop_back();
    return level;
}

TestLevel random_level(uint64_t seed) {
    for (Random random(seed);;) {
        TestLevel level;
        add_terrain(level, random);
        if (!diagnostics_for(level.json()).empty()) continue;
        const Level bare = level_from(level.json());
        int target_count = 0;
        for (const EntityKind* kind : all_kinds()) {
            // A goal in reach would end the run.
            const int count = kind->name() == "goal"         ? 0
                              : kind->name() == "crate"      ? 12
                              : kind->name() == "checkpoint" ? 5
                                                             : 2;
            for (int i = 0; i < count; ++i) {
                const bool is_named = kind->can_be_activated() && i == 0 && random.chance(0.7);
                level.objects.push_back(random_object(
                    *kind, is_named ? fmt::format("worked{}", target_count++) : fmt::format("{}{}", kind->name(), i),
                    bare, random));
            }
        }
        level.objects.push_back(object("goal", {bare.extent.max.x - 2, 0}));
        while (remove_invalid_objects(level)) {
        }
        if (diagnostics_for(level.json()).empty()) return level;
    }
}

std::vector<Polyline> random_grid_polygons(uint64_t seed) {
    Random random(seed);
    const auto whole = [&](size_t count) { return static_cast<double>(random.below(count)); };
    std::vector<Polyline> polygons;
    for (int i = 0; i < 80; ++i) {
        const Vec2 low{whole(24), whole(12)};
        const double side_m = 1 + whole(3);
        Polyline& polygon = polygons.emplace_back(corners_of({low, low + Vec2{side_m, side_m}}));
        if (random.chance(0.4)) polygon.erase(polygon.begin() + static_cast<int>(random.below(4)));
    }
    return polygons;
}

}  // namespace fox::test
