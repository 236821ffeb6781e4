#pragma once

#include <set>

#include "core/art/art_library.hpp"
#include "formats/art/own_files.hpp"
#include "formats/json/json_object_reader.hpp"
#include "formats/level/terrain_reader.hpp"
#include "game/level/level.hpp"

namespace fox {

// The art in which a level's names are looked up. Reading the level adds its custom pictures to that art.
struct AssetContext {
    ArtLibrary* art = nullptr;  // If this is null, names are not checked.
    std::filesystem::path level_folder;
    std::optional<OwnFiles> cached_own_files;

    // Find every file that a level names through this, such as a picture or a prefab. That keeps it inside the level's
    // folder or its pack, reloads the level when it changes, and puts it in the pack's export.
    OwnFiles& own_files() {
        if (!cached_own_files || cached_own_files->level_folder() != level_folder)
            cached_own_files.emplace(level_folder);
        return *cached_own_files;
    }
};

// Returns whether a prop's "type" is the path of a picture, and not a name from the theme.
bool names_a_png(std::string_view name);

// Reads a level's props, camera regions, time of day and music.
class SceneryReader {
public:
    SceneryReader(AssetContext& asset_context, Scenery& scenery);

    void read_time_and_music(JsonObjectReader& level);
    void read_prop(JsonObjectReader& fields, const Placing& placing = {});
    void read_camera(JsonObjectReader& fields, const Placing& placing);

    bool has_prop(std::string_view name) const;
    // Returns the collision shapes of the props that the hero can stand on.
    const TerrainShapes& prop_shapes() const { return prop_shapes_; }

private:
    const Theme::Prop* find_prop(const JsonValueReader& type, const Placing& placing, std::string& name);
    const Theme::Prop* load_custom_picture(const JsonValueReader& type, const Placing& placing,
                                           const std::string& name);
    void add_shape(JsonObjectReader& fields, Prop& prop, const Theme::Prop& theme_prop);

    AssetContext& asset_context_;
    Scenery& scenery_;
    std::vector<std::string_view> prop_names_;
    std::vector<std::string_view> layer_names_{Prop::back, Prop::front};
    TerrainShapes prop_shapes_;
    size_t shape_points_ = 0;
    size_t stacked_edge_budget_ = most_stacked_edges;
    std::set<std::pair<std::string, std::string>>
        custom_picture_uses_;  // Pairs of a picture's name and a layer's name.
    double custom_pixels_ = 0;
};

}  // namespace fox
