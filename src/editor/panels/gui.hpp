#pragma once

#include <deque>
#include <filesystem>

#include "core/desk_event.hpp"
#include "core/draw_list.hpp"
#include "editor/desk.hpp"

struct ImDrawList;
struct ImGuiContext;

namespace fox {

// Dear ImGui's context: it takes our events, and gives its panels as draws of our own.
class Gui {
public:
    Gui(std::filesystem::path font, Clipboard clipboard);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    void feed(const DeskEvent& event);
    // Of the field that is being typed in, and of any menu.
    void let_go();
    void begin_frame(Vec2 size_px, double seconds);
    // From within a window: lays this over what it has drawn so far.
    void add(GroupDraw group);
    void end_frame();
    const std::vector<Draw>& draws() const { return draws_; }

    // Sizes are given for a window of 720 lines, and grow with it.
    float scale() const { return scale_; }

private:
    void set_scale(float scale);
    void take_draws(const ImDrawList& list);

    ImGuiContext* context_;
    std::filesystem::path font_;
    Clipboard clipboard_;
    std::string pasted_;
    float scale_ = 0;
    std::shared_ptr<const MeshDraw::Texture> letters_;
    std::deque<GroupDraw> groups_;
    std::vector<Draw> draws_;
};

}  // namespace fox
