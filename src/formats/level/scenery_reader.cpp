#include "formats/level/scenery_reader.hpp"

#include <fmt/format.h>

#include "formats/art/asset_lookup.hpp"
#include "formats/io/spelling.hpp"

namespace fox {
namespace {

using Collision = Prop::Collision;

constexpr double custom_pixels_per_metre = 100;
constexpr double most_custom_pixels = 64e6;
constexpr size_t most_shape_points = 200'000;
constexpr size_t most_cameras = 1000;

std::string hint_for_prop(std::string_view name, std::span<const std::string_view> props) {
    if (std::ranges::count(all_kinds(), name, &EntityKind::name) > 0)
        return R"(; that is an object, so move this to "objects")";
    const std::string guess = spelling_suggestion(name, props);
    return " in this theme" + (guess.empty() ? R"(; its file in assets/themes lists them under "props")" : guess);
}

// Records in `prop` the area that its picture covers on its layer, and that layer's parallax.
void measure_picture(Prop& prop, const Sprite& sprite, const Theme& theme) {
    Prop drawn = prop;
    for (const auto* layers : {&theme.layers, &theme.foreground}) {
        const auto layer = std::ranges::find(*layers, prop.layer, &Theme::Layer::name);
        if (layer == layers->end() || prop.is_in_the_world()) continue;
        if (layer->drift_mps != 0) return;  // A prop on a drifting layer has no fixed position.
        drawn.at = {prop.at.x * layer->parallax.x, prop.at.y + layer->height_m};
        drawn.scale *= layer->scale;
        prop.parallax = layer->parallax;
    }
    prop.picture_bounds = drawn.transform()(sprite.bounds());
}

}  // namespace

bool names_a_png(std::string_view name) {
    static constexpr std::array<std::string_view, 1> extension{".png"};
    return name.size() > 4 && find_name(name.substr(name.size() - 4), extension);
}

SceneryReader::SceneryReader(AssetContext& asset_context, Scenery& scenery)
    : asset_context_(asset_context), scenery_(scenery) {
    if (asset_context.art == nullptr) return;
    const Theme& theme = asset_context.art->theme;
    prop_names_ = names_in(theme.props);
    for (const auto* layers : {&theme.layers, &theme.foreground}) {
        for (const Theme::Layer& layer : *layers) layer_names_.emplace_back(layer.name);
    }
}

void SceneryReader::read_time_and_music(JsonObjectReader& level) {
    const auto time = level.find("time");
    const auto music = level.find("music");
    if (asset_context_.art == nullptr) return;
    const std::vector<std::string_view> times = names_in(asset_context_.art->theme.times);
    if (const auto index = time ? time->one_of(times, "time of day") : std::nullopt) scenery_.time = times[*index];
    if (music)
        scenery_.music = find_music_file(*music, SoundUse::music, asset_context_.level_folder,
                                         asset_context_.art->folder, asset_context_.own_files());
}

const Theme::Prop* SceneryReader::load_custom_picture(const JsonValueReader& type, const Placing& placing,
                                                      const std::string& name) {
    ArtLibrary& art = *asset_context_.art;
    if (const auto known = art.theme.props.find(name); known != art.theme.props.end()) return &known->second;
    const std::filesystem::path folder = asset_context_.level_folder / placing.file.parent_path();
    const auto file = asset_context_.own_files().find(type, folder, "picture");
    auto sprite = file ? load_sprite_header(*file, type) : std::nullopt;
    if (!sprite) return nullptr;
    sprite->pixels_per_metre = custom_pixels_per_metre;
    sprite->anchor_px = {sprite->size_px.x / 2, sprite->size_px.y};
    return &(art.theme.props[name] = {.sprite = &(art.sprites["./" + name] = *sprite), .is_custom = true});
}

bool SceneryReader::has_prop(std::string_view name) const {
    return find_name(name, prop_names_).has_value();
}

const Theme::Prop* SceneryReader::find_prop(const JsonValueReader& type, const Placing& placing, std::string& name) {
    if (asset_context_.art == nullptr || !type.text()) return nullptr;
    name = type.value().string();
    if (names_a_png(name)) {
        name = placing.path_from_the_level(name);
        return load_custom_picture(type, placing, name);
    }
    const auto index = find_name(name, prop_names_);
    if (!index) {
        const bool is_shown = !type.diagnostics().is_full(Severity::error);
        type.error(fmt::format("unknown prop {}{}", in_quotes(name), is_shown ? hint_for_prop(name, prop_names_) : ""),
                   fmt::format("this theme has no prop {}; delete it, or choose the theme that it came from",
                               in_quotes(name)));
        return nullptr;
    }
    name = prop_names_[*index];
    return &asset_context_.art->theme.props.find(name)->second;
}

void SceneryReader::read_prop(JsonObjectReader& fields, const Placing& placing) {
    Prop& prop = scenery_.props.emplace_back();
    const size_t errors_before = fields.object().diagnostics().errors();
    const auto type = fields.require("type");
    const Theme::Prop* theme_prop = type ? find_prop(*type, placing, prop.name) : nullptr;
    describe(fields, prop);
    const bool cannot_be_drawn = theme_prop == nullptr && asset_context_.art != nullptr;
    const auto layer = fields.find("layer");
    if (layer && layer->value().type() == JsonValue::Type::string && asset_context_.art != nullptr) {
        if (const auto index = layer->one_of(layer_names_, "layer")) prop.layer = layer_names_[*index];
    }
    placing.move(prop, fields.object());
    if (fields.object().diagnostics().errors() == errors_before)
        add_shape(fields, prop, theme_prop != nullptr ? *theme_prop : Theme::Prop{});
    if (cannot_be_drawn) return scenery_.props.pop_back();
    if (theme_prop != nullptr && theme_prop->sprite != nullptr)
        measure_picture(prop, *theme_prop->sprite, asset_context_.art->theme);
    // Each layer needs its own tinted copy of a custom picture, so the pixels count once for each layer.
    if (theme_prop == nullptr || !names_a_png(prop.name) ||
        !custom_picture_uses_.emplace(prop.name, prop.is_in_the_world() ? "" : prop.layer).second)
        return;
    custom_pixels_ += theme_prop->sprite->size_px.x * theme_prop->sprite->size_px.y;
    if (custom_pixels_ > most_custom_pixels)
        type->error(
            fmt::format("the level's own pictures pass the limit of {} million pixels here", most_custom_pixels / 1e6));
}

void SceneryReader::add_shape(JsonObjectReader& fields, Prop& prop, const Theme::Prop& theme_prop) {
    const bool is_asked_for = prop.collision != Collision::theme || !prop.shape.empty();
    if (prop.collision == Collision::none || (!prop.is_in_the_world() && !is_asked_for)) return;
    const JsonValueReader location = fields.find("shape").value_or(fields.object());
    if (!prop.is_in_the_world())
        return location.error(
            R"(only a prop on the "back" or the "front" layer can be ground)",
            "only a prop on the back or the front layer can be ground; change its layer in the inspector");
    const bool is_one_way =
        prop.collision == Collision::one_way || (prop.collision == Collision::theme && !theme_prop.platform.empty());
    Polyline points = !prop.shape.empty() ? prop.shape : is_one_way ? theme_prop.platform : theme_prop.solid;
    if (points.empty()) {
        if (is_asked_for)
            location.error(
                R"(the theme gives this prop no shape of that sort; add "shape": [[x, y], ...])",
                "the theme gives this prop no shape of that sort; choose Draw solid or Draw one-way in the inspector");
        return;
    }
    for (Vec2& point : points) point = prop.transform()(point);
    if (!world_bounds.contains(Bounds::of(points)))
        return location.error(fmt::format("this prop's shape reaches beyond the limit of {} m", world_limit_m));
    if (std::exchange(shape_points_, shape_points_ + points.size()) > most_shape_points) return;
    if (shape_points_ > most_shape_points)
        return location.error(fmt::format("the props' shapes pass the limit of {} points here", most_shape_points));

    if (!is_one_way && !check_polygon_complexity(location, points, stacked_edge_budget_)) return;

    prop.is_ground = true;
    if (is_one_way) {
        if (auto line = tidy_line(location, points, "platform")) prop_shapes_.platforms.push_back(std::move(*line));
    } else if (auto polygon = tidy_polygon(location, points)) {
        prop_shapes_.solids.push_back({std::move(*polygon), theme_prop.material});
    }
}

void SceneryReader::read_camera(JsonObjectReader& fields, const Placing& placing) {
    const auto type = fields.require("type");
    const auto index = type ? type->one_of(camera_types, "camera region") : std::nullopt;
    if (!index) return fields.ignore_unknown_keys();
    if (scenery_.cameras.size() == most_cameras)
        type->error(fmt::format("a level holds at most {} camera regions", most_cameras));
    describe(fields, scenery_.cameras.emplace_back(CameraRegion{static_cast<CameraRegion::Type>(*index)}));
    placing.move(scenery_.cameras.back(), fields.object());
}

}  // namespace fox
