#include "app/screens/editor_screen.hpp"

namespace fox {

std::unique_ptr<Screen> editor_screen(Lobby& /*lobby*/, const ToEditor& way, Diagnostics& diagnostics) {
    diagnostics.error(Place::start_of(way.file.empty() ? "tumblefox" : way.file.string()),
                      "this Tumblefox was built without its editor, which needs Dear ImGui (libimgui-dev)");
    return nullptr;
}

}  // namespace fox
