#include <fmt/format.h>

#include "formats/art/art_files.hpp"
#include "formats/art/asset_lookup.hpp"
#include "formats/json/json_object_reader.hpp"
#include "formats/json/json_value_reader.hpp"
#include "formats/level/terrain_reader.hpp"
#include "game/level/scenery.hpp"

namespace fox {
namespace {

// Each layer, weather, creature and drip is drawn in every frame.
constexpr size_t most_theme_list_entries = 64;
// Each time of day holds a copy of the landscape.
constexpr size_t most_times = 256;

void read_colour(const std::optional<JsonValueReader>& value, Colour& colour) {
    if (value) colour = value->colour().value_or(colour);
}

void read_tones(const std::optional<JsonValueReader>& value, Tones& tones) {
    constexpr size_t most_tones = 16;
    if (!value) return;
    tones.clear();
    for (const JsonValueReader& item : limited(value->list(), most_tones))
        tones.push_back(item.colour().value_or(transparent));
    if (tones.size() != 1) return;
    value->error("tones need at least two colours: one for black and one for white");
    tones.clear();
}

// A key is required when something is first described, and optional when a time of day changes it.
std::optional<JsonValueReader> find_or_require(JsonObjectReader& fields, JsonObjectReader::Key key, bool is_required) {
    return is_required ? fields.require(key) : fields.find(key);
}

// Reads a theme's file, and looks up the sprites, rigs and sounds that it names.
class ThemeReader {
public:
    ThemeReader(const ArtLibrary& art, OwnFiles& files) : art_(art), assets_(art.folder), files_(files) {}

    void read(JsonObjectReader& fields, Theme& theme) const {
        if (const auto music = fields.require("music")) theme.music = sound(*music, SoundUse::music);
        if (const auto ambience = fields.find("ambience")) theme.ambience = sound(*ambience, SoundUse::ambience);
        theme.sky = sprite(fields.require("sky"));
        theme.layers = read_list<Theme::Layer>(fields.list("layers"), "this layer");
        theme.foreground = read_list<Theme::Layer>(fields.list("foreground"), "this layer");
        read_grounds(fields, theme);
        if (const auto platform = fields.require("platform"))
            theme.platform = read_one<Theme::Platform>(*platform, "the platform");
        read_props(fields, theme);
        read_plants(fields, theme.props, theme);
        read_colour(fields.find("prop_haze"), theme.prop_haze);
        read_life(fields, theme);
        if (const Sprite* mote = sprite(fields.find("mote"))) theme.weather.push_back({.sprite = mote, .twinkle = 0.8});
        theme.halo = sprite(fields.find("halo"));
        // The times come last, because each starts as a copy of the rest.
        for (const JsonValueReader& entry : limited(fields.table("times"), most_times)) {
            JsonObjectReader::read(entry, "this time of day", [&](JsonObjectReader& inner) {
                theme.times.emplace(entry.name(), read_time(inner, theme));
            });
        }
    }

private:
    std::string sound(const JsonValueReader& name, SoundUse use) const {
        if (files_.pack_folder().empty())
            return find_sound_file(assets_ / (use == SoundUse::music ? "music" : "ambience"), name);
        return find_music_file(name, use, files_.pack_folder() / "themes", assets_, files_);
    }

    const Sprite* sprite(const std::optional<JsonValueReader>& name) const {
        return named_art(name, art_.sprites, "sprite");
    }

    void read_sprite(const std::optional<JsonValueReader>& name, const Sprite*& target) const {
        if (const Sprite* found = sprite(name)) target = found;
    }

    template <class T>
    T read_one(const JsonValueReader& value, const char* what, T result = {}) const {
        JsonObjectReader::read(value, what, [&](JsonObjectReader& fields) { read(fields, result); });
        return result;
    }

    template <class T>
    std::vector<T> read_list(const std::vector<JsonValueReader>& items, const char* what) const {
        std::vector<T> all;
        for (const JsonValueReader& item : limited(items, most_theme_list_entries))
            all.push_back(read_one<T>(item, what));
        return all;
    }

    void read(JsonObjectReader& fields, Theme::Layer& layer) const {
        static constexpr std::array<std::string_view, 3> fills{"down", "up", "repeat"};
        const bool is_first = layer.sprite == nullptr;
        read_sprite(find_or_require(fields, "sprite", is_first), layer.sprite);
        if (is_first) {
            if (layer.sprite != nullptr) layer.name = std::filesystem::path(layer.sprite->file).stem().string();
            fields.text("name", layer.name, "");
        }
        if (layer.name == Prop::back || layer.name == Prop::front)
            fields.object().error(
                fmt::format("{} is a layer of every level; give this one another \"name\"", in_quotes(layer.name)));
        if (const auto parallax = find_or_require(fields, "parallax", is_first))
            layer.parallax = parallax->pair({0, 4}).value_or(Vec2{});
        fields.number("height", layer.height_m, {-100, 100}, "");
        fields.number("drift", layer.drift_mps, {-50, 50}, "");
        fields.choice("fill", layer.fill, fills, "");
        read_sprite(fields.find("filler"), layer.filler);
        read_tones(fields.find("tones"), layer.tones);
        fields.flag("hidden", layer.is_hidden, "");
        read_colour(fields.find("mist"), layer.mist);
        read_colour(fields.find("haze"), layer.haze);
        fields.number("blur", layer.blur_m, {0, 1}, "");
        fields.number("scale", layer.scale, {0.02, 4}, "");
    }

    void change_layer(const JsonValueReader& changes, Landscape& landscape) const {
        std::vector<std::string_view> names;
        for (auto* layers : {&landscape.layers, &landscape.foreground}) {
            for (Theme::Layer& layer : *layers) {
                if (layer.name == changes.name()) {
                    layer = read_one(changes, "this layer", layer);
                    return;
                }
                names.emplace_back(layer.name);
            }
        }
        changes.error(
            fmt::format("unknown layer {}{}", in_quotes(changes.name()), spelling_suggestion(changes.name(), names)));
    }

    Theme::TimeOfDay read_time(JsonObjectReader& fields, const Theme& theme) const {
        Theme::TimeOfDay time;
        time.sky = sprite(fields.find("sky"));
        read_colour(fields.find("far"), time.far);
        read_colour(fields.find("haze"), time.haze);
        read_colour(fields.find("near"), time.near);
        if (const auto haze = fields.find("prop_haze")) time.prop_haze = haze->colour();
        read_tones(fields.find("far_tones"), time.far_tones);
        read_tones(fields.find("prop_tones"), time.prop_tones);
        fields.flag("dark", time.is_dark, "");
        time.landscape = static_cast<const Landscape&>(theme);
        for (const JsonValueReader& changes : fields.table("layers")) change_layer(changes, time.landscape);
        read_grounds(fields, time.landscape);
        read_plants(fields, theme.props, time.landscape);
        read_life(fields, time.landscape);
        return time;
    }

    void read(JsonObjectReader& fields, Theme::Ground& ground) const {
        const bool is_first = ground.fill == nullptr;
        read_sprite(find_or_require(fields, "fill", is_first), ground.fill);
        read_sprite(find_or_require(fields, "top", is_first), ground.top);
        read_sprite(find_or_require(fields, "top_end", is_first), ground.top_end);
        read_sprite(find_or_require(fields, "left", is_first), ground.left);
        read_sprite(find_or_require(fields, "right", is_first), ground.right);
        read_sprite(find_or_require(fields, "under", is_first), ground.under);
        read_sprite(fields.find("backdrop"), ground.backdrop);
        read_colour(fields.find("backdrop_haze"), ground.backdrop_haze);
        read_tones(fields.find("tones"), ground.tones);
        read_tones(fields.find("backdrop_tones"), ground.backdrop_tones);
        read_colour(find_or_require(fields, "shade", is_first), ground.shade);
        fields.number("shade_depth", ground.shade_depth_m, {0.5, 10}, "");
        read_sprite(fields.find("dust"), ground.dust);
        read_sprite(fields.find("chips"), ground.chips);
        if (const auto step = fields.find("step"))
            ground.step = std::filesystem::path(find_sound_file(assets_ / "sounds", *step)).stem().string();
    }

    void read_grounds(JsonObjectReader& fields, Landscape& landscape) const {
        const bool is_first = landscape.grounds.empty();
        if (const auto ground = find_or_require(fields, "ground", is_first)) {
            JsonObjectReader::read(*ground, "the ground", [&](JsonObjectReader& inner) {
                read(inner, landscape.grounds[Material::earth]);
                if (is_first) inner.require("backdrop");
            });
        }
        const auto materials = fields.find("materials");
        if (!materials) return;
        JsonObjectReader::read(*materials, "the materials", [&](JsonObjectReader& inner) {
            for (const Material material : {Material::stone, Material::ice}) {
                if (const auto entry = inner.find(material_names[static_cast<size_t>(material)]))
                    landscape.grounds[material] = read_one(*entry, "this material", landscape.grounds[material]);
            }
        });
    }

    void read(JsonObjectReader& fields, Theme::Platform& platform) const {
        platform = {sprite(fields.require("deck")), sprite(fields.require("end")), sprite(fields.require("post")),
                    sprite(fields.require("bracket"))};
    }

    void read(JsonObjectReader& fields, Theme::Prop& prop) const {
        const auto rig = fields.find("rig");
        prop.rig = named_art(rig, art_.rigs, "rig");
        prop.sprite = sprite(rig ? fields.find("sprite") : fields.require("sprite"));
        const auto solid = fields.find("solid");
        const auto platform = fields.find("platform");
        if (solid && platform) platform->error(R"(a prop is either "solid" or a "platform"; remove one of the two)");
        if (const auto points = solid ? solid->points(3) : std::nullopt)
            prop.solid = tidy_polygon(*solid, *points).value_or(Polyline{});
        if (const auto points = platform ? platform->points(2) : std::nullopt)
            prop.platform = tidy_line(*platform, *points, "platform").value_or(Polyline{});
        fields.choice("material", prop.material, material_names, "");
        fields.flag("glows", prop.glows, "");
    }

    void read_props(JsonObjectReader& fields, Theme& theme) const {
        for (const JsonValueReader& entry : fields.table("props")) {
            const bool is_a_name = entry.value().type() == JsonValue::Type::string;
            theme.props.emplace(entry.name(),
                                is_a_name ? Theme::Prop{sprite(entry)} : read_one<Theme::Prop>(entry, "this prop"));
        }
    }

    // Here and in read_life(), a list that is left out stays as it is, and one that is given replaces it.
    static void read_plants(JsonObjectReader& fields, const NameMap<Theme::Prop>& known, Landscape& landscape) {
        const auto plants = [&](const std::vector<JsonValueReader>& names) {
            std::vector<const Theme::Prop*> props;
            for (const JsonValueReader& name : names) {
                const Theme::Prop* prop = named_entry(name, known, "prop");
                if (prop == nullptr) continue;
                if (prop->rig != nullptr || !prop->solid.empty() || !prop->platform.empty())
                    name.error("only a prop with no rig and no shape can grow by itself");
                props.push_back(prop);
            }
            return props;
        };
        if (const auto clusters = fields.find("clusters")) {
            landscape.clusters.clear();
            for (const JsonValueReader& cluster : clusters->list())
                landscape.clusters.push_back(plants(cluster.list()));
        }
        if (const auto tufts = fields.find("tufts")) landscape.tufts = plants(tufts->list());
        if (const auto hangers = fields.find("hangers")) landscape.hangers = plants(hangers->list());
    }

    void read_life(JsonObjectReader& fields, Landscape& landscape) const {
        if (const auto weather = fields.find("weather"))
            landscape.weather = read_list<Theme::Weather>(weather->list(), "this weather");
        if (const auto creatures = fields.find("creatures"))
            landscape.creatures = read_list<Theme::Creature>(creatures->list(), "this creature");
        if (const auto drips = fields.find("drips"))
            landscape.drips = read_list<Theme::Drip>(drips->list(), "this drip");
    }

    void read(JsonObjectReader& fields, Theme::Weather& weather) const {
        weather.sprite = sprite(fields.require("sprite"));
        fields.number("spacing", weather.spacing_m, {0.8, 100}, "");
        if (const auto velocity = fields.find("velocity"))
            weather.velocity = velocity->pair({-50, 50}).value_or(Vec2{});
        fields.number("sway", weather.sway_m, {0, 5}, "");
        fields.number("spin", weather.spin_degps, {-3600, 3600}, "");
        fields.number("twinkle", weather.twinkle, {0, 1}, "");
        fields.number("parallax", weather.parallax, {0, 4}, "");
    }

    void read(JsonObjectReader& fields, Theme::Creature& creature) const {
        static constexpr std::array<std::string_view, 2> homes{"ground", "ceiling"};
        creature.rig = named_art(fields.require("rig"), art_.rigs, "rig");
        fields.choice("home", creature.home, homes, "");
        fields.number("spacing", creature.spacing_m, {2, 500}, "");
        fields.number("range", creature.range_m, {0.1, 10}, "");
        fields.number("speed", creature.speed_mps, {0, 20}, "");
        fields.flag("daylight", creature.needs_daylight, "");
    }

    void read(JsonObjectReader& fields, Theme::Drip& drip) const {
        drip.sprite = sprite(fields.require("sprite"));
        fields.number("spacing", drip.spacing_m, {1, 500}, "");
    }

    const ArtLibrary& art_;
    std::filesystem::path assets_;
    OwnFiles& files_;
};

}  // namespace

Theme read_theme(const JsonValueReader& root, const ArtLibrary& art, OwnFiles& files) {
    Theme theme;
    JsonObjectReader::read(root, "the theme",
                           [&](JsonObjectReader& fields) { ThemeReader(art, files).read(fields, theme); });
    return theme;
}

}  // namespace fox
