#pragma once

#include <SDL_render.h>

#include "platform/render/render_cache.hpp"

namespace fox {

// Draws a list with the GPU. Tiles and sprites become textures that last as long as their bitmaps, so `cache` must be
// destroyed before `renderer`. The few lines, patterns and texts are painted by Cairo and then copied to the GPU.
void draw_with_gpu(SDL_Renderer& renderer, RenderCache& cache, const DrawList& list, int width, int height);

// Returns whether the renderer can blend premultiplied pixels. All of SDL's hardware renderers can.
bool can_draw_lists(SDL_Renderer& renderer);

}  // namespace fox
