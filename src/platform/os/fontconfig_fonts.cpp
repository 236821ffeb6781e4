#include <dlfcn.h>
#include <fontconfig/fontconfig.h>

#include "platform/os/os.hpp"

namespace fox::os {
namespace {

// The library is loaded only when a text needs it, so the game also runs where it is not installed.
void* fontconfig() {
#ifdef __APPLE__
    static void* const library = dlopen("libfontconfig.1.dylib", RTLD_LAZY);
#else
    static void* const library = dlopen("libfontconfig.so.1", RTLD_LAZY);
#endif
    return library;
}

template <class Function>
Function* function_named(const char* name) {
    return reinterpret_cast<Function*>(dlsym(fontconfig(), name));
}
#define LOADED(function) function_named<decltype(function)>(#function)

}  // namespace

std::vector<FontFace> fonts_for(const std::u32string& letters) {
    if (fontconfig() == nullptr) return {};
    using Pattern = std::unique_ptr<FcPattern, void (*)(FcPattern*)>;
    const std::unique_ptr<FcCharSet, void (*)(FcCharSet*)> wanted(LOADED(FcCharSetCreate)(), LOADED(FcCharSetDestroy));
    for (const char32_t letter : letters) LOADED(FcCharSetAddChar)(wanted.get(), letter);
    const Pattern pattern(LOADED(FcPatternCreate)(), LOADED(FcPatternDestroy));
    LOADED(FcPatternAddCharSet)(pattern.get(), FC_CHARSET, wanted.get());
    LOADED(FcConfigSubstitute)(nullptr, pattern.get(), FcMatchPattern);
    LOADED(FcDefaultSubstitute)(pattern.get());
    FcResult result = FcResultNoMatch;
    const Pattern match(LOADED(FcFontMatch)(nullptr, pattern.get(), &result), LOADED(FcPatternDestroy));
    FcChar8* file = nullptr;
    int index = 0;
    if (!match || LOADED(FcPatternGetString)(match.get(), FC_FILE, 0, &file) != FcResultMatch) return {};
    LOADED(FcPatternGetInteger)(match.get(), FC_INDEX, 0, &index);
    return {{reinterpret_cast<const char*>(file), index}};
}

}  // namespace fox::os
