#pragma once

#include <SDL_render.h>

#include "platform/studio.hpp"

namespace fox {

// Draws a list with a GPU. Tiles and sprites become textures, which last as long as their bitmaps, so the studio
// must go before the renderer does. The few lines, patterns and words are painted by Cairo and laid on as patches.
void draw_with_gpu(SDL_Renderer& renderer, Studio& studio, const DrawList& list, int width, int height);

// Whether it can blend premultiplied pixels, which every hardware renderer of SDL's can.
bool can_draw_lists(SDL_Renderer& renderer);

}  // namespace fox
