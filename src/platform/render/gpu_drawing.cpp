#include "platform/render/gpu_drawing.hpp"

#include <stdexcept>

namespace fox {
namespace {

SDL_BlendMode premultiplied_blend_mode() {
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

// Draws one frame with the GPU. Commands that the GPU cannot draw are collected in a batch, which Cairo paints into one
// bitmap.
class GpuFrame {
public:
    GpuFrame(SDL_Renderer& renderer, RenderCache& cache, Vec2 size)
        : renderer_(&renderer), cache_(cache), screen_{{}, size} {}

    void copy(const SceneryTileBlit& tile) {
        flush_cpu_batch();
        const Bounds to{{1.0 * tile.area.left, 1.0 * tile.area.top}, {1.0 * tile.area.right, 1.0 * tile.area.bottom}};
        const Vec2 size = size_of(tile.bitmap) * tile.stretch;
        draw_quad(texture_of(tile.bitmap), {{to.size().x, 0}, {0, to.size().y}, to.min}, {0xffffff},
                  Transform::scaling(1 / size.x, 1 / size.y)(to.moved(-tile.corner)));
    }

    void draw(const DrawCommand& draw) {
        const Bounds bounds = bounds_of(draw);
        if (!bounds.overlaps(screen_)) return;
        const auto* sprite = std::get_if<SpriteDraw>(&draw);
        const auto* shape = std::get_if<ShapeDraw>(&draw);
        if (sprite != nullptr && fits_in_texture(*sprite)) {
            if (bounds.overlaps(cpu_batch_bounds_)) flush_cpu_batch();
            cairo_surface_t* bitmap = cache_.sprites.bitmap_for(*sprite->sprite, sprite->transform);
            const Bounds local = sprite->sprite->bounds();
            draw_quad(
                texture_of(bitmap),
                sprite->transform * Transform{{local.size().x, 0}, {0, -local.size().y}, {local.min.x, local.max.y}},
                {0xffffff, sprite->opacity});
        } else if (shape != nullptr && is_upright_rectangle(*shape)) {
            flush_cpu_batch();
            const Bounds box = Bounds::of(shape->points);
            draw_quad(nullptr, {{box.size().x, 0}, {0, box.size().y}, box.min}, shape->fill);
        } else {
            add_to_cpu_batch(draw, bounds);
        }
    }

    void flush_cpu_batch() {
        if (cpu_batch_.empty()) return;
        const Vec2 corner{std::floor(cpu_batch_bounds_.min.x), std::floor(cpu_batch_bounds_.min.y)};
        const Vec2 size = cpu_batch_bounds_.max - corner + Vec2{1, 1};
        const SDL_Rect to{static_cast<int>(corner.x), static_cast<int>(corner.y), static_cast<int>(size.x),
                          static_cast<int>(size.y)};
        const Bitmap bitmap = new_bitmap(to.w, to.h);
        {
            const CairoContext cairo(cairo_create(bitmap.get()));
            cairo_translate(cairo.get(), -corner.x, -corner.y);
            for (const DrawCommand* draw : cpu_batch_) cache_.paint(cairo.get(), *draw);
        }
        SDL_RenderCopy(renderer_, texture_of(bitmap.get()), nullptr, &to);
        cpu_batch_.clear();
        cpu_batch_bounds_ = {};
    }

private:
    // Every GPU accepts textures of this size.
    static bool fits_in_texture(const SpriteDraw& draw) {
        return std::max(draw.sprite->size_px.x, draw.sprite->size_px.y) <= 2048;
    }

    Bounds bounds_of(const DrawCommand& draw) {
        if (const auto* sprite = std::get_if<SpriteDraw>(&draw)) return sprite->transform(sprite->sprite->bounds());
        if (const auto* text = std::get_if<TextDraw>(&draw))
            return cache_.text_renderer.bounds_of(*text).grown(text->size / 8 + 1);
        if (const auto* shape = std::get_if<ShapeDraw>(&draw))
            return Bounds::of(shape->points).grown(shape->width_px / 2 + 1);
        if (const auto* group = std::get_if<ClippedDraw>(&draw)) return group->clip;
        if (const auto* mesh = std::get_if<MeshDraw>(&draw)) return mesh->bounds;
        const auto* pattern = std::get_if<PatternDraw>(&draw);
        if (pattern == nullptr) return screen_;
        Bounds all;
        for (const Polyline& outline : pattern->region) all = all.with(Bounds::of(outline));
        return all;
    }

    // Nearby commands share a batch, unless most of its bitmap would then be empty.
    void add_to_cpu_batch(const DrawCommand& draw, const Bounds& bounds) {
        constexpr double spare_px = 128 * 128;
        const Bounds shown = bounds.intersection(screen_);
        if (area_of(cpu_batch_bounds_.with(shown)) > area_of(cpu_batch_bounds_) + area_of(shown) + spare_px)
            flush_cpu_batch();
        cpu_batch_.push_back(&draw);
        cpu_batch_bounds_ = cpu_batch_bounds_.with(shown);
    }

    // The texture is made on first use, and is destroyed with the bitmap.
    SDL_Texture* texture_of(cairo_surface_t* bitmap) {
        static const cairo_user_data_key_t key{};
        if (void* known = cairo_surface_get_user_data(bitmap, &key)) return static_cast<SDL_Texture*>(known);
        SDL_Texture* texture =
            SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                              cairo_image_surface_get_width(bitmap), cairo_image_surface_get_height(bitmap));
        if (texture == nullptr)
            throw std::runtime_error(std::string("the GPU refused a picture, so try --drawing cpu: ") + SDL_GetError());
        SDL_UpdateTexture(texture, nullptr, pixels_of(bitmap).data(), cairo_image_surface_get_stride(bitmap));
        SDL_SetTextureBlendMode(texture, premultiplied_blend_mode());
        SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
        cairo_surface_set_user_data(bitmap, &key, texture,
                                    [](void* old) { SDL_DestroyTexture(static_cast<SDL_Texture*>(old)); });
        return texture;
    }

    // `transform` maps the unit square to the screen. `part` is the part of the texture to show, in shares of its size.
    void draw_quad(SDL_Texture* texture, const Transform& transform, Colour colour,
                   const Bounds& part = {{0, 0}, {1, 1}}) {
        static constexpr std::array triangles{0, 1, 2, 0, 2, 3};
        const auto byte = [&](double share) {
            return static_cast<Uint8>(std::lround(255 * share * saturate(colour.opacity)));
        };
        const auto point = [](Vec2 at) { return SDL_FPoint{static_cast<float>(at.x), static_cast<float>(at.y)}; };
        const auto vertex = [&](Vec2 corner) {
            return SDL_Vertex{point(transform(corner)),
                              {byte(colour.red()), byte(colour.green()), byte(colour.blue()), byte(1)},
                              point({saturate(mix(part.min.x, part.max.x, corner.x)),
                                     saturate(mix(part.min.y, part.max.y, corner.y))})};
        };
        const std::array corners{vertex({0, 0}), vertex({1, 0}), vertex({1, 1}), vertex({0, 1})};
        SDL_RenderGeometry(renderer_, texture, corners.data(), corners.size(), triangles.data(), triangles.size());
    }

    SDL_Renderer* renderer_;
    RenderCache& cache_;
    Bounds screen_;
    std::vector<const DrawCommand*> cpu_batch_;
    Bounds cpu_batch_bounds_;
};

}  // namespace

bool can_draw_lists(SDL_Renderer& renderer) {
    return SDL_SetRenderDrawBlendMode(&renderer, premultiplied_blend_mode()) == 0;
}

void draw_with_gpu(SDL_Renderer& renderer, RenderCache& cache, const DrawList& list, int width, int height) {
    const std::vector<SceneryBlits> layers = cache.begin_frame(list, width, height);
    auto layer = layers.begin();
    SDL_RenderClear(&renderer);
    SDL_SetRenderDrawBlendMode(&renderer, premultiplied_blend_mode());
    GpuFrame frame(renderer, cache, {1.0 * width, 1.0 * height});
    for (const DrawCommand& draw : list.draws) {
        if (std::holds_alternative<SceneryDraw>(draw)) {
            for (const SceneryTileBlit& tile : *layer++) frame.copy(tile);
        } else {
            frame.draw(draw);
        }
    }
    frame.flush_cpu_batch();
}

}  // namespace fox
