#include "app/pixel_budget.hpp"

#include <fmt/format.h>

namespace fox {

bool check_pixel_budget(const UsedAssets& assets, const std::filesystem::path& file, Diagnostics& diagnostics) {
    double pixels = 0;
    for (const Sprite* sprite : assets.sprite_list()) pixels += sprite->size_px.x * sprite->size_px.y;
    if (pixels <= most_loaded_pixels) return true;
    diagnostics.error(SourceLocation::start_of(file.string()),
                      fmt::format("the pictures that this needs come to {:.0f} million pixels, over the limit of {} "
                                  "million; use fewer or smaller ones, or less blur",
                                  pixels / 1e6, most_loaded_pixels / 1e6));
    return false;
}

}  // namespace fox
