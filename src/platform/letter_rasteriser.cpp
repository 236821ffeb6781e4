#include "platform/letter_rasteriser.hpp"

#include "core/utf8.hpp"
#include "platform/render/text_renderer.hpp"

namespace fox {

LetterRasteriser::LetterRasteriser(const std::filesystem::path& game_font) : fonts_(std::make_unique<FontSet>()) {
    if (!fonts_->load(game_font.string())) fonts_.reset();
}

LetterRasteriser::~LetterRasteriser() = default;

std::optional<LetterPicture> LetterRasteriser::rasterise(char32_t letter, int size_px) {
    if (!fonts_) return std::nullopt;
    std::string text;
    utf8::unchecked::append(letter, std::back_inserter(text));
    TTF_Font* font = fonts_->font_for(text);
    if (TTF_GlyphIsProvided32(font, letter) == 0 || TTF_SetFontSize(font, size_px) != 0) return std::nullopt;
    const SdlSurface surface(TTF_RenderUTF8_Blended(font, text.c_str(), {255, 255, 255, 255}));
    // A font of coloured emoji has one large size, which would not fit in a line.
    if (!surface || surface->h > 3 * size_px) return std::nullopt;
    const Bitmap bitmap = bitmap_from(*surface);
    LetterPicture picture{surface->w, surface->h, TTF_FontAscent(font), {}};
    for (const uint32_t pixel : pixels_of(bitmap.get()))
        picture.opacities.push_back(static_cast<uint8_t>(pixel >> 24U));
    return picture;
}

}  // namespace fox
