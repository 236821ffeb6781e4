#pragma once

#include <map>

#include "core/draw_list.hpp"
#include "platform/bitmap.hpp"

namespace fox {

// Fills triangles with SDL's software renderer, and keeps the result for as long as frames go on asking for the same.
class Meshes {
public:
    // Forgets what the last frame did not ask for.
    void begin_frame();
    void draw(cairo_t* pen, const MeshDraw& mesh);

private:
    struct Filled {
        std::shared_ptr<const MeshDraw::Texture> texture;  // So that no other takes its address.
        Bitmap bitmap;
        bool is_used = true;
    };

    std::map<uint64_t, Filled> filled_;
};

}  // namespace fox
