#include "formats/runs/route_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <iterator>
#include <sstream>

#include "formats/io/spelling.hpp"
#include "formats/json/json_object_reader.hpp"
#include "formats/json/json_writer.hpp"
#include "formats/runs/inputs_file.hpp"

namespace fox {
namespace {

constexpr int route_format = 1;
constexpr size_t max_legs = 10'000;
constexpr size_t max_moves_in_a_leg = 1000;
constexpr double longest_move_s = 600;
// An object with no id is named by its place, and may have been nudged this far since.
constexpr double object_reach_m = 1;

std::optional<Input> read_buttons(std::span<const std::string> words, const JsonValueReader& source) {
    Input held;
    for (const std::string& word : words) {
        if (word == "wait") continue;
        const auto button = find_name(word, button_names);
        if (!button) {
            source.error(fmt::format("unknown button {}{}", in_quotes(word), spelling_suggestion(word, button_names)));
            return std::nullopt;
        }
        held = held.with({static_cast<Button>(*button)});
    }
    return held;
}

std::optional<RouteMove> read_move(const JsonValueReader& value) {
    const auto text = value.text();
    if (!text) return std::nullopt;
    std::istringstream stream(lower_case(*text));
    const std::vector<std::string> words{std::istream_iterator<std::string>(stream), {}};
    const size_t count = words.size();
    const bool is_to_a_place = count >= 3 && words[count - 2] == "to";
    const bool is_timed = count >= 3 && words.back() == "s";
    const auto number = is_to_a_place ? parse_number(words.back())
                        : is_timed    ? parse_number(words[count - 2])
                                      : std::nullopt;
    if (!number || std::abs(*number) > world_limit_m || (is_timed && (*number < 0 || *number > longest_move_s))) {
        value.error(fmt::format(R"(write a move as "right to 12.5", "right jump 0.4 s" or "wait 1 s", of {} s at most)",
                                longest_move_s));
        return std::nullopt;
    }
    const auto held = read_buttons(std::span(words).first(count - 2), value);
    if (!held) return std::nullopt;
    if (is_timed) return RouteMove{*held, std::nullopt, *number};
    if (held->horizontal() == 0) value.error(R"(a move to a place needs either "left" or "right")");
    return RouteMove{*held, number};
}

std::optional<EntityId> read_object(const JsonValueReader& value, const Level& level) {
    if (value.value().type() == JsonValue::Type::string) {
        std::vector<std::string_view> ids;
        for (const LevelObject& object : level.objects) ids.emplace_back(object.name);
        const auto index = value.one_of(ids, "id");
        return index ? std::optional(static_cast<EntityId>(*index)) : std::nullopt;
    }
    const auto place = value.point();
    if (!place) return std::nullopt;
    std::optional<EntityId> nearest;
    double nearest_m = object_reach_m;
    for (const EntityId id : level.object_index.find(Bounds{*place, *place}.grown(object_reach_m))) {
        const LevelObject& object = level.objects[id];
        const double away_m = distance(object.at, *place);
        const bool can_be_named = object.spec.body || !object.targets.empty() || object.kind->can_be_activated();
        if (can_be_named && object.spawner == no_entity && away_m < nearest_m)
            std::tie(nearest, nearest_m) = std::pair(id, away_m);
    }
    if (!nearest)
        value.error(
            fmt::format("the level has no switch, enemy or movable object within {} m of this place", object_reach_m));
    return nearest;
}

RouteLeg read_leg(JsonObjectReader& fields, const Level& level) {
    RouteLeg leg;
    fields.required().point("to", leg.to, "");
    fields.number("speed", leg.speed_mps, {-100, 100}, "");
    double hurts = 0;
    fields.number("hurts", hurts, {0, 100}, "");
    leg.hurts = static_cast<int>(hurts);
    for (const JsonValueReader& object : fields.list("on")) {
        if (const auto id = read_object(object, level)) leg.turns_on.insert(*id);
    }
    for (const JsonValueReader& entry : fields.list("moved")) {
        JsonObjectReader::read(entry, "this moved object", [&](JsonObjectReader& moved) {
            Vec2 centre;
            moved.required().point("to", centre, "");
            const auto object = moved.require("object");
            if (const auto id = object ? read_object(*object, level) : std::nullopt)
                leg.moved.emplace_back(*id, centre);
        });
    }
    const std::vector<JsonValueReader> moves = fields.list("by");
    if (moves.size() > max_moves_in_a_leg)
        fields.object().error(fmt::format("this leg passes the limit of {} moves", max_moves_in_a_leg));
    for (const JsonValueReader& value : moves) {
        if (const auto move = read_move(value)) leg.moves.push_back(*move);
    }
    return leg;
}

std::string to_centimetres(double metres) {
    return json_of(std::round(metres * 100) / 100);
}

std::string place_text(Vec2 place) {
    return fmt::format("[{}, {}]", to_centimetres(place.x), to_centimetres(place.y));
}

std::string object_text(EntityId id, const Level& level) {
    const LevelObject& object = level.objects[id];
    return object.name.empty() ? place_text(object.at) : json_string(object.name);
}

std::string move_text(const RouteMove& move) {
    std::vector<std::string_view> buttons;
    for (size_t button = 0; button < button_names.size(); ++button) {
        if (move.held.has(static_cast<Button>(button))) buttons.push_back(button_names[button]);
    }
    if (buttons.empty()) buttons.emplace_back("wait");
    return move.until_x ? fmt::format(R"("{} to {}")", fmt::join(buttons, " "), to_centimetres(*move.until_x))
                        : fmt::format(R"("{} {:g} s")", fmt::join(buttons, " "), std::round(move.seconds * 100) / 100);
}

std::string leg_text(const RouteLeg& leg, const Level& level) {
    std::string text = R"({"to": )" + place_text(leg.to);
    const auto add_list = [&](std::string_view key, const auto& items, const auto& item_text) {
        std::vector<std::string> texts;
        for (const auto& item : items) texts.push_back(item_text(item));
        if (!texts.empty()) text += fmt::format(R"(, "{}": [{}])", key, fmt::join(texts, ", "));
    };
    if (leg.speed_mps != 0) text += fmt::format(R"(, "speed": {:.1f})", leg.speed_mps);
    if (leg.hurts > 0) text += fmt::format(R"(, "hurts": {})", leg.hurts);
    add_list("on", leg.turns_on, [&](EntityId id) { return object_text(id, level); });
    add_list("moved", leg.moved, [&](const std::pair<EntityId, Vec2>& moved) {
        return fmt::format(R"({{"object": {}, "to": {}}})", object_text(moved.first, level), place_text(moved.second));
    });
    add_list("by", leg.moves, move_text);
    return text + '}';
}

}  // namespace

std::optional<Route> read_route(const JsonDocument& document, const Level& level, Diagnostics& diagnostics) {
    const size_t errors_before = diagnostics.errors();
    Route route;
    JsonObjectReader::read({document.root(), "the route", diagnostics}, "this route", [&](JsonObjectReader& fields) {
        double format = route_format;
        fields.required().number("format", format, {1, 1e9}, "");
        if (format > route_format) {
            fields.ignore_unknown_keys();
            return fields.object().error("this route's format is from a later Tumblefox");
        }
        const std::vector<JsonValueReader> legs = fields.list("legs");
        if (legs.empty() || legs.size() > max_legs)
            return fields.object().error(fmt::format(R"(a route needs from 1 to {} "legs")", max_legs));
        for (const JsonValueReader& leg : legs)
            JsonObjectReader::read(leg, "this leg",
                                   [&](JsonObjectReader& inner) { route.push_back(read_leg(inner, level)); });
    });
    return diagnostics.errors() > errors_before ? std::nullopt : std::optional(std::move(route));
}

std::optional<Route> load_route(const std::filesystem::path& file, const Level& level, Diagnostics& diagnostics) {
    const auto document = load_document(file, diagnostics);
    return document ? read_route(*document, level, diagnostics) : std::nullopt;
}

std::string route_text(const Route& route, const Level& level) {
    std::vector<std::string> legs;
    for (const RouteLeg& leg : route) legs.push_back(leg_text(leg, level));
    return fmt::format("{{\"format\": {}, \"legs\": [\n  {}\n]}}\n", route_format, fmt::join(legs, ",\n  "));
}

StoredRunAndRoute load_stored_run_and_route(const std::filesystem::path& level_file, const Level& level,
                                            const Tuning& tuning, Diagnostics& diagnostics) {
    StoredRunAndRoute stored{load_stored_run(level_file, level, tuning, diagnostics)};
    std::error_code ignored;
    if (const auto file = stored_route_path(level_file); std::filesystem::exists(file, ignored))
        stored.route = load_route(file, level, diagnostics);
    return stored;
}

}  // namespace fox
