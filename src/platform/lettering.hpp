#pragma once

#include "core/diagnostics.hpp"
#include "core/draw_list.hpp"
#include "platform/bitmap.hpp"
#include "platform/fonts.hpp"

namespace fox {

// Sets text, and keeps what it set for as long as frames go on asking for it.
class Lettering {
public:
    bool load(const std::string& font_file, Diagnostics& diagnostics);
    // Forgets what the last frame did not ask for.
    void begin_frame(Vec2 screen_px);
    Bounds bounds_of(const TextDraw& text);
    void draw(cairo_t* pen, const TextDraw& text);

private:
    struct Set {
        Bitmap bitmap;
        bool used = true;
    };

    Bitmap set(const TextDraw& text, int size_px, int wrap_px);

    cairo_surface_t* letters_of(const TextDraw& text);

    Vec2 screen_px_;
    Fonts fonts_;
    std::map<std::tuple<std::string, int, int, uint32_t, uint32_t, bool, bool>, Set> sets_;
};

}  // namespace fox
