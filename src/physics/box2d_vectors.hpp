#pragma once

#include <box2d/b2_collision.h>

#include "core/bounds.hpp"

namespace fox {

inline b2Vec2 to_box2d(Vec2 v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y)};
}
inline b2AABB to_box2d(const Bounds& bounds) {
    return {to_box2d(bounds.min), to_box2d(bounds.max)};
}
inline Vec2 from_box2d(b2Vec2 v) {
    return {v.x, v.y};
}

}  // namespace fox
