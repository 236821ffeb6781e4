#include "platform/render/sprite_cache.hpp"

#include <SDL_image.h>
#include <fmt/format.h>

#include <atomic>
#include <future>
#include <utility>

#include "platform/os/browser.hpp"
#include "platform/render/bitmap.hpp"

namespace fox {
namespace {

struct DecodedImage {
    Bitmap bitmap;
    std::string problem;
};

DecodedImage decode(const Sprite& sprite) {
    const SdlSurface surface(IMG_Load(sprite.file.c_str()));
    if (!surface) return {nullptr, IMG_GetError()};
    return {apply_image_filter(bitmap_from(*surface), sprite), ""};
}

std::vector<DecodedImage> decode_all(const std::vector<const Sprite*>& sprites) {
    IMG_Init(IMG_INIT_PNG | IMG_INIT_JPG);  // Initialise first, or the threads would race to do it.
    std::vector<DecodedImage> decoded(sprites.size());
    std::atomic<size_t> taken = 0;
    const auto work = [&] {
        for (size_t index = taken++; index < sprites.size(); index = taken++) decoded[index] = decode(*sprites[index]);
    };
    std::vector<std::future<void>> workers;
    for (unsigned core = 1; core < std::min(8U, std::thread::hardware_concurrency()); ++core)
        workers.push_back(std::async(std::launch::async, work));
    work();
    for (auto& worker : workers) worker.get();
    return decoded;
}

}  // namespace

bool SpriteCache::request(const Sprite& sprite) {
    if (browser::request_file(sprite.file)) return true;
    awaited_.try_emplace(sprite.cache_key, sprite);
    return false;
}

bool SpriteCache::load(std::span<const Sprite* const> sprites, Diagnostics& diagnostics) {
    auto old = std::exchange(mipmaps_, {});
    awaited_.clear();
    std::vector<const Sprite*> missing;
    for (const Sprite* sprite : sprites) {
        if (!mipmaps_.insert(old.extract(sprite->cache_key)).inserted && request(*sprite)) missing.push_back(sprite);
    }
    old.clear();
    const size_t errors_before = diagnostics.errors();
    decode_and_add(std::move(missing), diagnostics);
    return diagnostics.errors() == errors_before;
}

bool SpriteCache::finish_downloads() {
    if (awaited_.empty()) return true;
    std::vector<const Sprite*> arrived;
    for (const auto& [key, sprite] : awaited_) {
        if (!browser::request_file(sprite.file)) return false;
        arrived.push_back(&sprite);
    }
    Diagnostics ignored;  // Only the game's own pictures are downloaded.
    decode_and_add(std::move(arrived), ignored);
    awaited_.clear();
    return true;
}

void SpriteCache::decode_and_add(std::vector<const Sprite*> sprites, Diagnostics& diagnostics) {
    // Decode the largest first, so that no core is left with a large one at the end.
    std::stable_sort(sprites.begin(), sprites.end(), [](const Sprite* a, const Sprite* b) {
        return a->size_px.x * a->size_px.y > b->size_px.x * b->size_px.y;
    });
    std::vector<DecodedImage> decoded = decode_all(sprites);
    for (size_t index = 0; index < sprites.size(); ++index) {
        auto& [bitmap, problem] = decoded[index];
        if (bitmap) {
            mipmaps_[sprites[index]->cache_key].push_back(std::move(bitmap));
        } else {
            diagnostics.error(SourceLocation::start_of(sprites[index]->file),
                              fmt::format("this picture is damaged: {}", problem));
        }
    }
}

cairo_surface_t* SpriteCache::bitmap_for(const Sprite& sprite, const Transform& transform) {
    std::vector<Bitmap>& sizes = mipmaps_[sprite.cache_key];
    if (sizes.empty() && !request(sprite)) {
        mipmaps_.erase(sprite.cache_key);
        has_drawn_nothing_ = true;
        return nothing_.get();
    }
    if (sizes.empty()) {
        // A level that failed to load has already evicted this sprite, but the last good level is still being played.
        Bitmap bitmap = decode(sprite).bitmap;
        sizes.push_back(bitmap ? std::move(bitmap) : new_bitmap(1, 1));
    }
    const double drawn_width_px = sprite.bounds().size().x * std::sqrt(std::abs(transform.determinant()));
    size_t level = 0;
    while (size_of(sizes[level].get()).x >= 2 * std::max(1.0, drawn_width_px)) {
        if (++level == sizes.size()) sizes.push_back(halved(sizes.back().get()));
    }
    return sizes[level].get();
}

}  // namespace fox
