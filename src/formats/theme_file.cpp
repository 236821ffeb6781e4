#include "formats/theme_file.hpp"

#include <fmt/format.h>

#include "formats/asset_files.hpp"
#include "formats/named_entry.hpp"
#include "formats/object_reader.hpp"
#include "formats/terrain_reader.hpp"
#include "game/scenery.hpp"

namespace fox {
namespace {

void read_colour(const std::optional<ValueReader>& value, Colour& colour) {
    if (value) colour = value->colour().value_or(colour);
}

class ThemeReader {
public:
    explicit ThemeReader(const Art& art) : art_(art), assets_(art.folder) {}

    void read(ObjectReader& fields, Theme& theme) const {
        if (const auto music = fields.need("music")) theme.music = sound_file(assets_ / "music", *music);
        if (const auto bed = fields.find("ambience")) theme.ambience = sound_file(assets_ / "ambience", *bed);
        theme.sky = sprite(fields.need("sky"));
        theme.layers = list_of<Theme::Layer>(fields.list("layers"), "this layer");
        theme.foreground = list_of<Theme::Layer>(fields.list("foreground"), "this layer");
        for (const ValueReader& entry : fields.table("times"))
            theme.times.emplace(entry.name(), one<Theme::Time>(entry, "this time of day"));
        read_grounds(fields, theme);
        if (const auto platform = fields.need("platform"))
            theme.platform = one<Theme::Platform>(*platform, "the platform");
        read_props(fields, theme);
        theme.weather = list_of<Theme::Weather>(fields.list("weather"), "this weather");
        if (const Sprite* mote = sprite(fields.find("mote"))) theme.weather.push_back({.sprite = mote, .twinkle = 0.8});
        theme.creatures = list_of<Theme::Creature>(fields.list("creatures"), "this creature");
        theme.drips = list_of<Theme::Drip>(fields.list("drips"), "this drip");
        theme.halo = sprite(fields.find("halo"));
    }

private:
    const Sprite* sprite(const std::optional<ValueReader>& name) const {
        return named_entry(name, art_.sprites, "sprite");
    }

    template <class T>
    T one(const ValueReader& value, const char* what) const {
        T result;
        ObjectReader::read(value, what, [&](ObjectReader& fields) { read(fields, result); });
        return result;
    }

    template <class T>
    std::vector<T> list_of(const std::vector<ValueReader>& items, const char* what) const {
        std::vector<T> all;
        for (const ValueReader& item : items) all.push_back(one<T>(item, what));
        return all;
    }

    void read(ObjectReader& fields, Theme::Layer& layer) const {
        static constexpr std::array<std::string_view, 3> fills{"down", "up", "repeat"};
        layer.sprite = sprite(fields.need("sprite"));
        if (layer.sprite != nullptr) layer.name = std::filesystem::path(layer.sprite->file).stem().string();
        fields.text("name", layer.name, "");
        if (layer.name == Prop::back || layer.name == Prop::front)
            fields.object().error(
                fmt::format("{} is a layer of every level; give this one another \"name\"", in_quotes(layer.name)));
        if (const auto parallax = fields.need("parallax")) layer.parallax = parallax->pair({0, 4}).value_or(Vec2{});
        fields.number("height", layer.height_m, {-100, 100}, "");
        fields.number("drift", layer.drift_mps, {-50, 50}, "");
        fields.choice("fill", layer.fill, fills, "");
        layer.filler = sprite(fields.find("filler"));
        read_colour(fields.find("haze"), layer.haze);
        fields.number("blur", layer.blur_m, {0, 1}, "");
        fields.number("scale", layer.scale, {0.02, 4}, "");
    }

    void read(ObjectReader& fields, Theme::Time& time) const {
        time.sky = sprite(fields.find("sky"));
        read_colour(fields.find("far"), time.far);
        read_colour(fields.find("haze"), time.haze);
        read_colour(fields.find("near"), time.near);
        fields.flag("dark", time.is_dark, "");
    }

    void read(ObjectReader& fields, Theme::Ground& ground) const {
        ground.fill = sprite(fields.need("fill"));
        ground.top = sprite(fields.need("top"));
        ground.top_end = sprite(fields.need("top_end"));
        ground.left = sprite(fields.need("left"));
        ground.right = sprite(fields.need("right"));
        ground.under = sprite(fields.need("under"));
        ground.backdrop = sprite(fields.find("backdrop"));
        read_colour(fields.need("shade"), ground.shade);
        fields.number("shade_depth", ground.shade_depth_m, {0.5, 10}, "");
        ground.dust = sprite(fields.find("dust"));
        ground.chips = sprite(fields.find("chips"));
        if (const auto step = fields.find("step"))
            ground.step = std::filesystem::path(sound_file(assets_ / "sounds", *step)).stem().string();
    }

    void read_grounds(ObjectReader& fields, Theme& theme) const {
        if (const auto ground = fields.need("ground")) {
            ObjectReader::read(*ground, "the ground", [&](ObjectReader& inner) {
                read(inner, theme.grounds[Material::earth]);
                inner.need("backdrop");
            });
        }
        const auto materials = fields.find("materials");
        if (!materials) return;
        ObjectReader::read(*materials, "the materials", [&](ObjectReader& inner) {
            for (const Material material : {Material::stone, Material::ice}) {
                if (const auto look = inner.find(material_names[static_cast<size_t>(material)]))
                    theme.grounds[material] = one<Theme::Ground>(*look, "this material");
            }
        });
    }

    void read(ObjectReader& fields, Theme::Platform& platform) const {
        platform = {sprite(fields.need("deck")), sprite(fields.need("end")), sprite(fields.need("post")),
                    sprite(fields.need("bracket"))};
    }

    void read(ObjectReader& fields, Theme::Prop& prop) const {
        const auto rig = fields.find("rig");
        prop.rig = named_entry(rig, art_.rigs, "rig");
        prop.sprite = sprite(rig ? fields.find("sprite") : fields.need("sprite"));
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

    void read_props(ObjectReader& fields, Theme& theme) const {
        for (const ValueReader& entry : fields.table("props")) {
            const bool is_a_name = entry.value().type() == Value::Type::string;
            theme.props.emplace(entry.name(),
                                is_a_name ? Theme::Prop{sprite(entry)} : one<Theme::Prop>(entry, "this prop"));
        }
        const auto plants = [&](const std::vector<ValueReader>& names) {
            std::vector<const Theme::Prop*> props;
            for (const ValueReader& name : names) {
                const Theme::Prop* prop = named_entry(name, theme.props, "prop");
                if (prop == nullptr) continue;
                if (prop->rig != nullptr || !prop->solid.empty() || !prop->platform.empty())
                    name.error("only a prop with no rig and no shape can grow by itself");
                props.push_back(prop);
            }
            return props;
        };
        for (const ValueReader& cluster : fields.list("clusters")) theme.clusters.push_back(plants(cluster.list()));
        theme.tufts = plants(fields.list("tufts"));
        theme.hangers = plants(fields.list("hangers"));
    }

    void read(ObjectReader& fields, Theme::Weather& weather) const {
        weather.sprite = sprite(fields.need("sprite"));
        fields.number("spacing", weather.spacing_m, {0.8, 100}, "");
        if (const auto velocity = fields.find("velocity"))
            weather.velocity = velocity->pair({-50, 50}).value_or(Vec2{});
        fields.number("sway", weather.sway_m, {0, 5}, "");
        fields.number("spin", weather.spin_degps, {-3600, 3600}, "");
        fields.number("twinkle", weather.twinkle, {0, 1}, "");
        fields.number("parallax", weather.parallax, {0, 4}, "");
    }

    void read(ObjectReader& fields, Theme::Creature& creature) const {
        static constexpr std::array<std::string_view, 2> homes{"ground", "ceiling"};
        creature.rig = named_entry(fields.need("rig"), art_.rigs, "rig");
        fields.choice("home", creature.home, homes, "");
        fields.number("spacing", creature.spacing_m, {2, 500}, "");
        fields.number("range", creature.range_m, {0.1, 10}, "");
        fields.number("speed", creature.speed_mps, {0, 20}, "");
        fields.flag("daylight", creature.needs_daylight, "");
    }

    void read(ObjectReader& fields, Theme::Drip& drip) const {
        drip.sprite = sprite(fields.need("sprite"));
        fields.number("spacing", drip.spacing_m, {1, 500}, "");
    }

    const Art& art_;
    std::filesystem::path assets_;
};

}  // namespace

Theme read_theme(const ValueReader& root, const Art& art) {
    Theme theme;
    ObjectReader::read(root, "the theme", [&](ObjectReader& fields) { ThemeReader(art).read(fields, theme); });
    return theme;
}

}  // namespace fox
