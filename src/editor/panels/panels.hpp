#pragma once

#include "editor/panels/gui.hpp"
#include "editor/panels/layout.hpp"
#include "editor/panels/widgets.hpp"

namespace fox {

// What the panels keep from one frame to the next.
struct PanelState {
    // Words go into the level when the typing is over, so that a half-typed id breaks no link.
    struct Typed {
        std::set<Ref> entries;
        std::string key;
        std::string words;
    };

    std::optional<Typed> typed;
    bool is_adjusting = false;  // A widget has changed the level, and its step is open.
    Part palette = Part::objects;
    std::string search;
    std::string path;  // In a dialog.
    std::filesystem::path judged_path;
    std::optional<std::string> refusal;  // Why the level cannot be saved to that path.
    std::vector<std::filesystem::path> files;
    std::string dialog_key;  // Return or Escape, for this frame.
};

// Each of these fills the window that has been begun for it.
void show_bar(Desk& desk);
void show_palette(Desk& desk, PanelState& state, Gui& gui);
void show_inspector(Desk& desk, PanelState& state);
void show_findings(Desk& desk);
void show_status(Desk& desk);

void show_dialogs(Desk& desk, PanelState& state);
bool has_a_dialog(const Desk& desk);
// Ends whatever the inspector has under way.
void finish_inspecting(Desk& desk, PanelState& state);

}  // namespace fox
