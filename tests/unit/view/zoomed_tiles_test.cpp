#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "platform/render/cpu_canvas.hpp"
#include "view/drawing/tile_cached_picture.hpp"

namespace fox::test {
namespace {

// Paints a picture as cached tiles at any zoom, and counts the tiles that had to be painted.
struct ZoomedTiles {
    static constexpr Vec2 size_px{800, 600};

    DrawList list_for(ViewZoom zoom, Vec2 centre) {
        const double scale = size_px.y / zoom.height_m;
        const TileScales scales = tile_scales_for(zoom, size_px.y);
        const Viewport view(size_px, centre, scale, scale / scales.nearest);
        const auto paint = [this](const Painter& painter, const Bounds& area) {
            ++tiles_painted;
            painter.fill(corners_of(area), colour);
            if (has_disc) painter.fill(circle_points({1000, 0}, 4, 48), Colour{0x000000});
        };
        DrawList list;
        Painter(list, {}).fill(corners_of({{}, size_px}), Colour{0x000000});
        add_tiles(list, {1, scale, view.origin_px(), paint, nullptr, scales}, {{}, size_px});
        return list;
    }
    std::vector<int> greens(ViewZoom zoom, Vec2 centre = {1000.3, 0.2}) {
        std::vector<int> values;
        for (const uint32_t pixel : canvas.paint(list_for(zoom, centre), 800, 600).pixels)
            values.push_back(static_cast<int>(pixel >> 8U & 255U));
        return values;
    }

    Colour colour{0xffffff};
    bool has_disc = false;
    CpuCanvas canvas;
    int tiles_painted = 0;
};

TEST(ZoomedTiles, LeaveNoGapAndNoOverlapAtAnyZoom) {
    for (const double opacity : {1.0, 0.5}) {
        ZoomedTiles tiles{.colour = {0xffffff, opacity}};
        for (const double height_m : {10.5, 10.51, 11.8, 12.0, 13.49, 20.0, 27.3}) {
            const auto [least, most] = std::ranges::minmax(tiles.greens({height_m, 28}, {-height_m * 7, height_m}));
            EXPECT_NEAR(least, 255 * opacity, 1) << height_m;
            EXPECT_NEAR(most, least, 1) << height_m;
        }
    }
}

TEST(ZoomedTiles, SettleOnARestingHeightWithNoPop) {
    ZoomedTiles tiles{.has_disc = true};
    const std::vector<int> settled = tiles.greens({13.5, 13.5});
    for (const double height_m : {13.498, 13.502}) {
        const std::vector<int> nearly = tiles.greens({height_m, 13.5});
        int most = 0;
        for (size_t pixel = 0; pixel < settled.size(); ++pixel)
            most = std::max(most, std::abs(settled[pixel] - nearly[pixel]));
        EXPECT_LT(most, 16) << height_m;
    }
}

TEST(ZoomedTiles, ShowTheSamePictureAtEitherScale) {
    const auto disc_px = [](double height_m) {
        return std::ranges::count_if(ZoomedTiles{.has_disc = true}.greens({height_m, 28}),
                                     [](int green) { return green < 128; });
    };
    for (const double height_m : {11.9, 11.91}) {
        const double radius_px = 4 * 600 / height_m;
        EXPECT_NEAR(static_cast<double>(disc_px(height_m)) / (pi * radius_px * radius_px), 1, 0.005);
    }
}

TEST(ZoomedTiles, AFrameKeepsTheOldScaleUntilTheNextIsPaintedInIdleTime) {
    ZoomedTiles tiles;
    tiles.greens({13.5, 13.5});
    tiles.tiles_painted = 0;
    const ViewZoom past_halfway{11.8, 10.5};
    tiles.greens(past_halfway);
    EXPECT_EQ(tiles.tiles_painted, 0);
    for (int frame = 0; frame < 30; ++frame) tiles.canvas.paint_ahead(tiles.list_for(past_halfway, {1000.3, 0.2}));
    EXPECT_GT(std::exchange(tiles.tiles_painted, 0), 8);
    tiles.greens({10.5, 10.5});
    EXPECT_EQ(tiles.tiles_painted, 0);
}

}  // namespace
}  // namespace fox::test
