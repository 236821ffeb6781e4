#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace fox {

// One letter as a grid of opacities. The next letter begins where the grid ends.
struct LetterPicture {
    int width_px = 0;
    int height_px = 0;
    int baseline_px = 0;  // Measured from the top.
    std::vector<uint8_t> opacities;
};

// Returns nothing if no font has the letter.
using LetterSource = std::function<std::optional<LetterPicture>(char32_t letter, int size_px)>;

}  // namespace fox
