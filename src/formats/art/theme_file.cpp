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

void read_colour(const std::optional<JsonValueReader>& value, Colour& colour) {
    if (value) colour = value->colour().value_or(colour);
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
        for (const JsonValueReader& entry : fields.table("times"))
            theme.times.emplace(entry.name(), read_one<Theme::TimeOfDay>(entry, "this time of day"));
        read_grounds(fields, theme);
        if (const auto platform = fields.require("platform"))
            theme.platform = read_one<Theme::Platform>(*platform, "the platform");
        read_props(fields, theme);
        read_colour(fields.find("prop_haze"), theme.prop_haze);
        theme.weather = read_list<Theme::Weather>(fields.list("weather"), "this weather");
        if (const Sprite* mote = sprite(fields.find("mote"))) theme.weather.push_back({.sprite = mote, .twinkle = 0.8});
        theme.creatures = read_list<Theme::Creature>(fields.list("creatures"), "this creature");
        theme.drips = read_list<Theme::Drip>(fields.list("drips"), "this drip");
        theme.halo = sprite(fields.find("halo"));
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

    template <class T>
    T read_one(const JsonValueReader& value, const char* what) const {
        T result;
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
        layer.sprite = sprite(fields.require("sprite"));
        if (layer.sprite != nullptr) layer.name = std::filesystem::path(layer.sprite->file).stem().string();
        fields.text("name", layer.name, "");
        if (layer.name == Prop::back || layer.name == Prop::front)
            fields.object().error(
                fmt::format("{} is a layer of every level; give this one another \"name\"", in_quotes(layer.name)));
        if (const auto parallax = fields.require("parallax")) layer.parallax = parallax->pair({0, 4}).value_or(Vec2{});
        fields.number("height", layer.height_m, {-100, 100}, "");
        fields.number("drift", layer.drift_mps, {-50, 50}, "");
        fields.choice("fill", layer.fill, fills, "");
        layer.filler = sprite(fields.find("filler"));
        read_colour(fields.find("mist"), layer.mist);
        read_colour(fields.find("haze"), layer.haze);
        fields.number("blur", layer.blur_m, {0, 1}, "");
        fields.number("scale", layer.scale, {0.02, 4}, "");
    }

    void read(JsonObjectReader& fields, Theme::TimeOfDay& time) const {
        time.sky = sprite(fields.find("sky"));
        read_colour(fields.find("far"), time.far);
        read_colour(fields.find("haze"), time.haze);
        read_colour(fields.find("near"), time.near);
        if (const auto haze = fields.find("prop_haze")) time.prop_haze = haze->colour();
        fields.flag("dark", time.is_dark, "");
    }

    void read(JsonObjectReader& fields, Theme::Ground& ground) const {
        ground.fill = sprite(fields.require("fill"));
        ground.top = sprite(fields.require("top"));
        ground.top_end = sprite(fields.require("top_end"));
        ground.left = sprite(fields.require("left"));
        ground.right = sprite(fields.require("right"));
        ground.under = sprite(fields.require("under"));
        ground.backdrop = sprite(fields.find("backdrop"));
        read_colour(fields.find("backdrop_haze"), ground.backdrop_haze);
        read_colour(fields.require("shade"), ground.shade);
        fields.number("shade_depth", ground.shade_depth_m, {0.5, 10}, "");
        ground.dust = sprite(fields.find("dust"));
        ground.chips = sprite(fields.find("chips"));
        if (const auto step = fields.find("step"))
            ground.step = std::filesystem::path(find_sound_file(assets_ / "sounds", *step)).stem().string();
    }

    void read_grounds(JsonObjectReader& fields, Theme& theme) const {
        if (const auto ground = fields.require("ground")) {
            JsonObjectReader::read(*ground, "the ground", [&](JsonObjectReader& inner) {
                read(inner, theme.grounds[Material::earth]);
                inner.require("backdrop");
            });
        }
        const auto materials = fields.find("materials");
        if (!materials) return;
        JsonObjectReader::read(*materials, "the materials", [&](JsonObjectReader& inner) {
            for (const Material material : {Material::stone, Material::ice}) {
                if (const auto entry = inner.find(material_names[static_cast<size_t>(material)]))
                    theme.grounds[material] = read_one<Theme::Ground>(*entry, "this material");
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
        const auto plants = [&](const std::vector<JsonValueReader>& names) {
            std::vector<const Theme::Prop*> props;
            for (const JsonValueReader& name : names) {
                const Theme::Prop* prop = named_entry(name, theme.props, "prop");
                if (prop == nullptr) continue;
                if (prop->rig != nullptr || !prop->solid.empty() || !prop->platform.empty())
                    name.error("only a prop with no rig and no shape can grow by itself");
                props.push_back(prop);
            }
            return props;
        };
        for (const JsonValueReader& cluster : fields.list("clusters")) theme.clusters.push_back(plants(cluster.list()));
        theme.tufts = plants(fields.list("tufts"));
        theme.hangers = plants(fields.list("hangers"));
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
