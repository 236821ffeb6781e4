#pragma once

#include "editor/tools/place_tool.hpp"

namespace fox {

// The palette's pictures of every kind and every prop of the theme, drawn as the game draws them, and its diagrams of
// the curved pieces of terrain.
class PaletteThumbnails {
public:
    // One item in the palette.
    struct Thumbnail {
        LevelSection section;
        std::string type;
        Bounds bounds;  // Relative to the item's bottom centre.
        PlaceTool::Picture picture;
        std::string keywords;  // Words that a search matches, besides the name.
    };

    explicit PaletteThumbnails(const EditSession& session);

    const std::vector<Thumbnail>& all() const { return thumbnails_; }

private:
    Level level_;
    std::vector<Entity> entities_;
    UsedAssets assets_;
    std::optional<EntityRenderer> renderer_;
    std::vector<Thumbnail> thumbnails_;
};

}  // namespace fox
