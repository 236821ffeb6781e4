#pragma once

#include "formats/level/terrain_piece.hpp"
#include "game/level/level.hpp"

// Moves and mirrors a prefab's entries into the level.
namespace fox {

// Where a prefab's origin is in the level, and whether the prefab is mirrored about it.
struct PrefabTransform {
    Vec2 at;
    bool flip = false;

    // The result is rounded to micrometres, so that it has the same bits as if it had been typed in the level.
    Vec2 operator()(Vec2 point) const;
    // Returns the transform of a prefab that is placed inside this one.
    PrefabTransform operator*(const PrefabTransform& inner) const { return {(*this)(inner.at), flip != inner.flip}; }
};

// Each of these returns false if a point ends up beyond the world's limit.
//
// An object's fields are changed according to how its kind describes them, so a kind needs no code for this:
//   - Points are positions in the level.
//   - An "angle" that can reach 180 is a direction in which 0 is right, and is reflected.
//   - Any other number whose range is symmetrical about 0 is a signed speed, turn or slope, and is negated.
//   - In a choice, "left" and "right" change places, as {left} and {right} do in a text.
bool place(LevelObject& object, const PrefabTransform& transform);
bool place(TerrainPiece& piece, const PrefabTransform& transform);
bool place(Prop& prop, const PrefabTransform& transform);
bool place(CameraRegion& region, const PrefabTransform& transform);

}  // namespace fox
