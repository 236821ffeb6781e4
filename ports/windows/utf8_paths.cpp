// GCC 12.1 and 12.2 read a narrow path with mbrtowc, which takes each byte for a letter, but write one as UTF-8. The
// linker puts this function in its place, so that both ways are UTF-8.

#include <windows.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cwchar>
#include <utility>

// A letter that needs two wide characters is given in two calls, and `state` holds the second in between.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming): the linker looks for this name.
extern "C" size_t __wrap_mbrtowc(wchar_t* out, const char* text, size_t size, std::mbstate_t* state) {
    if (text == nullptr || size == 0) return 0;
    const size_t length = std::clamp<size_t>(std::countl_one(static_cast<unsigned char>(*text)), 1, size);
    std::array<wchar_t, 2> wide{};
    size_t taken = 1;
    if (state != nullptr && *state != 0) {
        wide[0] = std::exchange(*state, 0);
    } else if (MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, static_cast<int>(length), wide.data(), 2) ==
               0) {
        wide[0] = L'\ufffd';
    } else {
        taken = wide[1] != 0 ? length - 1 : length;
        if (state != nullptr) *state = wide[1];
    }
    if (out != nullptr) *out = wide[0];
    return wide[0] == 0 ? 0 : taken;
}
