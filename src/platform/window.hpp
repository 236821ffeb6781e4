#pragma once

#include <optional>
#include <string>

#include "core/settings.hpp"
#include "platform/render/cpu_canvas.hpp"

struct SDL_Window;
struct SDL_Renderer;
struct SDL_Texture;

namespace fox {

// What draws the frames. `automatic` uses the GPU if there is a real one, and otherwise the CPU.
enum class RenderBackend { automatic, cpu, gpu };

// A resizable window that shows draw lists.
class Window {
public:
    enum class Use { play, pictures };  // A window for taking pictures is never shown.

    // Returns null if the window cannot be made or shown, and puts the reason in `error`.
    static std::unique_ptr<Window> open(RenderBackend backend, Use use, std::string& error);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    // The canvas holds the sprites and the font, even when the GPU draws.
    CpuCanvas& canvas() { return *canvas_; }
    void set_title(const std::string& title);
    void set_icon(const std::string& png_file);
    void apply_settings(const Settings& settings);
    static void show_pointer(bool shown);
    static void allow_screensaver(bool allowed);

    // Returns the size of the rendered frame. The settings can make it smaller than the window.
    Vec2 size_px() const;
    Vec2 pixels_per_point() const;
    // The list must be made for size_px().
    void draw(const DrawList& list);
    void present();
    // Draws the list off screen. The pixels are valid until the next call. Returns nothing if the GPU cannot draw at
    // that size.
    std::optional<PixelView> render_picture(const DrawList& list, int width, int height);

    bool is_hidden() const;

    bool has_vsync() const { return has_vsync_; }
    double refresh_rate_hz() const;

private:
    Window() = default;
    bool create(RenderBackend backend);
    bool create_window(bool with_gpu);
    void destroy_window();
    Vec2 output_px() const;
    Vec2 size_points() const;

    SDL_Window* window_ = nullptr;
    SDL_Renderer* renderer_ = nullptr;
    SDL_Texture* texture_ = nullptr;  // This shows what the CPU painted.
    Vec2 texture_size_;
    std::unique_ptr<CpuCanvas> canvas_ = std::make_unique<CpuCanvas>();
    std::vector<uint32_t> picture_;
    bool uses_gpu_ = false;
    bool has_vsync_ = false;
    bool wants_vsync_ = true;
    bool is_full_screen_ = false;
    bool is_high_dpi_ = true;
    bool is_low_resolution_ = false;
};

// Returns the folder that holds the running program, with a slash at the end.
std::string program_folder();

}  // namespace fox
