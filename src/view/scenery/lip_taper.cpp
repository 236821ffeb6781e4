#include "view/scenery/lip_taper.hpp"

#include "view/drawing/texture_strip.hpp"

namespace fox {
namespace {

constexpr double taper_length_m = 1.1;
constexpr double taper_slice_m = 0.05;
constexpr double smooth_bend_cosine = 0.97;
// A lip is laid on by shearing, which cannot follow a surface that is steeper than this.
constexpr double steepest_taper_normal_y = 0.15;

// Returns the line that goes on smoothly from one end of the edge, up to the taper's length.
Polyline line_beyond(const Terrain& terrain, const TerrainEdge& edge, int way) {
    const std::vector<TerrainEdge>& edges = terrain.edges();
    Polyline line{way > 0 ? edge.to : edge.from};
    double left_m = taper_length_m;
    for (ptrdiff_t index = &edge - edges.data() + way; index >= 0 && index < std::ssize(edges) && left_m > 0;
         index += way) {
        const TerrainEdge& next = edges[index];
        const auto [near, far] = way > 0 ? std::pair(next.from, next.to) : std::pair(next.to, next.from);
        if (near != line.back() || next.material() != edge.material() || next.normal().y < steepest_taper_normal_y ||
            dot(next.normal(), edges[index - way].normal()) < smooth_bend_cosine)
            break;
        line.push_back(distance(near, far) <= left_m ? far : near + unit_or(far - near, up) * left_m);
        left_m -= distance(near, far);
    }
    return line;
}

}  // namespace

bool paint_lip_taper(const Painter& painter, const Terrain& terrain, const TerrainEdge& edge, int way,
                     const Sprite& lip) {
    const Polyline line = line_beyond(terrain, edge, way);
    double total_m = 0;
    for (size_t next = 1; next < line.size(); ++next) total_m += distance(line[next - 1], line[next]);
    if (total_m < 4 * taper_slice_m) return false;
    // A pattern cannot narrow, so the taper is made of thin slices that each have one thickness.
    double done_m = 0;
    for (size_t next = 1; next < line.size(); ++next) {
        const double length_m = distance(line[next - 1], line[next]);
        const int slices = static_cast<int>(std::lround(length_m / taper_slice_m));
        const auto point = [&](int slice) {
            return slice == slices ? line[next] : mix(line[next - 1], line[next], 1.0 * slice / slices);
        };
        for (int slice = 0; slice < slices; ++slice) {
            const double share = (done_m + length_m * (slice + 0.5) / slices) / total_m;
            const double scale = 1 - share * share;
            PatternDraw piece = horizontal_strip(lip, point(slice), point(slice + 1), lip.bounds().min.y * scale,
                                                 lip.bounds().max.y * scale);
            piece.transform.y_axis = up * scale;
            painter.pattern(std::move(piece));
        }
        done_m += length_m;
    }
    return true;
}

}  // namespace fox
