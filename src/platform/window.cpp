#include "platform/window.hpp"

#include <SDL.h>
#include <SDL_image.h>

#include <utility>

#include "platform/os/browser.hpp"
#include "platform/os/os.hpp"
#include "platform/render/gpu_drawing.hpp"
#include "platform/sdl_handle.hpp"

namespace fox {
namespace {

// A computer can have a GPU but no driver for it, and OpenGL is then emulated.
bool is_emulated(SDL_Renderer* renderer) {
    constexpr unsigned gl_renderer = 0x1f01;
    SDL_RendererInfo info{};
    if (SDL_GetRendererInfo(renderer, &info) != 0 || !std::string_view(info.name).starts_with("opengl")) return false;
    const auto get_string = reinterpret_cast<const char* (*)(unsigned)>(SDL_GL_GetProcAddress("glGetString"));
    const char* name = get_string != nullptr ? get_string(gl_renderer) : nullptr;
    const auto emulators = {"llvmpipe", "softpipe", "Software Rasterizer", "SwiftShader"};
    return name != nullptr && std::any_of(emulators.begin(), emulators.end(),
                                          [&](const char* one) { return SDL_strstr(name, one) != nullptr; });
}

Vec2 at_least_minimum_size(int width, int height) {
    return {std::max(16.0, 1.0 * width), std::max(16.0, 1.0 * height)};
}

}  // namespace

std::unique_ptr<Window> Window::open(RenderBackend backend, Use use, std::string& error) {
    // The desktop finds the game's icon by this name.
    for (const char* name : {"SDL_VIDEO_X11_WMCLASS", "SDL_VIDEO_WAYLAND_WMCLASS"}) SDL_setenv(name, "tumblefox", 0);
    // SDL would bypass the compositor even for an ordinary window, and some desktops then turn off all their effects.
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    // Windows would otherwise stretch the picture on a scaled desktop. SDL before 2.24 has no name for this hint.
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    os::load_spare_libraries(program_folder() + "spare-libraries");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        error = SDL_GetError();
        return nullptr;
    }
    std::unique_ptr<Window> window(new Window);
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    if (use == Use::play && (driver == "offscreen" || driver == "dummy" || driver == "evdev")) {
        error = "no X11 or Wayland display answered";
        return nullptr;
    }
    if (!window->create(backend)) {
        error = SDL_GetError();
        return nullptr;
    }
    // The window is shown only now, because SDL recreates it for OpenGL, which would look like the player hiding it.
    if (use == Use::play) SDL_ShowWindow(window->window_);
    return window;
}

bool Window::create_window(bool with_gpu) {
    // Wayland has no plain copy, and there SDL's software renderer would ignore the desktop's scale.
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    const bool plain_copy = !with_gpu && (driver == "x11" || driver == "windows" || driver == "emscripten");
    if (plain_copy) SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    window_ = SDL_CreateWindow("Tumblefox", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1280, 720,
                               SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
    if (window_ == nullptr) return false;
    if (!browser::is_present) SDL_SetWindowMinimumSize(window_, 320, 240);
    const Uint32 for_the_cpu = plain_copy ? SDL_RENDERER_SOFTWARE : 0;
    renderer_ =
        SDL_CreateRenderer(window_, -1, with_gpu ? SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC : for_the_cpu);
    SDL_RendererInfo info{};
    if (renderer_ == nullptr || SDL_GetRendererInfo(renderer_, &info) != 0) return false;
    uses_gpu_ = with_gpu;
    has_vsync_ = with_gpu && (info.flags & SDL_RENDERER_PRESENTVSYNC) != 0;
    return !with_gpu || can_draw_lists(*renderer_);
}

void Window::destroy_window() {
    if (renderer_ != nullptr) SDL_DestroyRenderer(std::exchange(renderer_, nullptr));
    if (window_ != nullptr) SDL_DestroyWindow(std::exchange(window_, nullptr));
}

bool Window::create(RenderBackend backend) {
    SDL_StopTextInput();  // Otherwise an input method would swallow the letter keys.
    if (backend == RenderBackend::gpu) return create_window(true);
    // Without a GPU, OpenGL is emulated and far slower than SDL's plain copy.
    if (backend == RenderBackend::automatic && os::may_have_a_gpu() && create_window(true) && !is_emulated(renderer_))
        return true;
    destroy_window();
    return create_window(false);
}

Window::~Window() {
    canvas_.reset();  // The canvas goes first, because its bitmaps hold textures.
    destroy_window();
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

void Window::set_title(const std::string& title) {
    SDL_SetWindowTitle(window_, title.c_str());
}

void Window::set_icon(const std::string& png_file) {
    if (browser::is_present) return;  // The page has its own.
    if (const SdlSurface icon{IMG_Load(png_file.c_str())}) SDL_SetWindowIcon(window_, icon.get());
}

void Window::apply_settings(const Settings& settings) {
    if (std::exchange(is_full_screen_, settings.full_screen) != settings.full_screen) {
        browser::set_full_screen(is_full_screen_);
        if (!browser::is_present) SDL_SetWindowFullscreen(window_, is_full_screen_ ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    // A browser decides when each frame runs.
    if (!browser::is_present && std::exchange(wants_vsync_, settings.vsync) != settings.vsync && uses_gpu_ &&
        SDL_RenderSetVSync(renderer_, settings.vsync ? 1 : 0) == 0)
        has_vsync_ = settings.vsync;
    is_high_dpi_ = settings.high_dpi;
    is_low_resolution_ = settings.graphics.quality == GraphicsSettings::Quality::fast;
}

void Window::show_pointer(bool shown) {
    SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE);
}

void Window::allow_screensaver(bool allowed) {
    allowed ? SDL_EnableScreenSaver() : SDL_DisableScreenSaver();
}

Vec2 Window::output_px() const {
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(renderer_, &width, &height);
    return at_least_minimum_size(width, height);
}

Vec2 Window::size_points() const {
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window_, &width, &height);
    return at_least_minimum_size(width, height);
}

Vec2 Window::size_px() const {
    constexpr double most_low_resolution_rows = 800;
    const Vec2 full = is_high_dpi_ ? output_px() : size_points();
    const double divisor = is_low_resolution_ ? std::ceil(full.y / most_low_resolution_rows) : 1;
    return {std::ceil(full.x / divisor), std::ceil(full.y / divisor)};
}

Vec2 Window::pixels_per_point() const {
    return {size_px().x / size_points().x, size_px().y / size_points().y};
}

void Window::draw(const DrawList& list) {
    const Vec2 size = size_px();
    const auto width = static_cast<int>(size.x);
    const auto height = static_cast<int>(size.y);
    if (uses_gpu_) {
        SDL_RenderSetScale(renderer_, static_cast<float>(output_px().x / size.x),
                           static_cast<float>(output_px().y / size.y));
        return draw_with_gpu(*renderer_, canvas_->cache(), list, width, height);
    }
    if (std::exchange(texture_size_, size) != size) {
        if (texture_ != nullptr) SDL_DestroyTexture(texture_);
        texture_ = SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING, width, height);
    }
    void* pixels = nullptr;
    int pitch = 0;
    if (SDL_LockTexture(texture_, nullptr, &pixels, &pitch) != 0) throw std::bad_alloc();
    canvas_->paint_into(static_cast<unsigned char*>(pixels), pitch, list, width, height);
    SDL_UnlockTexture(texture_);
    SDL_RenderCopy(renderer_, texture_, nullptr, nullptr);
}

void Window::present() {
    SDL_RenderPresent(renderer_);
}

std::optional<PixelView> Window::render_picture(const DrawList& list, int width, int height) {
    if (!uses_gpu_) return canvas_->paint(list, width, height);
    const Handle<SDL_Texture, SDL_DestroyTexture> target(
        SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_TARGET, width, height));
    if (!target || SDL_SetRenderTarget(renderer_, target.get()) != 0) return std::nullopt;
    draw_with_gpu(*renderer_, canvas_->cache(), list, width, height);
    picture_.resize(static_cast<size_t>(width) * height);
    if (SDL_RenderReadPixels(renderer_, nullptr, SDL_PIXELFORMAT_ARGB8888, picture_.data(), 4 * width) != 0)
        return std::nullopt;
    return PixelView{picture_, width, height};
}

bool Window::is_hidden() const {
    return (SDL_GetWindowFlags(window_) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED)) != 0;
}

double Window::refresh_rate_hz() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_), &mode);
    return mode.refresh_rate >= 24 ? mode.refresh_rate : 60;
}

std::string program_folder() {
    const Handle<char, SDL_free> path(SDL_GetBasePath());
    return path ? path.get() : "./";
}

}  // namespace fox
