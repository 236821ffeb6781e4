#pragma once

namespace fox {

// Box2D calls sinf, cosf, sincosf and atan2f, which round differently in each C library. The file that defines this
// function also defines those four, and a linker prefers a program's own definitions to the C library's.
//
// The function does nothing. A linker leaves out a file that nothing refers to, so the physics world calls it.
void link_box2d_trigonometry();

}  // namespace fox
