#include "app/commands.hpp"

#include <fmt/format.h>

#include "app/output_check.hpp"
#include "app/session.hpp"
#include "formats/inputs_file.hpp"
#include "formats/layout.hpp"
#include "formats/loose_ends.hpp"
#include "formats/places_file.hpp"
#include "formats/state_line.hpp"
#include "formats/text_file.hpp"
#include "formats/value_reader.hpp"
#include "game/kinds/checkpoint.hpp"
#include "game/kinds/gem.hpp"
#include "game/kinds/goal.hpp"
#include "platform/canvas.hpp"
#include "platform/senses.hpp"

namespace fox {

void print_to(std::FILE* stream, std::string_view text) {
    static_cast<void>(std::fwrite(text.data(), 1, text.size(), stream));
    static_cast<void>(std::fflush(stream));
}

void flush(Diagnostics& diagnostics) {
    print_to(stderr, diagnostics.report());
    diagnostics = {};
}

bool check(const std::string& level, const DataFolder& data, Diagnostics& diagnostics) {
    const auto document = load_document(level, diagnostics);
    if (!document) return false;
    const auto production = Production::mount(read_bundle(*document, data.assets(), diagnostics), diagnostics);
    if (!production) return false;
    const Level& checked = production->bundle->level;
    report_loose_ends(*document, checked, diagnostics);
    const auto counted = [](size_t count, std::string_view noun) {
        return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
    };
    const auto kind = [&](std::string_view name) { return counted(checked.count_of(name), name); };
    fmt::print("{}: ok, {:.0f} m wide, {} ({}, {}, {})\n", level, checked.extent.size().x,
               counted(checked.objects.size(), "object"), kind(Gem::name), kind(Checkpoint::name), kind(Goal::name));
    return true;
}

// Only the JSON has to be right, so that a level can be tidied while it is being mended.
bool lay_out(const std::string& level, bool in_place, Diagnostics& diagnostics) {
    const auto document = load_document(level, diagnostics);
    if (!document) return false;
    const std::string text = canonical_layout(*document);
    if (in_place) return write_file(level, text, diagnostics);
    fmt::print("{}", text);
    return true;
}

bool replay(const ReplayOptions& options, const DataFolder& data, Diagnostics& diagnostics) {
    const auto bundle = load_bundle(options.level, data.assets(), diagnostics);
    const auto recording =
        bundle ? load_inputs(options.inputs, bundle->level, bundle->tuning, diagnostics) : std::nullopt;
    if (!recording) return false;
    flush(diagnostics);

    Simulation simulation(bundle->level, bundle->tuning, recording->beginning);
    const State& state = simulation.state();
    for (Playback playback(recording->stretches); !playback.finished() && state.outcome == Outcome::playing;) {
        if (options.every > 0 && state.tick > 0 && state.tick % options.every == 0)
            fmt::print("{}\n", state_line(simulation));
        simulation.tick(playback.next());
    }
    fmt::print("{}\n", state_line(simulation));
    return true;
}

bool picture(const PictureOptions& options, const DataFolder& data, Diagnostics& diagnostics) {
    auto production = Production::mount(load_bundle(options.level, data.assets(), diagnostics), diagnostics);
    if (!production) return false;
    const Bundle& bundle = *production->bundle;
    std::vector<std::filesystem::path> sources = bundle.files;
    sources.insert(sources.end(), {options.inputs, options.reached});
    if (!check_output({options.output, OutputFile::Sort::picture, options.force}, sources, diagnostics)) return false;
    const auto recording =
        options.inputs.empty() ? Recording{} : load_inputs(options.inputs, bundle.level, bundle.tuning, diagnostics);
    const auto reached = options.reached.empty() ? Polyline{} : load_places(options.reached, diagnostics);
    std::string why_not;
    const auto gpu =
        options.drawing == Drawing::gpu ? Window::open(Drawing::gpu, Window::Use::pictures, why_not) : nullptr;
    if (!why_not.empty())
        diagnostics.error(Place::start_of(options.output),
                          fmt::format("no GPU can draw this ({}); leave out --drawing", why_not));
    Canvas plain;
    Canvas& canvas = gpu ? gpu->canvas() : plain;
    if (!why_not.empty() || !recording || !reached || !canvas.load_font(data.font(), diagnostics) ||
        !canvas.load_sprites(production->pickings->sprite_list(), diagnostics)) {
        return false;
    }

    Session session(std::move(*production), recording->beginning);
    Playback playback(recording->stretches);
    const State& state = session.simulation().state();
    Polyline route;
    while (options.tick ? state.tick < *options.tick : !playback.finished() && !session.is_won()) {
        session.tick(playback.next());
        session.stage().take_sounds();
        if (options.route && state.tick % 4 == 0) route.push_back(state.hero.motion.centre);
    }
    const Frame frame{.size_px = options.size_px,
                      .centre = options.centre,
                      .whole_level = options.whole,
                      .overlay = options.overlay ? std::optional(OverlayFigures{}) : std::nullopt,
                      .route = route,
                      .reached = *reached,
                      .keys = Bindings{}.names(false, [](const Control& key) { return Senses().label_of(key); })};
    const DrawList list = session.stage().draw(session.simulation(), frame);
    const auto width = static_cast<int>(frame.size_px.x);
    const auto height = static_cast<int>(frame.size_px.y);
    const auto painted = gpu ? gpu->picture_of(list, width, height) : canvas.paint(list, width, height);
    if (!painted)
        diagnostics.error(Place::start_of(options.output),
                          "the GPU cannot draw a picture of this size; leave out --drawing");
    return painted && write_file(options.output, painted->png(), diagnostics);
}

}  // namespace fox
