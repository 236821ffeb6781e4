#pragma once

#include <SDL_ttf.h>

#include <map>
#include <string>

#include "platform/handles.hpp"

namespace fox {

// The game's own font, and the system's for the scripts that it lacks.
class Fonts {
public:
    Fonts();
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;
    ~Fonts();

    bool load(const std::string& file);
    // One font for the whole text: the game's, unless another has letters of it that that one lacks.
    TTF_Font* font_for(const std::string& text);

private:
    using Font = Handle<TTF_Font, TTF_CloseFont>;

    Font own_;
    std::map<std::pair<std::string, int>, Font> others_;  // By file, and face within it.
};

}  // namespace fox
