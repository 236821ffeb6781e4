#include "platform/render/text_renderer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "core/utf8.hpp"

namespace fox {
namespace {

constexpr int initial_font_size = 16;

std::u32string visible_letters_in(const std::string& text) {
    std::u32string letters = utf8::utf8to32(utf8::replace_invalid(text));
    std::erase_if(letters, [](char32_t letter) { return letter <= ' '; });
    return letters;
}

}  // namespace

FontSet::FontSet() {
    TTF_Init();
}

FontSet::~FontSet() {
    game_font_.reset();
    system_fonts_.clear();
    TTF_Quit();
}

bool FontSet::load(const std::string& file) {
    game_font_.reset(TTF_OpenFont(file.c_str(), initial_font_size));
    return game_font_ != nullptr;
}

TTF_Font* FontSet::font_for(const std::string& text) {
    const std::u32string letters = visible_letters_in(text);
    const auto count_missing = [&](TTF_Font* font) {
        return std::ranges::count_if(letters,
                                     [&](char32_t letter) { return TTF_GlyphIsProvided32(font, letter) == 0; });
    };
    TTF_Font* best = game_font_.get();
    if (count_missing(best) == 0) return best;
    for (const os::FontFace& face : os::fonts_for(letters)) {
        const auto [entry, is_new] = system_fonts_.try_emplace(face);
        Font& font = entry->second;
        if (is_new) font.reset(TTF_OpenFontIndex(face.file.c_str(), initial_font_size, face.index));
        if (font && count_missing(font.get()) < count_missing(best)) best = font.get();
        if (count_missing(best) == 0) break;
    }
    return best;
}

namespace {

constexpr int outline_directions = 16;

void draw_panel(cairo_t* cairo, const Bounds& panel, const TextDraw& text) {
    const double radius = text.size * 0.55;
    const Polyline centres = corners_of(panel.grown(-radius));
    for (int corner = 0; corner < 4; ++corner) {
        cairo_arc(cairo, centres[corner].x, centres[corner].y, radius, (corner + 2) * pi / 2, (corner + 3) * pi / 2);
    }
    cairo_close_path(cairo);
    set_colour(cairo, text.panel.faded(text.opacity));
    cairo_fill_preserve(cairo);
    set_colour(cairo, text.panel_rim.faded(text.opacity));
    cairo_set_line_width(cairo, text.size * 0.11);
    cairo_stroke(cairo);
}

Vec2 padding_of(const TextDraw& text) {
    return text.panel.opacity > 0 ? Vec2{0.7, 0.45} * text.size : Vec2{};
}

double kept_within(double start, double size, double room) {
    return std::max(0.0, std::min(start, room - size));
}

int width_of(TTF_Font* font, const std::string& text) {
    int width_px = 0;
    TTF_SizeUTF8(font, text.c_str(), &width_px, nullptr);
    return width_px;
}

// Shrinks the font first, and then cuts the text short if it still does not fit.
std::string fit_to_width(TTF_Font* font, std::string text, int& size_px, int fit_px) {
    const int least_px = size_px * 3 / 4;
    while (width_of(font, text) > fit_px && size_px > least_px) TTF_SetFontSize(font, --size_px);
    if (width_of(font, text) <= fit_px) return text;
    while (!text.empty() && width_of(font, text + "…") > fit_px)
        text.resize(truncate_utf8(text, text.size() - 1).size());
    return text + "…";
}

}  // namespace

bool TextRenderer::load(const std::string& font_file, Diagnostics& diagnostics) {
    if (fonts_.load(font_file)) return true;
    diagnostics.error(SourceLocation::start_of(font_file), fmt::format("cannot open this font: {}", TTF_GetError()));
    return false;
}

Bitmap TextRenderer::rasterise(const TextDraw& text, int size_px, int wrap_px) {
    TTF_Font* font = fonts_.font_for(text.text);
    TTF_SetFontSize(font, size_px);
#if SDL_TTF_VERSION_ATLEAST(2, 20, 0)
    TTF_SetFontWrappedAlign(font, text.pivot.x == 0.5 ? TTF_WRAPPED_ALIGN_CENTER : TTF_WRAPPED_ALIGN_LEFT);
#endif
    const SDL_Color white{255, 255, 255, 255};
    const std::string words = text.is_one_line ? fit_to_width(font, text.text, size_px, wrap_px) : text.text;
    const SdlSurface letters(
        TTF_RenderUTF8_Blended_Wrapped(font, words.c_str(), white, width_of(font, words) > wrap_px ? wrap_px : 0));
    if (!letters || letters->h > 8192 || letters->w > 8192) return new_bitmap(1, 1);
    const Bitmap mask = bitmap_from(*letters);

    // The font's boldest weight is still thin, so the text is stamped several times round a small circle.
    const double weight_px = size_px * 0.018;
    const double outline_px = text.outline.opacity > 0 ? weight_px + size_px * 0.07 : 0;
    const int margin = static_cast<int>(std::ceil(std::max(weight_px, outline_px)));
    Bitmap bitmap = new_bitmap(letters->w + 2 * margin, letters->h + 2 * margin);
    const CairoContext cairo(cairo_create(bitmap.get()));
    const auto stamp = [&](Colour colour, double radius_px, int count) {
        set_colour(cairo.get(), colour);
        for (const Vec2 at : circle_points({1.0 * margin, 1.0 * margin}, radius_px, count))
            cairo_mask_surface(cairo.get(), mask.get(), at.x, at.y);
    };
    if (outline_px > 0) stamp(text.outline, outline_px, outline_directions);
    stamp(text.colour, weight_px, size_px < 16 ? 2 : 4);
    return bitmap;
}

cairo_surface_t* TextRenderer::bitmap_for(const TextDraw& text) {
    const auto size_px = static_cast<int>(std::max(1L, std::lround(text.size)));
    // A panel is kept on the screen, so its lines must also be short enough to fit there.
    const double room_px = std::max(2.0 * size_px, screen_px_.x - 4 * padding_of(text).x);
    const bool is_too_wide = text.panel.opacity > 0 && text.wrap_width > room_px;
    const auto wrap_px = static_cast<int>(is_too_wide ? room_px : text.wrap_width);
    CachedText& entry = cache_[{text.text, size_px, wrap_px, text.colour.rgb, text.outline.rgb,
                                text.outline.opacity > 0, text.is_one_line, text.pivot.x == 0.5}];
    if (!entry.bitmap) entry.bitmap = rasterise(text, size_px, wrap_px);
    entry.used = true;

    return entry.bitmap.get();
}

Bounds TextRenderer::bounds_of(const TextDraw& text) {
    const Vec2 padding = padding_of(text);
    const Vec2 outer = size_of(bitmap_for(text)) + padding * 2;
    Vec2 corner = text.at - Vec2{outer.x * text.pivot.x, outer.y * text.pivot.y};
    if (text.panel.opacity > 0) {
        const Vec2 room = screen_px_ - padding * 2;
        corner = padding + Vec2{kept_within(corner.x - padding.x, outer.x, room.x),
                                kept_within(corner.y - padding.y, outer.y, room.y)};
    }
    return {corner, corner + outer};
}

void TextRenderer::draw(cairo_t* cairo, const TextDraw& text) {
    const Bounds bounds = bounds_of(text);
    if (text.panel.opacity > 0) draw_panel(cairo, bounds, text);
    const Vec2 corner = bounds.min + padding_of(text);
    cairo_set_source_surface(cairo, bitmap_for(text), std::round(corner.x), std::round(corner.y));
    cairo_paint_with_alpha(cairo, text.opacity);
}

void TextRenderer::begin_frame(Vec2 screen_px) {
    screen_px_ = screen_px;
    std::erase_if(cache_, [](const auto& entry) { return !entry.second.used; });
    for (auto& [key, entry] : cache_) entry.used = false;
}

}  // namespace fox
