#include "platform/window.hpp"

#include <SDL.h>
#include <SDL_image.h>

#include <filesystem>

#include "platform/bitmap.hpp"

namespace fox {
namespace {

// A GPU scales up from here; painting more rows than this would cost the frame rate.
constexpr int tallest_canvas_px = 1440;

// Without a GPU, OpenGL is emulated and far slower than SDL's plain copy. Opening it to ask costs time and memory.
bool has_gpu() {
#ifdef __linux__
    std::error_code ignored;
    const auto devices = {"/dev/dri/renderD128", "/dev/dri/renderD129", "/dev/nvidiactl", "/dev/dxg"};
    return std::any_of(devices.begin(), devices.end(),
                       [&](const char* path) { return std::filesystem::exists(path, ignored); });
#else
    return true;
#endif
}

}  // namespace

std::unique_ptr<Window> Window::open(std::string& why_not) {
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        why_not = SDL_GetError();
        return nullptr;
    }
    std::unique_ptr<Window> window(new Window);
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    if (driver == "offscreen" || driver == "dummy" || driver == "evdev") {
        why_not = "no X11 or Wayland display answered";
        return nullptr;
    }
    if (window->create()) return window;
    why_not = SDL_GetError();
    return nullptr;
}

bool Window::create() {
    const bool plain_copy = !has_gpu() && std::string_view(SDL_GetCurrentVideoDriver()) == "x11";
    if (plain_copy) SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, plain_copy ? "nearest" : "linear");
    window_ = SDL_CreateWindow("Tumblefox", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1280, 720,
                               SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window_ == nullptr) return false;
    SDL_SetWindowMinimumSize(window_, 320, 240);
    SDL_StopTextInput();  // Or an input method would swallow the letter keys.
    if (!plain_copy) renderer_ = SDL_CreateRenderer(window_, -1, SDL_RENDERER_PRESENTVSYNC);
    if (renderer_ == nullptr) renderer_ = SDL_CreateRenderer(window_, -1, SDL_RENDERER_SOFTWARE);
    SDL_RendererInfo info{};
    if (renderer_ == nullptr || SDL_GetRendererInfo(renderer_, &info) != 0) return false;
    is_accelerated_ = (info.flags & SDL_RENDERER_ACCELERATED) != 0;
    has_vsync_ = is_accelerated_ && (info.flags & SDL_RENDERER_PRESENTVSYNC) != 0;
    return true;
}

Window::~Window() {
    if (renderer_ != nullptr) SDL_DestroyRenderer(renderer_);
    if (window_ != nullptr) SDL_DestroyWindow(window_);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

void Window::set_title(const std::string& title) {
    SDL_SetWindowTitle(window_, title.c_str());
}

void Window::set_icon(const std::string& png_file) {
    if (const SdlSurface icon{IMG_Load(png_file.c_str())}) SDL_SetWindowIcon(window_, icon.get());
}

void Window::toggle_full_screen() {
    const bool is_full = (SDL_GetWindowFlags(window_) & SDL_WINDOW_FULLSCREEN) != 0;
    SDL_SetWindowFullscreen(window_, is_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
    SDL_ShowCursor(is_full ? SDL_ENABLE : SDL_DISABLE);
}

Window::Size Window::canvas_size() const {
    Size size{};
    SDL_GetRendererOutputSize(renderer_, &size.width, &size.height);
    if (is_accelerated_ && size.height > tallest_canvas_px)
        size = {size.width * tallest_canvas_px / size.height, tallest_canvas_px};
    return {std::max(size.width, 16), std::max(size.height, 16)};
}

void Window::show(const PixelView& picture) {
    if (texture_size_.width != picture.width || texture_size_.height != picture.height) {
        if (texture_ != nullptr) SDL_DestroyTexture(texture_);
        texture_ = SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING, picture.width,
                                     picture.height);
        texture_size_ = {picture.width, picture.height};
    }
    SDL_UpdateTexture(texture_, nullptr, picture.pixels.data(), picture.width * 4);
    SDL_RenderCopy(renderer_, texture_, nullptr, nullptr);
    SDL_RenderPresent(renderer_);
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
