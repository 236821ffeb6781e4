#include "app/menus/thumbnails.hpp"

#include <fmt/format.h>

#include <utility>

#include "app/pixel_budget.hpp"
#include "core/math/random.hpp"
#include "formats/art/asset_lookup.hpp"
#include "formats/io/file_io.hpp"
#include "formats/level/level_bundle.hpp"
#include "view/drawing/tile_cached_picture.hpp"
#include "view/level_renderer.hpp"

namespace fox {
namespace {

namespace fs = std::filesystem;

constexpr Vec2 thumbnail_px{320, 180};

// Paints one thumbnail. Each method returns the bytes of a PNG, or none if its file is broken.
struct ThumbnailPainter {
    CpuCanvas& canvas;
    fs::path assets;
    uint64_t identity;
    Diagnostics ignored;

    std::string paint(DrawList list, std::span<const Sprite* const> sprites) {
        if (!canvas.load_sprites(sprites, ignored) || !canvas.has_every_sprite()) return "";
        // The canvas has no font, and no text could be read at this size.
        std::erase_if(list.draws, [](const DrawCommand& draw) { return std::holds_alternative<TextDraw>(draw); });
        return canvas.paint(list, static_cast<int>(thumbnail_px.x), static_cast<int>(thumbnail_px.y)).png();
    }

    std::string paint_level(const fs::path& file) {
        const auto bundle = load_bundle(file, assets, ignored);
        if (!bundle) return "";
        UsedAssets used;
        AssetCollector collector(bundle->art, bundle->level.scenery.time, used, ignored);
        LevelRenderer renderer(bundle->level, collector, identity);
        if (ignored.errors() > 0 || !check_pixel_budget(used, file, ignored)) return "";
        const Simulation simulation(bundle->level, bundle->tuning);
        renderer.snap_to(simulation);
        return paint(renderer.draw(simulation, {.size_px = thumbnail_px, .hides_hud = true}), used.sprite_list());
    }

    std::string paint_pack(const fs::path& path) {
        const auto pack = open_pack(path, ignored);
        if (!pack) return "";
        if (pack->manifest.picture.empty()) return paint_level(pack->file(pack->manifest.levels.front().file));
        auto picture = load_sprite_header(pack->file(pack->manifest.picture), ignored);
        if (!picture) return "";
        picture->anchor_px = picture->size_px / 2;
        const double scale = std::max(thumbnail_px.x / picture->size_px.x, thumbnail_px.y / picture->size_px.y);
        DrawList list;
        const Painter painter(list, Transform::translation(thumbnail_px / 2) * Transform::scaling(1, -1));
        painter.fill(corners_of(Bounds::around({}, thumbnail_px)), palette::cream);
        painter.sprite(*picture, Vec2{}, scale);
        return paint(std::move(list), std::array<const Sprite*, 1>{&*picture});
    }
};

}  // namespace

const Sprite* Thumbnails::find(const ThumbnailSource& source) const {
    const auto found = pictures_.find(source.key);
    return found != pictures_.end() && found->second ? &*found->second : nullptr;
}

void Thumbnails::request(const ThumbnailSource& source) {
    if (is_drawing_ || (canvas_ && !canvas_->has_every_sprite()) || !pictures_.try_emplace(source.key).second) return;
    if (Diagnostics ignored; !folder_) folder_ = TemporaryFolder::create(ignored);
    if (!folder_) return;
    if (!canvas_) canvas_ = std::make_unique<CpuCanvas>();
    is_drawing_ = true;
    const fs::path output = folder_->path() / fmt::format("{}.png", ++drawings_);
    queue_.add([this, source, output, identity = fresh_identity()]() -> WorkQueue::Reply {
        ThumbnailPainter painter{*canvas_, assets_, identity};
        const std::string png = !source.owner && names_a_pack(source.file) ? painter.paint_pack(source.file)
                                                                           : painter.paint_level(source.file);
        if (!canvas_->has_every_sprite()) {
            // It is asked for again when a browser has downloaded them.
            return [this, key = source.key] {
                pictures_.erase(key);
                is_drawing_ = false;
            };
        }
        Diagnostics ignored;
        canvas_->load_sprites({}, ignored);
        auto sprite =
            !png.empty() && write_file(output, png, ignored) ? load_sprite_header(output, ignored) : std::nullopt;
        return [this, key = source.key, sprite = std::move(sprite)] {
            pictures_[key] = sprite;
            is_drawing_ = false;
            has_news_ = true;
        };
    });
}

bool Thumbnails::collect() {
    queue_.deliver_replies();
    return std::exchange(has_news_, false);
}

}  // namespace fox
