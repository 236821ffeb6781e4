#pragma once

#include <filesystem>
#include <memory>

#include "core/art/letter_picture.hpp"

namespace fox {

class FontSet;

// Draws single letters for the editor's panels, in whichever of the system's fonts has them.
class LetterRasteriser {
public:
    explicit LetterRasteriser(const std::filesystem::path& game_font);
    LetterRasteriser(const LetterRasteriser&) = delete;
    LetterRasteriser& operator=(const LetterRasteriser&) = delete;
    ~LetterRasteriser();

    std::optional<LetterPicture> rasterise(char32_t letter, int size_px);

private:
    std::unique_ptr<FontSet> fonts_;  // This is null if the game's font cannot be opened.
};

}  // namespace fox
