#pragma once

#include <optional>

#include "core/settings.hpp"
#include "platform/canvas.hpp"

struct SDL_Window;
struct SDL_Renderer;
struct SDL_Texture;

namespace fox {

enum class Drawing { fastest, cpu, gpu };

// A resizable window that shows draw lists.
class Window {
public:
    enum class Use { play, pictures };  // One for pictures is never seen.

    // Nothing where it could not be seen, and then `why_not` says why.
    static std::unique_ptr<Window> open(Drawing drawing, Use use, std::string& why_not);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    // Holds the pictures and the font.
    Canvas& canvas() { return *canvas_; }
    void set_title(const std::string& title);
    void set_icon(const std::string& png_file);
    void follow(const Settings& settings);
    static void show_pointer(bool shown);
    static void allow_screensaver(bool allowed);

    // Of the picture, which the settings can make coarser than the window.
    Vec2 size_px() const;
    Vec2 pixels_per_point() const;
    // The list must be made for size_px().
    void draw(const DrawList& list);
    void present();
    // The pixels last until the next call. Nothing if the GPU cannot draw at that size.
    std::optional<PixelView> picture_of(const DrawList& list, int width, int height);

    bool is_hidden() const;

    bool has_vsync() const { return has_vsync_; }
    double refresh_rate_hz() const;

private:
    Window() = default;
    bool create(Drawing drawing);
    bool create_window(bool with_gpu);
    void destroy_window();
    Vec2 output_px() const;
    Vec2 size_points() const;

    SDL_Window* window_ = nullptr;
    SDL_Renderer* renderer_ = nullptr;
    SDL_Texture* texture_ = nullptr;  // Shows what the CPU painted.
    Vec2 texture_size_;
    std::unique_ptr<Canvas> canvas_ = std::make_unique<Canvas>();
    std::vector<uint32_t> picture_;
    bool uses_gpu_ = false;
    bool has_vsync_ = false;
    bool wants_vsync_ = true;
    bool is_full_screen_ = false;
    bool is_high_dpi_ = true;
    bool is_coarse_ = false;
};

}  // namespace fox
