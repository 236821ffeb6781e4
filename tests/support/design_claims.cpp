#include "support/design_claims.hpp"

#include "formats/json/object_reader.hpp"
#include "formats/runs/inputs_file.hpp"
#include "game/level/ground_snap.hpp"
#include "support/test_levels.hpp"

namespace fox::test {
namespace {

class ClaimsReader {
public:
    explicit ClaimsReader(const LevelBundle& bundle) : bundle_(bundle) {}

    KeyStretch stretch(ObjectReader& fields) const {
        KeyStretch stretch{spawn_options(fields)};
        fields.required().point("end", stretch.end, "");
        stretch.without = ids(fields.list("without"));
        fields.flag("without_roll", stretch.without_roll, "");
        if (stretch.without.empty() && !stretch.without_roll) fields.object().error("this stretch takes nothing out");
        return stretch;
    }

    HardPress press(ObjectReader& fields) const {
        HardPress press{.spawn = spawn_options(fields),
                        .before = inputs(fields.find("before")),
                        .press = inputs(fields.require("press"))};
        fields.required().text("what", press.what, "");
        std::string approach;
        fields.text("approach", approach, "");
        const InputRecording held = parsed("1 " + approach, fields.object().diagnostics());
        if (!held.spans.empty()) press.approach = held.spans.front().held;
        if (const auto name = fields.find("turns_on")) {
            for (const EntityId id : ids({*name})) press.turns_on = id;
        } else if (const auto corners = fields.require("lands")) {
            press.lands = Bounds::of(corners->points(2).value_or(Polyline{}));
        }
        return press;
    }

private:
    IdSet ids(const std::vector<ValueReader>& names) const {
        std::vector<std::string_view> known;
        for (const LevelObject& object : bundle_.level.objects) known.emplace_back(object.name);
        IdSet found;
        for (const ValueReader& name : names) {
            if (const auto index = name.one_of(known, "id")) found.insert(static_cast<EntityId>(*index));
        }
        return found;
    }

    SpawnOptions spawn_options(ObjectReader& fields) const {
        Vec2 start;
        fields.required().point("start", start, "");
        const auto centre = standing_centre(bundle_.level.terrain, start, bundle_.tuning.hero.radius_m);
        if (!centre) fields.object().error("there is no room for the hero at this start");
        return {{.latched = ids(fields.list("on"))}, centre};
    }

    InputRecording parsed(std::string text, Diagnostics& diagnostics) const {
        std::replace(text.begin(), text.end(), ';', '\n');
        return read_inputs({"inputs", text}, bundle_.level, bundle_.tuning, diagnostics).value_or(InputRecording{});
    }

    InputRecording inputs(const std::optional<ValueReader>& value) const {
        return value ? parsed(value->text().value_or(""), value->diagnostics()) : InputRecording{};
    }

    const LevelBundle& bundle_;
};

bool press_succeeds(Simulation& trial, const HardPress& press) {
    const GameState& state = trial.state();
    for (InputPlayback playback(press.press.spans); !playback.finished();) {
        trial.tick(playback.next());
        if (state.hero.health < trial.tuning().hearts() || state.progress.deaths > 0) return false;
        if (state.is_on(press.turns_on) || (state.hero.is_supported() && press.lands.contains(trial.hero_feet())))
            return true;
    }
    return false;
}

}  // namespace

DesignClaims load_design_claims(const std::filesystem::path& level) {
    Diagnostics diagnostics;
    DesignClaims claims{load_bundle(level, source_folder / "assets", diagnostics)};
    const auto document = load_document(source_folder / "tests/content/claims" / level.filename(), diagnostics);
    if (!claims.bundle || !document) throw std::runtime_error(diagnostics.report());
    const ClaimsReader reader(*claims.bundle);
    ObjectReader::read({document->root(), "notes", diagnostics}, "the notes", [&](ObjectReader& fields) {
        fields.required().text("idea", claims.idea, "");
        if (const auto stretch = fields.require("stretch"))
            ObjectReader::read(*stretch, "the stretch",
                               [&](ObjectReader& inner) { claims.stretch = reader.stretch(inner); });
        for (const ValueReader& press : fields.list("presses"))
            ObjectReader::read(press, "this press",
                               [&](ObjectReader& inner) { claims.presses.push_back(reader.press(inner)); });
    });
    if (!diagnostics.entries().empty()) throw std::runtime_error(diagnostics.report());
    return claims;
}

int window_ticks(const LevelBundle& bundle, const HardPress& press) {
    constexpr int longest_approach_ticks = 3 * ticks_per_second;
    constexpr int ample_ticks = 60;
    Simulation approach(bundle.level, bundle.tuning, press.spawn);
    for (InputPlayback playback(press.before.spans); !playback.finished();) approach.tick(playback.next());
    Simulation trial(bundle.level, bundle.tuning);
    int widest = 0;
    for (int tick = 0, in_a_row = 0; tick < longest_approach_ticks && widest < ample_ticks; ++tick) {
        trial.restore(approach.state());
        // Once the hero has reached the target without the press, later ticks prove nothing.
        if (approach.state().is_on(press.turns_on) || press.lands.contains(approach.hero_feet())) break;
        in_a_row = press_succeeds(trial, press) ? in_a_row + 1 : 0;
        widest = std::max(widest, in_a_row);
        approach.tick(press.approach);
    }
    return widest;
}

}  // namespace fox::test
