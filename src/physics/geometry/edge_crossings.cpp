#include <algorithm>
#include <functional>
#include <queue>
#include <utility>
#include <vector>

#include "physics/geometry/polygons.hpp"

namespace fox {
namespace {

constexpr double same_height_m = 1e-7;
// This many edges can share a point without counting as crossings, because four tiles often meet at a corner.
constexpr ptrdiff_t free_edges_at_a_point = 4;

// A polygon's edge, with its ends ordered by x.
struct Segment {
    Vec2 left;
    Vec2 right;
    double y = 0;  // Where the sweep line crosses it.

    double slope() const { return (right.y - left.y) / (right.x - left.x); }
};

std::vector<Segment> segments_from_left_to_right(std::span<const Polyline> polygons) {
    std::vector<Segment> segments;
    for (const Polyline& polygon : polygons) {
        for (size_t i = 0; i < polygon.size(); ++i) {
            Vec2 left = polygon[i];
            Vec2 right = polygon[(i + 1) % polygon.size()];
            if (left.x > right.x) std::swap(left, right);
            segments.push_back({left, right, left.y});
        }
    }
    std::stable_sort(segments.begin(), segments.end(),
                     [](const Segment& a, const Segment& b) { return a.left.x < b.left.x; });
    return segments;
}

bool is_lower(const Segment& a, const Segment& b) {
    return a.y < b.y;
}

// Counts crossings with a vertical line that sweeps to the right. It keeps the segments that it cuts in order of
// height, and two segments have crossed when they change places in that order.
class EdgeCrossingCounter {
public:
    explicit EdgeCrossingCounter(size_t limit) : limit_(limit) {}

    // Returns where the count passed the limit, if it has.
    const std::optional<Vec2>& excess() const { return excess_; }

    void move_to(double x) {
        for (size_t next = 0; next < active_.size() && !excess_; ++next) {
            Segment& segment = active_[next];
            segment.y = segment.left.y + segment.slope() * (std::min(x, segment.right.x) - segment.left.x);
            for (size_t i = next; i > 0 && active_[i].y < active_[i - 1].y - same_height_m; --i) {
                std::swap(active_[i], active_[i - 1]);
                count(1, {x, active_[i].y});
            }
        }
        std::erase_if(active_, [&](const Segment& segment) { return segment.right.x <= x; });
    }

    // The segment must begin on the sweep line.
    void add(const Segment& segment) {
        if (segment.left.x == segment.right.x) {
            const auto [low_y, high_y] = std::minmax(segment.left.y, segment.right.y);
            return count(first_above(high_y - same_height_m) - first_above(low_y + same_height_m), segment.left);
        }
        const auto first = first_above(segment.y - same_height_m);
        const auto last = first_above(segment.y + same_height_m);
        count(last - first - free_edges_at_a_point, segment.left);
        active_.insert(std::find_if(first, last, [&](const Segment& other) { return other.slope() > segment.slope(); }),
                       segment);
    }

private:
    std::vector<Segment>::iterator first_above(double y) {
        return std::upper_bound(active_.begin(), active_.end(), Segment{{}, {}, y}, is_lower);
    }

    void count(ptrdiff_t crossings, Vec2 at) {
        if (crossings > 0) crossings_ += crossings;
        if (crossings_ > limit_ && !excess_) excess_ = at;
    }

    size_t limit_;
    size_t crossings_ = 0;
    std::optional<Vec2> excess_;
    std::vector<Segment> active_;
};

}  // namespace

std::optional<Vec2> count_stacked_edges(std::span<const Polyline> polygons, size_t& allowance) {
    std::priority_queue<double, std::vector<double>, std::greater<>> right_ends;
    for (const Segment& segment : segments_from_left_to_right(polygons)) {
        while (!right_ends.empty() && right_ends.top() < segment.left.x) right_ends.pop();
        if (right_ends.size() >= allowance) {
            allowance = 0;
            return segment.left;
        }
        allowance -= right_ends.size();
        right_ends.push(segment.right.x);
    }
    return std::nullopt;
}

std::optional<Vec2> find_excess_crossings(std::span<const Polyline> polygons, size_t limit) {
    const std::vector<Segment> segments = segments_from_left_to_right(polygons);
    std::vector<double> stops_x;
    for (const Segment& segment : segments) stops_x.insert(stops_x.end(), {segment.left.x, segment.right.x});
    std::sort(stops_x.begin(), stops_x.end());
    stops_x.erase(std::unique(stops_x.begin(), stops_x.end()), stops_x.end());

    EdgeCrossingCounter sweep(limit);
    auto next = segments.begin();
    for (const double x : stops_x) {
        sweep.move_to(x);
        for (; next != segments.end() && next->left.x == x && !sweep.excess(); ++next) sweep.add(*next);
        if (sweep.excess()) break;
    }
    return sweep.excess();
}

}  // namespace fox
