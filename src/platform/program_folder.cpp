#include "platform/program_folder.hpp"

#include <SDL.h>

#include "platform/handles.hpp"

namespace fox {

std::string program_folder() {
    const Handle<char, SDL_free> path(SDL_GetBasePath());
    return path ? path.get() : "./";
}

}  // namespace fox
