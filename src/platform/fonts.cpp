#include "platform/fonts.hpp"

#include <fontconfig/fontconfig.h>

#include <algorithm>
#include <vector>

namespace fox {
namespace {

constexpr int any_size = 16;

std::vector<FcChar32> letters_in(const std::string& text) {
    std::vector<FcChar32> letters;
    const auto* bytes = reinterpret_cast<const FcChar8*>(text.c_str());
    for (int at = 0; at < std::ssize(text);) {
        FcChar32 letter = 0;
        at += std::max(1, FcUtf8ToUcs4(bytes + at, &letter, static_cast<int>(text.size()) - at));
        if (letter > ' ') letters.push_back(letter);
    }
    return letters;
}

std::pair<std::string, int> system_font_with(const std::vector<FcChar32>& letters) {
    using Pattern = Handle<FcPattern, FcPatternDestroy>;
    const Handle<FcCharSet, FcCharSetDestroy> wanted(FcCharSetCreate());
    for (const FcChar32 letter : letters) FcCharSetAddChar(wanted.get(), letter);
    const Pattern pattern(FcPatternCreate());
    FcPatternAddCharSet(pattern.get(), FC_CHARSET, wanted.get());
    FcConfigSubstitute(nullptr, pattern.get(), FcMatchPattern);
    FcDefaultSubstitute(pattern.get());
    FcResult result = FcResultNoMatch;
    const Pattern match(FcFontMatch(nullptr, pattern.get(), &result));
    FcChar8* file = nullptr;
    int face = 0;
    if (!match || FcPatternGetString(match.get(), FC_FILE, 0, &file) != FcResultMatch) return {};
    FcPatternGetInteger(match.get(), FC_INDEX, 0, &face);
    return {reinterpret_cast<const char*>(file), face};
}

}  // namespace

Fonts::Fonts() {
    TTF_Init();
}

Fonts::~Fonts() {
    own_.reset();
    others_.clear();
    TTF_Quit();
}

bool Fonts::load(const std::string& file) {
    own_.reset(TTF_OpenFont(file.c_str(), any_size));
    return own_ != nullptr;
}

TTF_Font* Fonts::font_for(const std::string& text) {
    const std::vector<FcChar32> letters = letters_in(text);
    const auto lacked_by = [&](TTF_Font* font) {
        return std::ranges::count_if(letters,
                                     [&](FcChar32 letter) { return TTF_GlyphIsProvided32(font, letter) == 0; });
    };
    if (lacked_by(own_.get()) == 0) return own_.get();
    const auto [entry, is_new] = others_.try_emplace(system_font_with(letters));
    auto& [name, font] = *entry;
    if (is_new) font.reset(TTF_OpenFontIndex(name.first.c_str(), any_size, name.second));
    return font && lacked_by(font.get()) < lacked_by(own_.get()) ? font.get() : own_.get();
}

}  // namespace fox
