#pragma once

#include "core/sprite.hpp"
#include "platform/bitmap.hpp"

namespace fox {

// The file's pixels in the sprite's tone. A blurred one comes back smaller, as it has less to show.
Bitmap toned(Bitmap bitmap, const Sprite& sprite);

}  // namespace fox
