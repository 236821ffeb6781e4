#pragma once

#include "game/boss.hpp"

// Each is called on every tick of its attack.
namespace fox::attacks {

void stampede(Boss::Memory& memory, const TickContext& context);
// A leap at the hero, whose landing sends a dart along the floor each way.
void slam(Boss::Memory& memory, const TickContext& context);
void volley(Boss::Memory& memory, const TickContext& context);
void rockfall(Boss::Memory& memory, const TickContext& context);
void swoop(Boss::Memory& memory, const TickContext& context);
void fan(Boss::Memory& memory, const TickContext& context);
void gale(Boss::Memory& memory, const TickContext& context);

// This one is called once. It shakes a dart loose over the hero, so that no shelter is safe for long.
void flush_out(const TickContext& context);

}  // namespace fox::attacks
