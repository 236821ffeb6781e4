// Turns a route of waypoints into a run:  steer LEVEL ROUTE > INPUTS
//
//   go X             walk to x
//   jump X [TICKS]   jump, holding the button this long (40), and steer to x until he lands
//   fall X           steer to x until he has left the ground and landed again
//   hold TICKS BUTTON...
//
// It prints where each line leaves him to stderr, and fails unless the run wins without a death.

#include <fmt/core.h>

#include <iostream>
#include <sstream>

#include "formats/bundle.hpp"
#include "formats/inputs_file.hpp"
#include "formats/spelling.hpp"
#include "game/fingerprint.hpp"

namespace fox {
namespace {

class Pilot {
public:
    explicit Pilot(const Bundle& bundle) : simulation_(bundle.level, bundle.tuning) {
        recording_.fingerprint = fingerprint(bundle.level, bundle.tuning);
    }

    bool follow(const std::string& line) {
        std::istringstream words(line.substr(0, line.find('#')));
        std::string verb;
        double number = 0;
        if (!(words >> verb)) return true;
        if (!(words >> number)) return false;
        int hold_ticks = 40;
        if (verb == "jump" && !(words >> hold_ticks)) hold_ticks = 40;
        if (verb == "go") return go(number);
        if (verb == "jump") return fly(number, hold_ticks);
        if (verb == "fall") return fly(number, 0);
        return verb == "hold" && hold(static_cast<int>(number), words);
    }

    const Simulation& simulation() const { return simulation_; }
    const Recording& recording() const { return recording_; }
    bool won() const { return simulation_.state().outcome == Outcome::won; }

private:
    static constexpr int patience_ticks = 30 * ticks_per_second;

    const Hero& hero() const { return simulation_.state().hero; }
    static Input towards(double way) { return way == 0 ? Input{} : Input{way > 0 ? Button::right : Button::left}; }

    void tick(Input input) {
        if (won()) return;
        simulation_.tick(input);
        recording_.add(input);
    }

    bool go(double x) {
        const int way = sign(x - hero().motion.centre.x);
        for (int ticks = 0; ticks < patience_ticks && hero().alive(); ++ticks) {
            if (won() || (x - hero().motion.centre.x) * way <= 0) return true;
            tick(towards(way));
        }
        return false;
    }

    // Heads for x, brakes once to come to rest over it, and then lets go.
    bool fly(double x, int hold_ticks) {
        if (hold_ticks > 0 && simulation_.state().held.has(Button::jump)) tick({});
        const int way = sign(x - hero().motion.centre.x);
        const double braking_mps2 = simulation_.tuning().hero.air_acceleration_mps2;
        bool has_flown = false;
        bool brakes = false;
        for (int ticks = 0; ticks < patience_ticks && hero().alive(); ++ticks) {
            if (won() || (has_flown && hero().footing.grounded)) return true;
            has_flown = has_flown || !hero().footing.grounded;
            const double speed = std::max(0.0, hero().motion.velocity.x * way);
            brakes = brakes || (x - hero().motion.centre.x) * way <= speed * speed / (2 * braking_mps2);
            const Input steering = brakes ? towards(speed > 0.3 ? -way : 0) : towards(way);
            tick(ticks < hold_ticks ? steering.with({Button::jump}) : steering);
        }
        return false;
    }

    bool hold(int ticks, std::istream& names) {
        Input input;
        for (std::string name; names >> name;) {
            const auto button = find_name(name, button_names);
            if (!button) return false;
            input = input.with({static_cast<Button>(*button)});
        }
        for (int i = 0; i < ticks; ++i) tick(input);
        return hero().alive();
    }

    Simulation simulation_;
    Recording recording_;
};

bool steer(const char* level_file, const char* route_file) {
    Diagnostics diagnostics;
    const auto bundle = load_bundle(level_file, TUMBLEFOX_SOURCE "/assets", diagnostics);
    const auto route = read_text_file(route_file, diagnostics);
    std::cerr << diagnostics.report();
    if (!bundle || !route) return false;

    Pilot pilot(*bundle);
    const State& state = pilot.simulation().state();
    std::istringstream lines(route->text());
    bool followed = true;
    for (std::string line; followed && std::getline(lines, line);) {
        followed = pilot.follow(line);
        const Vec2 feet = pilot.simulation().hero_feet();
        std::cerr << fmt::format("{:<32.32} tick {:5} at {:7.2f},{:6.2f}  hearts {} gems {}{}\n", line, state.tick,
                                 feet.x, feet.y, state.hero.health, state.progress.gems, followed ? "" : "  FAILED");
    }
    std::cout << inputs_text(pilot.recording());
    return followed && pilot.won() && state.progress.deaths == 0;
}

}  // namespace
}  // namespace fox

int main(int argc, char** argv) try {
    if (argc == 3) return fox::steer(argv[1], argv[2]) ? 0 : 1;
    std::cerr << "usage: steer LEVEL ROUTE > INPUTS\n";
    return 2;
} catch (const std::exception& problem) {
    std::cerr << problem.what() << '\n';
    return 1;
}
