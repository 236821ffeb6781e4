#pragma once

#include <cmath>

#include "tiled/batches.hpp"
#include "tiled/figures.hpp"
#include "tiled/notes.hpp"

namespace fox::tiled {

// Something that may become an object, the start or a ladder.
struct Find {
    const Batch* batch;
    Bounds box;
    const Object* object = nullptr;  // None for cells.
    Vec2 origin;                     // An object's own position.
    bool is_patch = false;           // Of cells that touch.
    Marks marks;                     // With those of its tile. A patch has none.
    TileUse look;

    Subject description() const {
        return object ? batch->description(*object) : batch->description(is_patch ? "patch of tiles" : "tile");
    }
    // Clockwise, from -180 to 180.
    double rotation_deg() const { return object ? std::remainder(object->rotation_deg, 360) : 0; }
    const Verdict& verdict() const { return batch->verdict; }
    Vec2 foot() const { return {box.centre().x, box.min.y}; }
};

// A line or a point that a lift may follow.
struct Route {
    Polyline points;
    Subject description;
    std::string why_unused;  // For the notes, if no lift does.
};

// What a map holds, in metres with y up. It points into the map and the batches.
struct Survey {
    Vec2 tile_m;
    double metres_per_px = 0;
    Bounds frame;  // Empty for an infinite map.
    std::vector<Figure> solids;
    std::vector<Figure> one_ways;
    std::vector<Find> finds;
    std::map<int64_t, Route> routes;  // By the id of the object.
};

// Notes what became of the ground and what has no use. Throws a Refusal if there is too much, or it is too far out.
Survey survey_of(const Map& map, const std::vector<Batch>& batches, double metres_per_px, Notes& notes);

std::vector<const Find*> finds_of(const Survey& survey, Role role);

}  // namespace fox::tiled
