#include "physics/geometry/canonical_outlines.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace fox {
namespace {

using GridEdge = std::pair<GridPoint, GridPoint>;
using GridEdges = std::multiset<GridEdge>;

// Returns a positive number if the path through the points turns left, and zero if they are on one line.
int64_t left_turn(GridPoint a, GridPoint b, GridPoint c) {
    return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
}

// Two edges that run opposite ways are a seam inside the solid, so they cancel.
void add_or_cancel(GridEdges& edges, GridPoint from, GridPoint to) {
    if (const auto opposite = edges.find({to, from}); opposite != edges.end()) {
        edges.erase(opposite);
    } else {
        edges.emplace(from, to);
    }
}

// Returns the edges of the outlines, cut wherever a corner lies on one.
GridEdges edges_cut_at_corners(const std::vector<GridOutline>& outlines) {
    std::vector<GridPoint> corners;
    for (const GridOutline& outline : outlines) corners.insert(corners.end(), outline.begin(), outline.end());
    std::sort(corners.begin(), corners.end());
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());

    GridEdges edges;
    for (const GridOutline& outline : outlines) {
        for (size_t i = 0; i < outline.size(); ++i) {
            const GridPoint from = outline[i];
            const GridPoint to = outline[(i + 1) % outline.size()];
            auto corner = std::lower_bound(corners.begin(), corners.end(), from);
            for (GridPoint last_cut = from; last_cut != to;) {
                corner += from < to ? 1 : -1;
                if (left_turn(from, *corner, to) != 0) continue;
                add_or_cancel(edges, last_cut, *corner);
                last_cut = *corner;
            }
        }
    }
    return edges;
}

// Returns whether, after `edge`, the way to `a` is further to the right than the way to `b`.
bool is_further_right(const GridEdge& edge, GridPoint a, GridPoint b) {
    const bool a_is_right = left_turn(edge.first, edge.second, a) < 0;
    const bool b_is_right = left_turn(edge.first, edge.second, b) < 0;
    return a_is_right == b_is_right ? left_turn(edge.second, a, b) > 0 : a_is_right;
}

// Removes the outline that begins with the first edge, and returns its corners. It takes the rightmost way at every
// fork, which keeps it on the same solid. As many edges leave a point as reach it, so there is always a way on.
GridOutline take_outline(GridEdges& edges) {
    const auto first = edges.begin();
    GridOutline outline{first->first};
    for (GridEdge edge = *first;;) {
        const GridPoint at = edge.second;
        auto next = edges.lower_bound({at, {INT64_MIN, INT64_MIN}});
        for (auto other = next; other != edges.end() && other->first == at; ++other) {
            if (is_further_right(edge, other->second, next->second)) next = other;
        }
        if (next == first) break;
        if (left_turn(edge.first, at, next->second) != 0) outline.push_back(at);
        edge = *next;
        edges.erase(next);
    }
    edges.erase(first);
    return outline;
}

}  // namespace

std::vector<GridOutline> canonical_outlines(const std::vector<GridOutline>& outlines) {
    GridEdges edges = edges_cut_at_corners(outlines);
    std::vector<GridOutline> canonical;
    while (!edges.empty()) canonical.push_back(take_outline(edges));
    return canonical;
}

}  // namespace fox
