#include "platform/render/mesh_renderer.hpp"

#include <SDL.h>

#include "core/math/random.hpp"

namespace fox {
namespace {

SDL_Rect pixels_in(const Bounds& bounds) {
    const Vec2 corner{std::floor(bounds.min.x), std::floor(bounds.min.y)};
    return {static_cast<int>(corner.x), static_cast<int>(corner.y),
            static_cast<int>(std::ceil(bounds.max.x - corner.x)), static_cast<int>(std::ceil(bounds.max.y - corner.y))};
}

uint64_t cache_key(const MeshDraw& mesh) {
    auto key = reinterpret_cast<uintptr_t>(mesh.texture.get());
    for (const auto& [clip, triangles] : mesh.batches) {
        const SDL_Rect clip_rect = pixels_in(clip);
        const std::string_view bytes(reinterpret_cast<const char*>(triangles.data()),
                                     triangles.size() * sizeof(MeshDraw::Vertex));
        key = hash_of(key, clip_rect.x, clip_rect.y, clip_rect.w, clip_rect.h, std::hash<std::string_view>()(bytes));
    }
    return key;
}

// SDL's usual blending onto transparent pixels leaves them premultiplied, as Cairo needs them.
Bitmap rasterise(const MeshDraw& mesh, const SDL_Rect& area) {
    Bitmap bitmap = new_bitmap(area.w, area.h);
    const SdlSurface surface(SDL_CreateRGBSurfaceWithFormatFrom(pixels_of(bitmap.get()).data(), area.w, area.h, 32,
                                                                4 * area.w, SDL_PIXELFORMAT_ARGB8888));
    const Handle<SDL_Renderer, SDL_DestroyRenderer> renderer(SDL_CreateSoftwareRenderer(surface.get()));
    SDL_Texture* texture = SDL_CreateTexture(renderer.get(), SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC,
                                             mesh.texture->width, mesh.texture->height);
    SDL_UpdateTexture(texture, nullptr, mesh.texture->rgba.data(), 4 * mesh.texture->width);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawBlendMode(renderer.get(), SDL_BLENDMODE_BLEND);
    for (const auto& [clip, triangles] : mesh.batches) {
        std::vector<SDL_Vertex> vertices;
        for (const auto& [at, uv, rgba] : triangles)
            vertices.push_back({{at[0] - static_cast<float>(area.x), at[1] - static_cast<float>(area.y)},
                                {rgba[0], rgba[1], rgba[2], rgba[3]},
                                {uv[0], uv[1]}});
        const SDL_Rect clip_rect = pixels_in(clip.moved({-1.0 * area.x, -1.0 * area.y}));
        SDL_RenderSetClipRect(renderer.get(), &clip_rect);
        SDL_RenderGeometry(renderer.get(), texture, vertices.data(), static_cast<int>(vertices.size()), nullptr, 0);
    }
    SDL_RenderFlush(renderer.get());
    cairo_surface_mark_dirty(bitmap.get());
    return bitmap;
}

}  // namespace

void MeshRenderer::begin_frame() {
    std::erase_if(cache_, [](const auto& entry) { return !entry.second.is_used; });
    for (auto& [key, cached] : cache_) cached.is_used = false;
}

void MeshRenderer::draw(cairo_t* cairo, const MeshDraw& mesh) {
    const SDL_Rect area = pixels_in(mesh.bounds);
    if (area.w <= 0 || area.h <= 0) return;
    CachedMesh& cached = cache_[cache_key(mesh)];
    if (!cached.bitmap) cached = {mesh.texture, rasterise(mesh, area)};
    cached.is_used = true;
    cairo_set_source_surface(cairo, cached.bitmap.get(), area.x, area.y);
    cairo_paint(cairo);
}

}  // namespace fox
