#include "tiled/start.hpp"

#include <fmt/format.h>

#include "formats/json_values.hpp"
#include "tiled/losses.hpp"
#include "tiled/refusal.hpp"

namespace fox::tiled {
namespace {

constexpr double calm_m = 3;  // From an enemy to a start that we choose.
constexpr size_t most_starts_tried = 6;

}  // namespace

std::optional<Vec2> marked_start(const Survey& survey, const Lot& lot, Notes& notes) {
    std::vector<const Find*> finds = finds_of(survey, Role::start);
    std::ranges::stable_sort(finds, std::greater(), [](const Find* find) { return find->verdict().source; });
    std::optional<Vec2> start;
    for (const Find* find : finds) {
        const Subject what = find->description();
        if (start) {
            const bool is_by_layer = find->verdict().source == Verdict::Source::layer;
            notes.left_out(what, is_by_layer ? "only its layer says what it is, and something else is the start"
                                             : "something else is the start");
            continue;
        }
        if (lot.extent().grown(world_limit_m).contains(find->box.centre()))
            start = lot.safe_place_near(find->box.centre());
        start ? notes.guessed(what, "the start, at " + json_of(*start))
              : notes.left_out(what, "a start with no safe ground under it");
        if (start) note_lost_details(*find, notes);
    }
    return start;
}

Vec2 chosen_start(const Footholds& footholds, const Lot& lot, Notes& notes) {
    const std::vector<Footholds::Foothold>& all = footholds.all();
    std::vector<std::tuple<bool, double, double, double, int>> order;
    for (int index = 0; index < std::ssize(all); ++index) {
        if (!all[index].is_safe) continue;
        // In each stretch of a few metres the lowest goes first, and of those one that is in from the very end.
        const double in_m = all[index].at.x - lot.extent().min.x;
        order.emplace_back(lot.has_enemy_near(all[index].at, calm_m), std::floor(in_m / 4), all[index].at.y,
                           std::abs(in_m - 1.5), index);
    }
    if (order.empty()) throw Refusal("there is no safe place for the hero to stand; try another --solid or --scale");
    std::ranges::sort(order);

    std::vector<std::pair<Vec2, size_t>> tried;
    std::vector<bool> is_covered(all.size());
    size_t widest = 0;
    for (auto entry = order.begin(); entry != order.end() && tried.size() < most_starts_tried; ++entry) {
        const int index = std::get<int>(*entry);
        if (is_covered[index]) continue;
        const std::vector<int> reached = footholds.reached_from(all[index].at);
        for (const int other : reached) is_covered[other] = true;
        tried.emplace_back(all[index].at, reached.size());
        widest = std::max(widest, reached.size());
    }
    const Vec2 start = std::ranges::find_if(tried, [&](const auto& one) { return 2 * one.second >= widest; })->first;
    notes.guessed({"the start"}, fmt::format("none is marked, so {}, on safe ground at the left", json_of(start)));
    return start;
}

}  // namespace fox::tiled
