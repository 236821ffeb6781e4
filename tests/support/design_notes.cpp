#include "support/design_notes.hpp"

#include "formats/inputs_file.hpp"
#include "formats/object_reader.hpp"
#include "game/seating.hpp"
#include "support/levels.hpp"

namespace fox::test {
namespace {

class NotesReader {
public:
    explicit NotesReader(const Bundle& bundle) : bundle_(bundle) {}

    KeyStretch stretch(ObjectReader& fields) const {
        KeyStretch stretch{beginning(fields)};
        fields.required().point("end", stretch.end, "");
        stretch.without = ids(fields.list("without"));
        fields.flag("without_roll", stretch.without_roll, "");
        if (stretch.without.empty() && !stretch.without_roll) fields.object().error("this stretch takes nothing out");
        return stretch;
    }

    HardPress press(ObjectReader& fields) const {
        HardPress press{.beginning = beginning(fields),
                        .before = inputs(fields.find("before")),
                        .press = inputs(fields.need("press"))};
        fields.required().text("what", press.what, "");
        std::string approach;
        fields.text("approach", approach, "");
        const Recording held = parsed("1 " + approach, fields.object().diagnostics());
        if (!held.stretches.empty()) press.approach = held.stretches.front().held;
        if (const auto name = fields.find("turns_on")) {
            for (const ThingId id : ids({*name})) press.turns_on = id;
        } else if (const auto corners = fields.need("lands")) {
            press.lands = Bounds::of(corners->points(2).value_or(Polyline{}));
        }
        return press;
    }

private:
    IdSet ids(const std::vector<ValueReader>& names) const {
        std::vector<std::string_view> known;
        for (const Placement& placement : bundle_.level.objects) known.emplace_back(placement.name);
        IdSet found;
        for (const ValueReader& name : names) {
            if (const auto index = name.one_of(known, "id")) found.insert(static_cast<ThingId>(*index));
        }
        return found;
    }

    Beginning beginning(ObjectReader& fields) const {
        Vec2 start;
        fields.required().point("start", start, "");
        const auto centre = standing_room(bundle_.level.terrain, start, bundle_.tuning.hero.radius_m);
        if (!centre) fields.object().error("there is no room for the hero at this start");
        return {{.latched = ids(fields.list("on"))}, centre};
    }

    Recording parsed(std::string text, Diagnostics& diagnostics) const {
        std::replace(text.begin(), text.end(), ';', '\n');
        return read_inputs({"inputs", text}, bundle_.level, bundle_.tuning, diagnostics).value_or(Recording{});
    }

    Recording inputs(const std::optional<ValueReader>& value) const {
        return value ? parsed(value->text().value_or(""), value->diagnostics()) : Recording{};
    }

    const Bundle& bundle_;
};

bool works(Simulation& trial, const HardPress& press) {
    const State& state = trial.state();
    for (Playback playback(press.press.stretches); !playback.finished();) {
        trial.tick(playback.next());
        if (state.hero.health < trial.tuning().hearts() || state.progress.deaths > 0) return false;
        if (state.is_on(press.turns_on) || (state.hero.is_steady() && press.lands.contains(trial.hero_feet())))
            return true;
    }
    return false;
}

}  // namespace

DesignNotes design_notes_of(const std::filesystem::path& level) {
    Diagnostics diagnostics;
    DesignNotes notes{load_bundle(level, source_folder / "assets", diagnostics)};
    const auto document = load_document(source_folder / "tests/campaign" / level.filename(), diagnostics);
    if (!notes.bundle || !document) throw std::runtime_error(diagnostics.report());
    const NotesReader reader(*notes.bundle);
    ObjectReader::read({document->root(), "notes", diagnostics}, "the notes", [&](ObjectReader& fields) {
        fields.required().text("idea", notes.idea, "");
        if (const auto stretch = fields.need("stretch"))
            ObjectReader::read(*stretch, "the stretch",
                               [&](ObjectReader& inner) { notes.stretch = reader.stretch(inner); });
        for (const ValueReader& press : fields.list("presses"))
            ObjectReader::read(press, "this press",
                               [&](ObjectReader& inner) { notes.presses.push_back(reader.press(inner)); });
    });
    if (!diagnostics.kept().empty()) throw std::runtime_error(diagnostics.report());
    return notes;
}

int window_ticks(const Bundle& bundle, const HardPress& press) {
    constexpr int longest_approach_ticks = 3 * ticks_per_second;
    constexpr int ample_ticks = 60;
    Simulation approach(bundle.level, bundle.tuning, press.beginning);
    for (Playback playback(press.before.stretches); !playback.finished();) approach.tick(playback.next());
    Simulation trial(bundle.level, bundle.tuning);
    int widest = 0;
    for (int tick = 0, in_a_row = 0; tick < longest_approach_ticks && widest < ample_ticks; ++tick) {
        trial.restore(approach.state());
        // Once he is there, the press has nothing left to show.
        if (approach.state().is_on(press.turns_on) || press.lands.contains(approach.hero_feet())) break;
        in_a_row = works(trial, press) ? in_a_row + 1 : 0;
        widest = std::max(widest, in_a_row);
        approach.tick(press.approach);
    }
    return widest;
}

}  // namespace fox::test
