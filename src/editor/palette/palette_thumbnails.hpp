#pragma once

#include <deque>

#include "editor/palette/palette_groups.hpp"
#include "editor/tools/place_tool.hpp"

namespace fox {

// The palette's pictures of every kind, every prop of the theme, and the pictures and prefabs beside the level, drawn
// as the game draws them, and its diagrams of the curved pieces of terrain.
class PaletteThumbnails {
public:
    // A level may have been saved in a folder that is full of other things.
    static constexpr size_t most_own_files = 100;

    // One item in the palette.
    struct Thumbnail {
        LevelSection section;
        std::string type;
        Bounds bounds;  // Relative to the item's bottom centre.
        PlaceTool::Picture picture;
        PaletteListing listing;
        std::string_view summary;
    };

    explicit PaletteThumbnails(EditSession& session);

    // They are in the order of their groups.
    const std::vector<Thumbnail>& all() const { return thumbnails_; }
    // Returns the items that suit the search, the best first. Among equals, those of `preferred` come first.
    std::vector<const Thumbnail*> find(std::string_view search, LevelSection preferred) const;

private:
    // A small level that is read only so that its objects can be drawn.
    struct Sample {
        Sample(Level sample_level, AssetCollector& assets);
        void draw(const Painter& painter, std::span<const Entity> chosen, const Bounds& bounds) const;

        Level level;
        EntityRenderer renderer;
        std::vector<Entity> entities;
    };

    void add_kinds(const Tuning& tuning, AssetCollector& assets);
    void add_prefab(EditSession& session, const std::string& file, AssetCollector& assets);
    void add_props(EditSession& session, AssetCollector& assets);

    UsedAssets assets_;
    std::deque<Sample> samples_;
    std::vector<Thumbnail> thumbnails_;
};

}  // namespace fox
