#pragma once

#include <SDL_ttf.h>

#include <map>
#include <string>

#include "core/diagnostics.hpp"
#include "core/draw_list.hpp"
#include "platform/os/os.hpp"
#include "platform/render/bitmap.hpp"
#include "platform/sdl_handle.hpp"

namespace fox {

// Holds the game's font, and system fonts for the scripts that it lacks.
class FontSet {
public:
    FontSet();
    FontSet(const FontSet&) = delete;
    FontSet& operator=(const FontSet&) = delete;
    ~FontSet();

    bool load(const std::string& file);
    // Returns one font for the whole text. It is the game's font, unless a system font has more of the text's letters.
    TTF_Font* font_for(const std::string& text);

private:
    using Font = Handle<TTF_Font, TTF_CloseFont>;

    Font game_font_;
    std::map<os::FontFace, Font> system_fonts_;
};

// Draws text. Each rendered text is cached while every frame draws it.
class TextRenderer {
public:
    bool load(const std::string& font_file, Diagnostics& diagnostics);
    // Drops the cached texts that the last frame did not draw.
    void begin_frame(Vec2 screen_px);
    Bounds bounds_of(const TextDraw& text);
    void draw(cairo_t* cairo, const TextDraw& text);

private:
    struct CachedText {
        Bitmap bitmap;
        bool used = true;
    };

    Bitmap rasterise(const TextDraw& text, int size_px, int wrap_px);

    cairo_surface_t* bitmap_for(const TextDraw& text);

    Vec2 screen_px_;
    FontSet fonts_;
    std::map<std::tuple<std::string, int, int, uint32_t, uint32_t, bool, bool, bool>, CachedText> cache_;
};

}  // namespace fox
