#pragma once

#include <deque>
#include <filesystem>

#include "core/art/letter_picture.hpp"
#include "core/draw_list.hpp"
#include "core/input/ui_event.hpp"
#include "editor/editor_state.hpp"
#include "editor/panels/extra_letters.hpp"

struct ImDrawList;
struct ImGuiContext;

namespace fox {

// Owns Dear ImGui's context. It passes our events to ImGui, and turns ImGui's output into our draw commands.
class ImGuiAdapter {
public:
    ImGuiAdapter(std::filesystem::path font, Clipboard clipboard, LetterSource letter_source);
    ImGuiAdapter(const ImGuiAdapter&) = delete;
    ImGuiAdapter& operator=(const ImGuiAdapter&) = delete;
    ~ImGuiAdapter();

    void feed(const UiEvent& event);
    // Takes the focus from any text field, and closes any menu.
    void clear_focus();
    void begin_frame(Vec2 size_px, double seconds);
    // Draws the group over what the current ImGui window has drawn so far.
    void add_picture(ClippedDraw group);
    void end_frame();
    const std::vector<DrawCommand>& draws() const { return draws_; }

    // The factor for sizes, which are given for a window 720 pixels high and grow with it.
    float scale() const { return scale_; }

private:
    void set_scale(float scale);
    bool draw_new_letters();
    void build_font();
    void convert_draw_list(const ImDrawList& list);

    ImGuiContext* context_;
    std::filesystem::path font_;
    Clipboard clipboard_;
    LetterSource letter_source_;
    ExtraLetters letters_;
    // The keys are the codes that ImGui sees. A letter has no picture if the game's font has it, or if no font does.
    std::map<char32_t, std::optional<LetterPicture>> letter_pictures_;
    std::string pasted_;
    float scale_ = 0;
    std::shared_ptr<const MeshDraw::Texture> font_texture_;
    std::deque<ClippedDraw> groups_;
    std::vector<DrawCommand> draws_;
};

}  // namespace fox
