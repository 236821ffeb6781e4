#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <charconv>

#include "app/commands.hpp"
#include "core/fields.hpp"
#include "formats/inputs_file.hpp"

namespace fox {
namespace {

enum ExitStatus { done = 0, bad_input = 1, wrong_usage = 2 };

constexpr double largest_side_px = 16384;
constexpr double most_pixels = 64e6;

// Two numbers with a separator between them, whatever the locale.
std::optional<Vec2> number_pair(std::string_view text, char separator) {
    const char* end = text.data() + text.size();
    Vec2 pair;
    const auto first = std::from_chars(text.data(), end, pair.x);
    if (first.ec != std::errc{} || first.ptr == end || *first.ptr != separator) return std::nullopt;
    const auto second = std::from_chars(first.ptr + 1, end, pair.y);
    return second.ec == std::errc{} && second.ptr == end ? std::optional(pair) : std::nullopt;
}

Vec2 parse_point(const std::string& text) {
    const auto point = number_pair(text, ',');
    if (point && Bounds::around({}, {world_limit_m, world_limit_m}).contains(*point)) return *point;
    throw CLI::ValidationError("--at", fmt::format("write X,Y in metres, each within {}, as in 12.5,3", world_limit_m));
}

Vec2 parse_size(const std::string& text) {
    const auto size = number_pair(text, 'x');
    if (size && Bounds{{16, 16}, {largest_side_px, largest_side_px}}.contains(*size) &&
        size->x * size->y <= most_pixels && *size == Vec2{std::floor(size->x), std::floor(size->y)}) {
        return *size;
    }
    throw CLI::ValidationError(
        "--size", fmt::format("write WxH, as in 1920x1080, with sides from 16 to {} and at most {} million pixels",
                              largest_side_px, most_pixels / 1e6));
}

CLI::Option* add_every(CLI::App& command, int& ticks) {
    return command.add_option("--every", ticks, "Print the state after every Nth tick")
        ->check(CLI::Range(1, longest_run_ticks));
}

CLI::App* add_picture(CLI::App& app, PictureOptions& options) {
    CLI::App* command = app.add_subcommand("picture", "Draw what the game draws into a PNG, with no display");
    command->add_option("LEVEL", options.level, "The level's JSON file")->required();
    command->add_option("-o,--output", options.output, "The file to write")->required()->type_name("PNG");
    command->add_option("--inputs", options.inputs, "Play this run first")->type_name("INPUTS");
    command
        ->add_option_function<int>(
            "--tick", [&](int tick) { options.tick = tick; }, "Draw after this tick, not at the end of the run")
        ->check(CLI::Range(0, longest_run_ticks));
    auto* at = command
                   ->add_option_function<std::string>(
                       "--at", [&](const std::string& text) { options.centre = parse_point(text); },
                       "Centre the view here, not on the hero")
                   ->type_name("X,Y");
    command->add_flag("--whole", options.whole, "Fit the entire level into the picture")->excludes(at);
    command->add_flag("--overlay", options.overlay, "Draw the physics overlay too");
    command
        ->add_option_function<std::string>(
            "--size", [&](const std::string& text) { options.size_px = parse_size(text); },
            "In pixels; 1280x720 unless told")
        ->type_name("WxH");
    return command;
}

ExitStatus run(int argc, char** argv) {
    CLI::App app("Tumblefox: a fox, some hills and honest physics. With no arguments it opens the game.", "tumblefox");
    app.footer("Exit status: 0 done, 1 bad input, 2 wrong usage.");
    app.set_version_flag("--version", "Tumblefox " TUMBLEFOX_VERSION);
    app.require_subcommand(0, 1);

    PlayOptions playing;
    auto* level = app.add_option("LEVEL", playing.level, "Play this level, and reload it whenever it is saved");
    auto* record =
        app.add_option("--record", playing.record, "On quitting, write what was pressed here and print the last state")
            ->type_name("INPUTS");

    auto* every = add_every(app, playing.every);

    std::vector<std::string> checked;
    CLI::App* check_command = app.add_subcommand("check", "Report the mistakes in levels");
    check_command->add_option("LEVEL", checked, "The levels' JSON files")->required();

    ReplayOptions replaying;
    bool watch = false;
    CLI::App* replay_command = app.add_subcommand("replay", "Play a run with no window, and print its last state");
    replay_command->add_option("LEVEL", replaying.level, "The level's JSON file")->required();
    replay_command->add_option("INPUTS", replaying.inputs, "The run")->required();
    add_every(*replay_command, replaying.every);
    replay_command->add_flag("--watch", watch, "Show the run in a window");

    PictureOptions picturing;
    CLI::App* picture_command = add_picture(app, picturing);
    for (CLI::App* command : {check_command, replay_command, picture_command})
        command->excludes(level)->excludes(record)->excludes(every);

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& problem) {
        return app.exit(problem) == 0 ? done : wrong_usage;
    }

    const DataFolder data = DataFolder::find();
    Diagnostics diagnostics;
    bool succeeded = true;
    if (check_command->parsed()) {
        for (const std::string& file : checked) {
            succeeded = check(file, data, diagnostics) && succeeded;
            flush(diagnostics);
        }
    } else if (replay_command->parsed()) {
        succeeded = watch ? play({replaying.level, "", replaying.inputs, replaying.every}, data, diagnostics)
                          : replay(replaying, data, diagnostics);
    } else {
        succeeded =
            picture_command->parsed() ? picture(picturing, data, diagnostics) : play(playing, data, diagnostics);
    }
    flush(diagnostics);
    return succeeded ? done : bad_input;
}

}  // namespace
}  // namespace fox

int main(int argc, char** argv) {
    try {
        return fox::run(argc, argv);
    } catch (const std::exception& problem) {  // Out of memory, or nowhere to print.
        static_cast<void>(std::fprintf(stderr, "tumblefox: error: %s\n", problem.what()));
        return fox::bad_input;
    }
}
