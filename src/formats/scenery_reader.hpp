#pragma once

#include <set>

#include "core/art.hpp"
#include "formats/object_reader.hpp"
#include "formats/terrain_reader.hpp"
#include "game/level.hpp"

namespace fox {

// The art that a level's names are looked up in. The level's own pictures join it.
struct Wardrobe {
    Art* art = nullptr;  // Without it, names go unchecked.
    std::filesystem::path level_folder;
    std::vector<std::filesystem::path> own_pictures;
};

// Reads the props, the camera regions, the time of day and the music.
class SceneryReader {
public:
    SceneryReader(Wardrobe& wardrobe, Scenery& scenery);

    void read_mood(ObjectReader& level);
    void read_prop(ObjectReader& fields);
    void read_camera(ObjectReader& fields);

    bool has_prop(std::string_view name) const;
    const TerrainPlan& prop_shapes() const { return prop_shapes_; }

private:
    const Theme::Prop* find_prop(const ValueReader& type, std::string& name);
    const Theme::Prop* own_picture(const ValueReader& type);
    void add_shape(ObjectReader& fields, Prop& prop, const Theme::Prop& look);

    Wardrobe& wardrobe_;
    Scenery& scenery_;
    std::vector<std::string_view> prop_names_;
    std::vector<std::string_view> layer_names_{Prop::back, Prop::front};
    TerrainPlan prop_shapes_;
    size_t shape_points_ = 0;
    size_t stacking_allowance_ = most_stacked_edges;
    std::set<std::pair<std::string, std::string>> own_uses_;  // A picture and a layer.
    double own_pixels_ = 0;
};

}  // namespace fox
