#include "editor/panels/imgui_adapter.hpp"

#include <imgui.h>

namespace fox {
namespace {

// The keys that ImGui needs for editing text.
constexpr auto keys = std::to_array<std::pair<std::string_view, int>>({
    {"Tab", ImGuiKey_Tab},
    {"Left", ImGuiKey_LeftArrow},
    {"Right", ImGuiKey_RightArrow},
    {"Up", ImGuiKey_UpArrow},
    {"Down", ImGuiKey_DownArrow},
    {"Home", ImGuiKey_Home},
    {"End", ImGuiKey_End},
    {"Delete", ImGuiKey_Delete},
    {"Backspace", ImGuiKey_Backspace},
    {"Return", ImGuiKey_Enter},
    {"Keypad Enter", ImGuiKey_Enter},
    {"Escape", ImGuiKey_Escape},
    {"A", ImGuiKey_A},
    {"C", ImGuiKey_C},
    {"V", ImGuiKey_V},
    {"X", ImGuiKey_X},
    {"Y", ImGuiKey_Y},
    {"Z", ImGuiKey_Z},
});

#if IMGUI_VERSION_NUM >= 18900
void set_key(ImGuiIO& io, int key, bool is_down) {
    io.AddKeyEvent(static_cast<ImGuiKey>(key), is_down);
}

void set_modifiers(ImGuiIO& io, const UiEvent& event) {
    set_key(io, ImGuiMod_Ctrl, event.ctrl);
    set_key(io, ImGuiMod_Shift, event.shift);
}
#else
void set_key(ImGuiIO& io, int key, bool is_down) {
    io.KeysDown[key] = is_down;
}

void set_modifiers(ImGuiIO& io, const UiEvent& event) {
    io.KeyCtrl = event.ctrl;
    io.KeyShift = event.shift;
}
#endif

ImVec4 colour(uint32_t rgb, double opacity = 1) {
    const Colour source{rgb};
    return {static_cast<float>(source.red()), static_cast<float>(source.green()), static_cast<float>(source.blue()),
            static_cast<float>(opacity)};
}

// The style has square corners and no anti-aliasing, which SDL's software renderer fills quickly and exactly.
ImGuiStyle style_at(float scale) {
    ImGuiStyle style;
    style.AntiAliasedLines = style.AntiAliasedFill = false;
    style.WindowBorderSize = style.TabRounding = style.ScrollbarRounding = 0;
    style.FramePadding = {6, 4};
    style.ItemSpacing = {6, 5};
    style.ScrollbarSize = 12;
    style.ScaleAllSizes(scale);
    const auto paint = [&](ImVec4 paint, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) style.Colors[part] = paint;
    };
    paint(colour(0xfff3da), {ImGuiCol_Text});
    paint(colour(0xb9a8b4), {ImGuiCol_TextDisabled});
    paint(colour(0x2b2136), {ImGuiCol_WindowBg, ImGuiCol_MenuBarBg, ImGuiCol_ScrollbarBg});
    paint(colour(0x342942), {ImGuiCol_PopupBg});
    paint(colour(0x1d1428), {ImGuiCol_FrameBg});
    paint(colour(0x483a57), {ImGuiCol_Button, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_Separator,
                             ImGuiCol_TitleBg, ImGuiCol_TitleBgActive});
    paint(colour(0x66527a), {ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_Border, ImGuiCol_ScrollbarGrab});
    paint(colour(0xb8531a), {ImGuiCol_ButtonActive, ImGuiCol_Header, ImGuiCol_HeaderActive, ImGuiCol_TextSelectedBg});
    paint(colour(0xffc94d), {ImGuiCol_CheckMark});
    paint(colour(0x1d1428, 0.5), {ImGuiCol_ModalWindowDimBg});
    return style;
}

}  // namespace

ImGuiAdapter::ImGuiAdapter(std::filesystem::path font, Clipboard clipboard, LetterSource letter_source)
    : context_(ImGui::CreateContext()),
      font_(std::move(font)),
      clipboard_(std::move(clipboard)),
      letter_source_(std::move(letter_source)) {
    ImGui::SetCurrentContext(context_);
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigInputTextCursorBlink = false;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
#if IMGUI_VERSION_NUM >= 18900
    io.ConfigInputTrickleEventQueue = false;  // The editor already spreads events over frames.
#else
    for (const auto& [name, key] : keys) io.KeyMap[key] = key;
#endif
    io.ConfigDragClickToInputText = true;
    io.UserData = &letters_;
    io.ClipboardUserData = this;
    io.SetClipboardTextFn = [](void* gui, const char* text) {
        ImGuiAdapter& self = *static_cast<ImGuiAdapter*>(gui);
        self.clipboard_.write(self.letters_.from_imgui(text));
    };
    io.GetClipboardTextFn = [](void* gui) {
        ImGuiAdapter& self = *static_cast<ImGuiAdapter*>(gui);
        return (self.pasted_ = self.letters_.to_imgui(self.clipboard_.read())).c_str();
    };
}

ImGuiAdapter::~ImGuiAdapter() {
    ImGui::DestroyContext(context_);
}

void ImGuiAdapter::set_scale(float scale) {
    scale_ = scale;
    ImGui::GetStyle() = style_at(scale);
    letter_pictures_.clear();
    build_font();
}

// Returns whether the font must be built again.
bool ImGuiAdapter::draw_new_letters() {
    // This keeps the font's texture within what every GPU can hold.
    constexpr size_t most_letters = 3000;
    if (!letter_source_ || letter_pictures_.size() == letters_.shown().size()) return false;
    bool has_drawn = false;
    for (const auto& [code, letter] : letters_.shown()) {
        const auto [entry, is_new] = letter_pictures_.try_emplace(code);
        if (!is_new || letter_pictures_.size() > most_letters ||
            ImGui::GetIO().Fonts->Fonts[0]->FindGlyphNoFallback(static_cast<ImWchar>(code)) != nullptr)
            continue;
        entry->second = letter_source_(letter, static_cast<int>(std::lround(14 * scale_)));
        has_drawn = has_drawn || entry->second;
    }
    return has_drawn;
}

void ImGuiAdapter::build_font() {
    // These cover Latin with its accents, Greek, Cyrillic, dashes and quotes.
    static constexpr std::array<ImWchar, 7> ranges{0x20, 0x24f, 0x370, 0x52f, 0x2010, 0x2026, 0};
    ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
    const float ascent_px = fonts.Fonts.empty() ? 0 : std::round(fonts.Fonts[0]->Ascent);
    fonts.Clear();
    ImFontConfig config;
    config.OversampleH = 1;
    config.PixelSnapH = true;
    ImFont* font = fonts.AddFontFromFileTTF(font_.string().c_str(), std::round(15 * scale_), &config, ranges.data());
    std::map<int, const LetterPicture*> places;
    for (const auto& [code, picture] : letter_pictures_) {
        if (!picture) continue;
        places[fonts.AddCustomRectFontGlyph(font, static_cast<ImWchar>(code), picture->width_px, picture->height_px,
                                            static_cast<float>(picture->width_px),
                                            {0, ascent_px - static_cast<float>(picture->baseline_px)})] = &*picture;
    }
    MeshDraw::Texture texture{};
    unsigned char* pixels = nullptr;
    fonts.GetTexDataAsRGBA32(&pixels, &texture.width, &texture.height);
    texture.rgba.assign(pixels, pixels + ptrdiff_t{4} * texture.width * texture.height);
    for (const auto& [number, picture] : places) {
        const ImFontAtlasCustomRect& place = *fonts.GetCustomRectByIndex(number);
        for (size_t index = 0; index < picture->opacities.size(); ++index) {
            const size_t pixel = (place.Y + index / place.Width) * texture.width + place.X + index % place.Width;
            texture.rgba[4 * pixel + 3] = picture->opacities[index];
        }
    }
    font_texture_ = std::make_shared<MeshDraw::Texture>(std::move(texture));
}

void ImGuiAdapter::feed(const UiEvent& event) {
    using enum UiEvent::Type;
    ImGui::SetCurrentContext(context_);
    ImGuiIO& io = ImGui::GetIO();
    set_modifiers(io, event);
    if (event.type == move || event.type == press || event.type == release)
        io.MousePos = {static_cast<float>(event.at_px.x), static_cast<float>(event.at_px.y)};
    if (event.type == press || event.type == release)
        io.MouseDown[static_cast<int>(event.button)] = event.type == press;
    if (event.type == wheel) io.MouseWheel += static_cast<float>(event.at_px.y);
    if (event.type == text) io.AddInputCharactersUTF8(letters_.to_imgui(event.text).c_str());
    for (const auto& [name, key] : keys) {
        if (event.type == focus_lost || ((event.type == key_down || event.type == key_up) && event.text == name))
            set_key(io, key, event.type == key_down);
    }
}

void ImGuiAdapter::clear_focus() {
    ImGui::SetCurrentContext(context_);
    ImGui::SetWindowFocus(nullptr);
}

void ImGuiAdapter::begin_frame(Vec2 size_px, double seconds) {
    ImGui::SetCurrentContext(context_);
    const auto scale =
        static_cast<float>(std::max(0.75, std::floor(4 * std::min(size_px.y / 720, size_px.x / 1100)) / 4));
    if (scale != scale_) set_scale(scale);
    if (draw_new_letters()) build_font();
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {static_cast<float>(size_px.x), static_cast<float>(size_px.y)};
    io.DeltaTime = static_cast<float>(std::clamp(seconds, 1e-4, 0.1));
    groups_.clear();
    ImGui::NewFrame();
}

void ImGuiAdapter::add_picture(ClippedDraw group) {
    ImGui::GetWindowDrawList()->AddCallback([](const ImDrawList*, const ImDrawCmd*) {},
                                            &groups_.emplace_back(std::move(group)));
}

// A window's own draws come first, and then its pictures.
void ImGuiAdapter::convert_draw_list(const ImDrawList& list) {
    MeshDraw mesh{font_texture_};
    std::vector<ClippedDraw> pictures;
    for (const ImDrawCmd& command : list.CmdBuffer) {
        const Bounds clip{{command.ClipRect.x, command.ClipRect.y}, {command.ClipRect.z, command.ClipRect.w}};
        if (command.UserCallback != nullptr) {
            const ClippedDraw& group = *static_cast<const ClippedDraw*>(command.UserCallbackData);
            if (group.clip.overlaps(clip)) pictures.push_back({group.clip.intersection(clip), group.list});
            continue;
        }
        MeshDraw::Batch batch{clip};
        Bounds covered;
        for (const ImDrawIdx index : std::span(list.IdxBuffer.Data + command.IdxOffset, command.ElemCount)) {
            const ImDrawVert& vertex = list.VtxBuffer[static_cast<int>(command.VtxOffset + index)];
            const auto byte = [&](unsigned shift) { return static_cast<uint8_t>(vertex.col >> shift); };
            batch.triangles.push_back(
                {{vertex.pos.x, vertex.pos.y},
                 {vertex.uv.x, vertex.uv.y},
                 {byte(IM_COL32_R_SHIFT), byte(IM_COL32_G_SHIFT), byte(IM_COL32_B_SHIFT), byte(IM_COL32_A_SHIFT)}});
            covered = covered.with(Vec2{vertex.pos.x, vertex.pos.y});
        }
        if (!covered.overlaps(clip) || clip.size().x < 1 || clip.size().y < 1) continue;
        mesh.bounds = mesh.bounds.with(covered.intersection(clip));
        mesh.batches.push_back(std::move(batch));
    }
    if (!mesh.batches.empty()) draws_.emplace_back(std::move(mesh));
    draws_.insert(draws_.end(), pictures.begin(), pictures.end());
}

void ImGuiAdapter::end_frame() {
    ImGui::Render();
    draws_.clear();
    const ImDrawData& data = *ImGui::GetDrawData();
    for (int index = 0; index < data.CmdListsCount; ++index) convert_draw_list(*data.CmdLists[index]);
}

}  // namespace fox
