#include "platform/input/gamepads.hpp"

#include <fmt/format.h>

namespace fox {
namespace {

constexpr double full_tilt = SDL_JOYSTICK_AXIS_MAX;

constexpr std::array<std::pair<const char*, unsigned>, 4> hat_directions{
    {{"dpup", SDL_HAT_UP}, {"dpdown", SDL_HAT_DOWN}, {"dpleft", SDL_HAT_LEFT}, {"dpright", SDL_HAT_RIGHT}}};

// What a control is called on each make of gamepad. A null label means that the standard one is used.
struct ButtonLabels {
    std::string_view name;
    const char* standard;
    const char* playstation = nullptr;
    const char* nintendo = nullptr;
};

constexpr auto all_labels = std::to_array<ButtonLabels>({
    {"a", "A", "Cross"},
    {"b", "B", "Circle"},
    {"x", "X", "Square"},
    {"y", "Y", "Triangle"},
    {"back", "Back", "Share", "Minus"},
    {"start", "Start", "Options", "Plus"},
    {"guide", "Guide", "PS", "Home"},
    {"leftshoulder", "LB", "L1", "L"},
    {"rightshoulder", "RB", "R1", "R"},
    {"+lefttrigger", "LT", "L2", "ZL"},
    {"+righttrigger", "RT", "R2", "ZR"},
    {"leftstick", "Left click", "L3"},
    {"rightstick", "Right click", "R3"},
    {"dpup", "D-pad up"},
    {"dpdown", "D-pad down"},
    {"dpleft", "D-pad left"},
    {"dpright", "D-pad right"},
    {"-lefty", "Stick up"},
    {"+lefty", "Stick down"},
    {"-leftx", "Stick left"},
    {"+leftx", "Stick right"},
    {"-righty", "R stick up"},
    {"+righty", "R stick down"},
    {"-rightx", "R stick left"},
    {"+rightx", "R stick right"},
});

std::string name_of_unmapped_button(int button) {
    if (button >= SDL_CONTROLLER_BUTTON_DPAD_UP) return fmt::format("button{}", button + 1);
    return SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(button));
}

}  // namespace

Gamepads::~Gamepads() {
    pads_.clear();
    if (is_started_) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepads::start() {
    is_started_ = is_started_ || SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
}

void Gamepads::open(int index) {
    Pad pad{Handle<SDL_Joystick, SDL_JoystickClose>(SDL_JoystickOpen(index))};
    if (!pad.joystick) return;
    if (SDL_IsGameController(index) == SDL_TRUE) pad.controller.reset(SDL_GameControllerOpen(index));
    const SDL_JoystickID id = SDL_JoystickInstanceID(pad.joystick.get());
    pads_.emplace(id, std::move(pad));
}

void Gamepads::add_change(SDL_JoystickID pad, const std::string& name, double amount, InputEvents& events) {
    if (amount > 0.5) last_touched_ = pad;
    events.changes.push_back({"pad:" + name, saturate(amount), pad});
}

void Gamepads::handle_unmapped_event(const SDL_Event& event, InputEvents& events) {
    const SDL_JoystickID id = event.jaxis.which;
    const auto pad = pads_.find(id);
    if (pad == pads_.end() || pad->second.controller) return;
    if (event.type == SDL_JOYHATMOTION) {
        for (const auto& [name, bit] : hat_directions)
            add_change(id, name, (event.jhat.value & bit) != 0 ? 1 : 0, events);
    } else if (event.type == SDL_JOYAXISMOTION) {
        const int axis = event.jaxis.axis;
        const std::string name = axis < 2
                                     ? SDL_GameControllerGetStringForAxis(static_cast<SDL_GameControllerAxis>(axis))
                                     : fmt::format("axis{}", axis + 1);
        // A trigger or a throttle rests at one end of its axis, not in the middle.
        Sint16 rest = 0;
        SDL_JoystickGetAxisInitialState(pad->second.joystick.get(), axis, &rest);
        const bool is_trigger = axis >= 2 && std::abs(rest) > 0.9 * full_tilt;
        const double tilt = is_trigger ? (event.jaxis.value - rest) / (2 * full_tilt) : event.jaxis.value / full_tilt;
        add_change(id, "+" + name, tilt, events);
        add_change(id, "-" + name, -tilt, events);
    } else {
        add_change(id, name_of_unmapped_button(event.jbutton.button), event.jbutton.state, events);
    }
}

void Gamepads::handle_event(const SDL_Event& event, InputEvents& events) {
    switch (event.type) {
        case SDL_JOYDEVICEADDED:
            return open(event.jdevice.which);
        case SDL_JOYDEVICEREMOVED:
            if (pads_.erase(event.jdevice.which) == 0) return;
            events.requests.push_back(AppRequest::gamepad_lost);
            events.lost_pads.push_back(event.jdevice.which);
            return;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            if (const char* name =
                    SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(event.cbutton.button)))
                add_change(event.cbutton.which, name, event.cbutton.state, events);
            return;
        case SDL_CONTROLLERAXISMOTION:
            if (const char* name =
                    SDL_GameControllerGetStringForAxis(static_cast<SDL_GameControllerAxis>(event.caxis.axis))) {
                add_change(event.caxis.which, std::string("+") + name, event.caxis.value / full_tilt, events);
                add_change(event.caxis.which, std::string("-") + name, -event.caxis.value / full_tilt, events);
            }
            return;
        case SDL_JOYBUTTONDOWN:
        case SDL_JOYBUTTONUP:
        case SDL_JOYAXISMOTION:
        case SDL_JOYHATMOTION:
            return handle_unmapped_event(event, events);
        default:
            return;
    }
}

std::string Gamepads::label_of(const std::string& name) const {
    const auto pad = pads_.contains(last_touched_) ? pads_.find(last_touched_) : pads_.begin();
    const bool is_unmapped = pad != pads_.end() && !pad->second.controller;
    for (int button = 0; is_unmapped && button < SDL_CONTROLLER_BUTTON_DPAD_UP; ++button) {
        if (name == name_of_unmapped_button(button)) return fmt::format("Button {}", button + 1);
    }
    if (name.starts_with("button")) return "Button " + name.substr(6);
    if (name.find("axis") == 1) return fmt::format("Axis {} {}", name.substr(5), name[0]);
    const auto labels = std::ranges::find(all_labels, name, &ButtonLabels::name);
    if (labels == all_labels.end()) return name;
    const SDL_GameControllerType type = pad == pads_.end() || is_unmapped
                                            ? SDL_CONTROLLER_TYPE_UNKNOWN
                                            : SDL_GameControllerGetType(pad->second.controller.get());
    const bool is_playstation =
        type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 || type == SDL_CONTROLLER_TYPE_PS5;
    const char* brand_label = is_playstation                                    ? labels->playstation
                              : type == SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO ? labels->nintendo
                                                                                : nullptr;
    return brand_label != nullptr ? brand_label : labels->standard;
}

void Gamepads::rumble(SDL_JoystickID id, double strength) {
    const auto pad = pads_.find(id);
    if (pad == pads_.end() || strength <= 0) return;
    const double share = saturate(strength);
    SDL_JoystickRumble(pad->second.joystick.get(), static_cast<Uint16>(0xffff * share),
                       static_cast<Uint16>(0xffff * std::sqrt(share) / 2), static_cast<Uint32>(60 + 200 * share));
}

}  // namespace fox
