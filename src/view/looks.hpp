#pragma once

#include "view/look.hpp"

// The looks of the kinds that a rig alone cannot draw.
namespace fox::looks {

// rig_looks.cpp
Look rigged(ArtPicker& art, std::string_view name, Look::Depth depth);
Look bumper(ArtPicker& art);
Look checkpoint(ArtPicker& art);

// object_looks.cpp
Look boulder(ArtPicker& art);
Look crate(ArtPicker& art);
Look frail_crate(ArtPicker& art);
Look keg(ArtPicker& art);
Look ledge(ArtPicker& art);
Look spikes(ArtPicker& art);

// machine_looks.cpp
Look bridge(ArtPicker& art);
Look cannon(ArtPicker& art);
Look crusher(ArtPicker& art);
Look door(ArtPicker& art);
Look lift(ArtPicker& art);
Look seesaw(ArtPicker& art);
Look swing(ArtPicker& art);
Look weight(ArtPicker& art);

// element_looks.cpp
Look water(ArtPicker& art);
Look wind(ArtPicker& art);

}  // namespace fox::looks
