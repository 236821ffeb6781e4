#pragma once

#include "core/bindings.hpp"
#include "core/diagnostics.hpp"
#include "platform/happenings.hpp"
#include "view/art_picker.hpp"

namespace fox {

// What screens need of the machine.
class Devices {
public:
    virtual ~Devices() = default;

    // Reads these ahead. Other pictures are let go of, and read again if they are drawn.
    virtual bool stock_pictures(const Pickings& pickings, Diagnostics& diagnostics) = 0;
    virtual bool stock_sounds(const Pickings& pickings, const Art& art, Diagnostics& diagnostics) = 0;
    virtual std::string label_of(const Control& control) const = 0;
    // The key that has this shortcut's letter on the player's keyboard.
    virtual Control key_of(Request shortcut) const = 0;
    virtual std::string clipboard() const = 0;
    virtual void set_clipboard(const std::string& text) = 0;
};

}  // namespace fox
