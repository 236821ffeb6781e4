#include "platform/gpu_canvas.hpp"

#include <stdexcept>

namespace fox {
namespace {

SDL_BlendMode premultiplied() {
    return SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD,
                                      SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
}

bool is_upright_rectangle(const ShapeDraw& shape) {
    const Bounds bounds = Bounds::of(shape.points);
    return shape.points.size() == 4 && shape.stroke.opacity == 0 &&
           std::abs(signed_area(shape.points)) > bounds.size().x * bounds.size().y - 1e-3;
}

double area_of(const Bounds& bounds) {
    return bounds.empty() ? 0 : bounds.size().x * bounds.size().y;
}

class GpuFrame {
public:
    GpuFrame(SDL_Renderer& renderer, Studio& studio, Vec2 size)
        : renderer_(&renderer), studio_(studio), screen_{{}, size} {}

    void copy(const TileCopy& tile) {
        if (tile.bitmap == nullptr) return;
        lay_patch();
        const SDL_Rect from{0, 0, tile_px, tile.bottom - tile.y};
        const SDL_Rect to{tile.x, tile.y, from.w, from.h};
        SDL_RenderCopy(renderer_, texture_of(tile.bitmap), &from, &to);
    }

    void draw(const Draw& draw) {
        const Bounds bounds = bounds_of(draw);
        if (!bounds.overlaps(screen_)) return;
        const auto* sprite = std::get_if<SpriteDraw>(&draw);
        const auto* shape = std::get_if<ShapeDraw>(&draw);
        if (sprite != nullptr && fits(*sprite)) {
            if (bounds.overlaps(patch_bounds_)) lay_patch();
            cairo_surface_t* bitmap = studio_.pictures.for_drawing(*sprite->sprite, sprite->place);
            const Bounds own = sprite->sprite->bounds();
            draw_quad(texture_of(bitmap),
                      sprite->place * Transform{{own.size().x, 0}, {0, -own.size().y}, {own.min.x, own.max.y}},
                      {0xffffff, sprite->opacity});
        } else if (shape != nullptr && is_upright_rectangle(*shape)) {
            lay_patch();
            const Bounds box = Bounds::of(shape->points);
            draw_quad(nullptr, {{box.size().x, 0}, {0, box.size().y}, box.min}, shape->fill);
        } else {
            add_to_patch(draw, bounds);
        }
    }

    void lay_patch() {
        if (patch_.empty()) return;
        const Vec2 corner{std::floor(patch_bounds_.min.x), std::floor(patch_bounds_.min.y)};
        const Vec2 size = patch_bounds_.max - corner + Vec2{1, 1};
        const SDL_Rect to{static_cast<int>(corner.x), static_cast<int>(corner.y), static_cast<int>(size.x),
                          static_cast<int>(size.y)};
        const Bitmap bitmap = new_bitmap(to.w, to.h);
        {
            const Pen pen(cairo_create(bitmap.get()));
            cairo_translate(pen.get(), -corner.x, -corner.y);
            for (const Draw* draw : patch_) studio_.paint(pen.get(), *draw);
        }
        SDL_RenderCopy(renderer_, texture_of(bitmap.get()), nullptr, &to);
        patch_.clear();
        patch_bounds_ = {};
    }

private:
    // Every GPU takes textures this large.
    static bool fits(const SpriteDraw& draw) {
        return std::max(draw.sprite->size_px.x, draw.sprite->size_px.y) <= 2048;
    }

    Bounds bounds_of(const Draw& draw) {
        if (const auto* sprite = std::get_if<SpriteDraw>(&draw)) return sprite->place(sprite->sprite->bounds());
        if (const auto* text = std::get_if<TextDraw>(&draw))
            return studio_.lettering.bounds_of(*text).grown(text->size / 8 + 1);
        if (const auto* shape = std::get_if<ShapeDraw>(&draw))
            return Bounds::of(shape->points).grown(shape->width_px / 2 + 1);
        if (const auto* group = std::get_if<GroupDraw>(&draw)) return group->clip;
        if (const auto* mesh = std::get_if<MeshDraw>(&draw)) return mesh->bounds;
        const auto* pattern = std::get_if<PatternDraw>(&draw);
        if (pattern == nullptr) return screen_;
        Bounds all;
        for (const Polyline& outline : pattern->region) all = all.with(Bounds::of(outline));
        return all;
    }

    // Neighbours share a patch, unless most of it would then be empty.
    void add_to_patch(const Draw& draw, const Bounds& bounds) {
        constexpr double spare_px = 128 * 128;
        const Bounds shown = bounds.within(screen_);
        if (area_of(patch_bounds_.with(shown)) > area_of(patch_bounds_) + area_of(shown) + spare_px) lay_patch();
        patch_.push_back(&draw);
        patch_bounds_ = patch_bounds_.with(shown);
    }

    SDL_Texture* texture_of(cairo_surface_t* bitmap) {
        static const cairo_user_data_key_t key{};
        if (void* known = cairo_surface_get_user_data(bitmap, &key)) return static_cast<SDL_Texture*>(known);
        SDL_Texture* texture =
            SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                              cairo_image_surface_get_width(bitmap), cairo_image_surface_get_height(bitmap));
        if (texture == nullptr)
            throw std::runtime_error(std::string("the GPU refused a picture, so try --drawing cpu: ") + SDL_GetError());
        SDL_UpdateTexture(texture, nullptr, pixels_of(bitmap).data(), cairo_image_surface_get_stride(bitmap));
        SDL_SetTextureBlendMode(texture, premultiplied());
        SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
        cairo_surface_set_user_data(bitmap, &key, texture,
                                    [](void* old) { SDL_DestroyTexture(static_cast<SDL_Texture*>(old)); });
        return texture;
    }

    // `place` takes the unit square to the screen.
    void draw_quad(SDL_Texture* texture, const Transform& place, Colour colour) {
        static constexpr std::array triangles{0, 1, 2, 0, 2, 3};
        const auto byte = [&](double share) {
            return static_cast<Uint8>(std::lround(255 * share * saturate(colour.opacity)));
        };
        const auto point = [](Vec2 at) { return SDL_FPoint{static_cast<float>(at.x), static_cast<float>(at.y)}; };
        const auto vertex = [&](Vec2 corner) {
            return SDL_Vertex{point(place(corner)),
                              {byte(colour.red()), byte(colour.green()), byte(colour.blue()), byte(1)},
                              point(corner)};
        };
        const std::array corners{vertex({0, 0}), vertex({1, 0}), vertex({1, 1}), vertex({0, 1})};
        SDL_RenderGeometry(renderer_, texture, corners.data(), corners.size(), triangles.data(), triangles.size());
    }

    SDL_Renderer* renderer_;
    Studio& studio_;
    Bounds screen_;
    std::vector<const Draw*> patch_;
    Bounds patch_bounds_;
};

}  // namespace

bool can_draw_lists(SDL_Renderer& renderer) {
    return SDL_SetRenderDrawBlendMode(&renderer, premultiplied()) == 0;
}

void draw_with_gpu(SDL_Renderer& renderer, Studio& studio, const DrawList& list, int width, int height) {
    const std::vector<TileCopy> tiles = studio.begin_frame(list, width, height);
    auto tile = tiles.begin();
    SDL_RenderClear(&renderer);
    SDL_SetRenderDrawBlendMode(&renderer, premultiplied());
    GpuFrame frame(renderer, studio, {1.0 * width, 1.0 * height});
    for (const Draw& draw : list.draws) {
        if (std::holds_alternative<TileDraw>(draw)) {
            frame.copy(*tile++);
        } else {
            frame.draw(draw);
        }
    }
    frame.lay_patch();
}

}  // namespace fox
