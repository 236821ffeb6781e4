#pragma once

#include "platform/canvas.hpp"

struct SDL_Window;
struct SDL_Renderer;
struct SDL_Texture;

namespace fox {

// A resizable window that shows what a Canvas painted.
class Window {
public:
    // Nothing where it could not be seen, and then `why_not` says why.
    static std::unique_ptr<Window> open(std::string& why_not);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    void set_title(const std::string& title);
    void set_icon(const std::string& png_file);
    void toggle_full_screen();

    struct Size {
        int width;
        int height;
    };
    // The size at which to paint.
    Size canvas_size() const;
    void show(const PixelView& picture);

    bool is_hidden() const;
    bool has_vsync() const { return has_vsync_; }
    double refresh_rate_hz() const;

private:
    Window() = default;
    bool create();

    SDL_Window* window_ = nullptr;
    SDL_Renderer* renderer_ = nullptr;
    SDL_Texture* texture_ = nullptr;
    Size texture_size_{};
    bool is_accelerated_ = false;
    bool has_vsync_ = false;
};

// The folder that holds the running program.
std::string program_folder();

}  // namespace fox
