#include "formats/theme_file.hpp"

#include <fmt/core.h>

#include "formats/named_entry.hpp"
#include "formats/object_reader.hpp"

namespace fox {
namespace {

class ThemeReader {
public:
    ThemeReader(const ByName<Sprite>& sprites, const std::filesystem::path& assets)
        : sprites_(sprites), assets_(assets) {}

    void read(ObjectReader& fields) {
        if (const auto music = fields.need("music")) read_music(*music);
        theme.sky = sprite(fields, "sky");
        theme.layers = read_layers(fields.list("layers"));
        theme.foreground = read_layers(fields.list("foreground"));
        if (const auto ground = fields.need("ground")) {
            ObjectReader::read(*ground, "the ground", [&](ObjectReader& inner) { read_ground(inner); });
        }
        if (const auto platform = fields.need("platform")) {
            ObjectReader::read(*platform, "the platform", [&](ObjectReader& inner) {
                theme.platform = {sprite(inner, "deck"), sprite(inner, "end"), sprite(inner, "post"),
                                  sprite(inner, "bracket")};
            });
        }
        if (const auto props = fields.find("props")) {
            for (const ValueReader& entry : props->table())
                theme.props.emplace(entry.name(), named_entry(entry, sprites_, "sprite"));
        }
        for (const ValueReader& cluster : fields.list("clusters")) theme.clusters.push_back(read_props(cluster.list()));
        theme.tufts = read_props(fields.list("tufts"));
        theme.mote = named_entry(fields.find("mote"), sprites_, "sprite");
    }

    Theme theme;

private:
    const Sprite* sprite(ObjectReader& fields, Fields::Key key) const {
        return named_entry(fields.need(key), sprites_, "sprite");
    }

    void read_music(const ValueReader& value) {
        const auto name = value.text();
        if (!name) return;
        const std::filesystem::path file = assets_ / "music" / (*name + ".ogg");
        std::error_code ignored;
        if (name->find('/') != std::string::npos || !std::filesystem::is_regular_file(file, ignored)) {
            value.error(
                fmt::format("there is no music {} in {}", in_quotes(*name + ".ogg"), (assets_ / "music").string()));
        }
        theme.music = file.string();
    }

    std::vector<Theme::Layer> read_layers(const std::vector<ValueReader>& items) const {
        std::vector<Theme::Layer> layers;
        for (const ValueReader& item : items) {
            ObjectReader::read(item, "this layer", [&](ObjectReader& fields) {
                Theme::Layer& layer = layers.emplace_back();
                layer.sprite = sprite(fields, "sprite");
                if (const auto parallax = fields.need("parallax"))
                    layer.parallax = parallax->pair({0, 4}).value_or(Vec2{});
                fields.number("height", layer.height_m, {-100, 100}, "");
                fields.number("drift", layer.drift_mps, {-50, 50}, "");
            });
        }
        return layers;
    }

    void read_ground(ObjectReader& fields) {
        Theme::Ground& ground = theme.ground;
        ground.fill = sprite(fields, "fill");
        ground.backdrop = sprite(fields, "backdrop");
        ground.top = sprite(fields, "top");
        ground.top_end = sprite(fields, "top_end");
        ground.left = sprite(fields, "left");
        ground.right = sprite(fields, "right");
        ground.under = sprite(fields, "under");
        if (const auto shade = fields.need("shade")) ground.shade = shade->colour().value_or(Colour{});
        fields.number("shade_depth", ground.shade_depth_m, {0.5, 10}, "");
    }

    std::vector<const Sprite*> read_props(const std::vector<ValueReader>& names) const {
        std::vector<const Sprite*> props;
        for (const ValueReader& name : names) {
            if (const auto* prop = named_entry(name, theme.props, "prop")) props.push_back(*prop);
        }
        return props;
    }

    const ByName<Sprite>& sprites_;
    const std::filesystem::path& assets_;
};

}  // namespace

Theme read_theme(const ValueReader& root, const ByName<Sprite>& sprites, const std::filesystem::path& assets) {
    ThemeReader reader(sprites, assets);
    ObjectReader::read(root, "the theme", [&](ObjectReader& fields) { reader.read(fields); });
    return std::move(reader.theme);
}

}  // namespace fox
