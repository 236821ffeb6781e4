#pragma once

#include "editor/document/entry_types.hpp"

namespace fox {

// The places in which an edit makes the painted scenery look different.
struct SceneryChange {
    // `ground` stands for the ground alone. Its deep shade, and the plants and props on it, are repainted later.
    enum class Layers { props, ground, all };

    std::vector<Bounds> areas;
    Layers layers = Layers::all;
};

// Compares two versions of a piece of terrain. Either may be empty. Painting is most of the cost of a drag, so the
// areas are kept small when only some points have moved.
SceneryChange changed_ground(const EditableJson& before, const EditableJson& after);

}  // namespace fox
