// Searches for the fastest win of a level that runs from left to right, and prints it as an input file.
//   speedrun LEVEL [--no-down] [WIDTH]
// It is a beam search: every few ticks it tries each set of buttons from each of the best WIDTH states so far.

#include <fmt/format.h>

#include <map>
#include <set>

#include "formats/io/spelling.hpp"
#include "formats/level/level_bundle.hpp"
#include "formats/runs/inputs_file.hpp"
#include "game/replay/fingerprint.hpp"
#include "game/replay/winning.hpp"
#include "prover/search/search.hpp"
#include "support/test_run.hpp"

namespace fox::test {
namespace {

// No button changes faster than fingers can.
constexpr int step_ticks = 10;
constexpr int longest_ticks = 300 * ticks_per_second;
// A state is ranked by how far he would get in this time, if all of his energy were speed.
constexpr double lookahead_s = 0.8;

struct Candidate {
    GameState state;
    InputRecording run;
    double score = 0;
};

double score_of(const GameState& state, const Level& level, const Tuning& tuning) {
    const Hero& hero = state.hero;
    const Vec2 at = hero.motion.centre;
    const auto ground = level.terrain.ground_below(at, 100);
    const double height_m = ground ? at.y - ground->y : 0;
    const Vec2 velocity{hero.motion.velocity.x, hero.mode == HeroMode::diving ? 0 : hero.motion.velocity.y};
    const double speed = std::sqrt(dot(velocity, velocity) + 2 * tuning.world.gravity_mps2 * height_m);
    // Going round a loop is progress, although it leads backward for a while.
    const double round_m = hero.loop.solid_side < 0 ? 2 * level.loops[hero.loop.index].radius_m() : 0;
    return at.x + round_m + lookahead_s * speed + 0.02 * (hero.mode == HeroMode::winding_up ? hero.mode_ticks : 0);
}

// Keeps the best of each group of like states, and then the best of those from each stretch of the level in turn.
std::vector<Candidate> best_of(std::vector<Candidate> all, size_t width) {
    std::ranges::stable_sort(all, std::greater<>(), &Candidate::score);
    std::set<uint64_t> seen;
    std::map<uint64_t, size_t> in_cell;
    std::vector<Candidate> kept;
    for (Candidate& candidate : all) {
        const Hero& hero = candidate.state.hero;
        const auto band = [](double value, double size) { return std::llround(value / size); };
        const auto [at, velocity] = std::pair(hero.motion.centre, hero.motion.velocity);
        const uint64_t like = hash_of(band(at.x, 0.7), band(at.y, 0.7), band(velocity.x, 1.5), band(velocity.y, 3),
                                      static_cast<int>(hero.mode), hero.held.has(Button::jump));
        if (kept.size() < width && seen.insert(like).second &&
            in_cell[hash_of(band(at.x, 4), band(at.y, 4))]++ < width / 10)
            kept.push_back(std::move(candidate));
    }
    return kept;
}

std::optional<InputRecording> fastest_run(const Level& level, const Tuning& tuning, std::span<const Input> choices,
                                          size_t width) {
    Simulation simulation(level, tuning);
    std::vector<Candidate> beam{{simulation.state(), {fingerprint(level, tuning)}}};
    while (!beam.empty() && beam.front().state.tick < longest_ticks) {
        std::vector<Candidate> next;
        for (const Candidate& from : beam) {
            for (const Input held : choices) {
                simulation.restore(from.state);
                InputRecording run = from.run;
                for (int tick = 0; tick < step_ticks && simulation.state().hero_is_in_play(); ++tick) {
                    simulation.tick(held);
                    run.add(held);
                }
                const GameState& state = simulation.state();
                if (state.is_won() && wins_cleanly(run, level, tuning)) return run;
                if (state.hero_is_in_play()) next.push_back({state, std::move(run), score_of(state, level, tuning)});
            }
        }
        beam = best_of(std::move(next), width);
    }
    return std::nullopt;
}

int run_search(const std::vector<std::string>& words) {
    Diagnostics diagnostics;
    const auto bundle = words.empty() ? nullptr : load_bundle(words.front(), source_folder / "assets", diagnostics);
    if (!bundle) {
        fmt::print(stderr, "{}Usage: speedrun LEVEL [--no-down] [WIDTH]\n", diagnostics.report());
        return 2;
    }
    std::vector<Input> choices{right, right + jump, left, nothing};
    if (std::ranges::count(words, "--no-down") == 0)
        choices.insert(choices.end(), {right + down, right + down + jump, down});
    const auto width = static_cast<size_t>(std::clamp(parse_number(words.back()).value_or(100), 10.0, 1e5));
    const auto run = fastest_run(bundle->level, bundle->tuning, choices, width);
    if (!run) {
        fmt::print(stderr, "No win was found.\n");
        return 1;
    }
    fmt::print(stderr, "Won in {:.2f} s.\n", ticks_of(run->spans) * tick_s);
    fmt::print("{}", inputs_text(*run));
    return 0;
}

}  // namespace
}  // namespace fox::test

int main(int count, char** words) {
    return fox::test::run_search({words + 1, words + count});
}
