#pragma once

#include <SDL_ttf.h>

#include "core/diagnostics.hpp"
#include "core/draw_list.hpp"
#include "platform/bitmap.hpp"

namespace fox {

// Sets text, and keeps what it set for as long as frames go on asking for it.
class Lettering {
public:
    Lettering();
    Lettering(const Lettering&) = delete;
    Lettering& operator=(const Lettering&) = delete;
    ~Lettering();

    bool load(const std::string& font_file, Diagnostics& diagnostics);
    void draw(cairo_t* pen, const TextDraw& text);
    void forget_unused();

private:
    struct Set {
        Bitmap bitmap;
        bool used = true;
    };

    Bitmap set(const TextDraw& text, int size_px, int wrap_px);

    Handle<TTF_Font, TTF_CloseFont> font_;
    std::map<std::tuple<std::string, int, int, uint32_t, uint32_t, bool>, Set> sets_;
};

}  // namespace fox
