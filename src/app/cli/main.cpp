#include <fmt/format.h>
#include <CLI/CLI.hpp>

#include "app/cli/commands.hpp"
#include "app/screens/editor_screen.hpp"
#include "core/field_visitor.hpp"
#include "formats/io/source_text.hpp"
#include "formats/io/spelling.hpp"
#include "formats/level/level_schema.hpp"
#include "formats/runs/inputs_file.hpp"
#include "platform/os/browser.hpp"
#include "platform/os/os.hpp"
#include "prover/rating/skill.hpp"

namespace fox {
namespace {

enum ExitStatus { done = 0, bad_input = 1, wrong_usage = 2 };

// Parses two numbers with a separator between them. The locale has no effect.
std::optional<Vec2> number_pair(std::string_view text, char separator) {
    const size_t middle = text.find(separator);
    if (middle == std::string_view::npos) return std::nullopt;
    const auto first = parse_number(text.substr(0, middle));
    const auto second = parse_number(text.substr(middle + 1));
    return first && second ? std::optional(Vec2{*first, *second}) : std::nullopt;
}

Vec2 parse_point(const std::string& option, const std::string& text) {
    const auto point = number_pair(text, ',');
    if (point && Bounds::around({}, {world_limit_m, world_limit_m}).contains(*point)) return *point;
    throw CLI::ValidationError(option, fmt::format("write X,Y in metres, each within {}, as in 12.5,3", world_limit_m));
}

Vec2 parse_size(const std::string& text) {
    const auto size = number_pair(text, 'x');
    if (size && is_within_picture_limits(*size) && *size == Vec2{std::floor(size->x), std::floor(size->y)})
        return *size;
    throw CLI::ValidationError(
        "--size", fmt::format("write WxH, as in 1920x1080, with sides from 16 to {} and at most {} million pixels",
                              largest_picture_side_px, most_picture_pixels / 1e6));
}

void add_every(CLI::App& command, int& ticks) {
    command.add_option("--every", ticks, "Print the state after every Nth tick")
        ->check(CLI::Range(1, longest_run_ticks));
}

void add_drawing_option(CLI::App& command, RenderBackend& backend, const std::string& help) {
    command
        .add_option_function<std::string>(
            "--drawing",
            [&backend](const std::string& name) { backend = name == "gpu" ? RenderBackend::gpu : RenderBackend::cpu; },
            help)
        ->check(CLI::IsMember({"cpu", "gpu"}));
}

void add_force(CLI::App& command, bool& force) {
    command.add_flag("--force", force, "Replace the output file even if it holds something of another sort");
}

void add_seconds(CLI::App& command, double& seconds, const std::string& help) {
    command.add_option("--seconds", seconds, help + "; 60 unless told")->check(CLI::Range(0.1, 1e6));
}

// Each add_ function below declares a command's options, and returns the task that runs it once they are parsed.
using Task = std::function<bool(const DataFolder&, Diagnostics&)>;

Task add_play(CLI::App& app) {
    const auto options = std::make_shared<PlayCommandOptions>();
    app.add_option("LEVEL", options->level, "Play this level or pack. A level is reloaded whenever it is saved");
    app.add_option("--record", options->record, "On quitting, write what was pressed here and print the last state")
        ->type_name("INPUTS");
    add_force(app, options->force);
    app.add_option("--ghost", options->ghost, "Race this winning run")->type_name("INPUTS");
    add_every(app, options->every);
    add_drawing_option(app, options->backend, "Draw this way, not the one that should be faster here");
    return [=](const DataFolder& data, Diagnostics& diagnostics) { return play(*options, data, diagnostics); };
}

Task add_edit(CLI::App& command) {
    const auto options = std::make_shared<PlayCommandOptions>(PlayCommandOptions{.opens_editor = true});
    command.add_option("LEVEL", options->level, "The level's JSON file, which need not exist yet");
    add_every(command, options->every);
    add_drawing_option(command, options->backend, "Draw this way, not the one that should be faster here");
    return [=](const DataFolder& data, Diagnostics& diagnostics) { return play(*options, data, diagnostics); };
}

Task add_check(CLI::App& command) {
    const auto files = std::make_shared<std::vector<std::string>>();
    command.add_option("LEVEL", *files, "The levels' JSON files, or packs")->required();
    return [=](const DataFolder& data, Diagnostics& diagnostics) {
        bool all_good = true;
        for (const std::string& file : *files) {
            all_good = check(file, data, diagnostics) && all_good;
            print_diagnostics(diagnostics);
        }
        return all_good;
    };
}

Task add_pack(CLI::App& command) {
    const auto options = std::make_shared<PackCommandOptions>();
    command.add_option("FOLDER", options->folder, "The folder that has the pack.json")->required();
    command.add_option("-o,--output", options->output, "The file to write")->required()->type_name("NAME.foxpack");
    add_force(command, options->force);
    return [=](const DataFolder& data, Diagnostics& diagnostics) { return write_pack(*options, data, diagnostics); };
}

Task add_replay(CLI::App& command) {
    const auto options = std::make_shared<ReplayCommandOptions>();
    command.add_option("LEVEL", options->level, "The level's JSON file")->required();
    command.add_option("INPUTS", options->inputs, "The run")->required();
    add_every(command, options->every);
    CLI::Option* watch = command.add_flag("--watch")->description("Show the run in a window");
    command.add_flag("--checksum", options->prints_checksum, "Also print a hash of every bit of every tick")
        ->excludes(watch);
    return [=](const DataFolder& data, Diagnostics& diagnostics) {
        return *watch ? play({options->level, "", options->inputs, options->every}, data, diagnostics)
                      : replay(*options, data, diagnostics);
    };
}

Task add_picture(CLI::App& command) {
    const auto options = std::make_shared<PictureCommandOptions>();
    command.add_option("LEVEL", options->level, "The level's JSON file")->required();
    command.add_option("-o,--output", options->output, "The file to write")->required()->type_name("PNG");
    add_force(command, options->force);
    command.add_option("--inputs", options->inputs, "Play this run first")->type_name("INPUTS");
    command
        .add_option_function<int>(
            "--tick", [=](int tick) { options->tick = tick; }, "Draw after this tick, not at the end of the run")
        ->check(CLI::Range(0, longest_run_ticks));
    command.add_option("--every", options->every, "Draw a sheet of frames, one after every Nth tick of the run")
        ->check(CLI::Range(1, longest_run_ticks))
        ->needs("--inputs");
    auto* at = command
                   .add_option_function<std::string>(
                       "--at", [=](const std::string& text) { options->centre = parse_point("--at", text); },
                       "Centre the view here, not on the hero")
                   ->type_name("X,Y");
    command.add_flag("--whole", options->whole, "Fit the entire level into the picture")->excludes(at);
    command.add_flag("--route", options->route, "Draw the line that the run takes")->needs("--inputs");
    command.add_option("--reached", options->reached, "Dot the places that `prove --reached` wrote")
        ->type_name("PLACES");
    command.add_option("--deaths", options->deaths, "Cross the places that `rate --deaths` wrote")->type_name("PLACES");
    command.add_flag("--overlay", options->overlay, "Draw the physics overlay too");
    add_drawing_option(command, options->backend, "The CPU unless told");
    command
        .add_option_function<std::string>(
            "--size", [=](const std::string& text) { options->size_px = parse_size(text); },
            "In pixels; 1280x720 unless told")
        ->type_name("WxH");
    return [=](const DataFolder& data, Diagnostics& diagnostics) { return picture(*options, data, diagnostics); };
}

Task add_prove(CLI::App& command) {
    const auto options = std::make_shared<ProveCommandOptions>();
    const auto take_hints = [=](const std::vector<std::string>& hints) {
        for (const std::string& hint : hints) options->via.push_back(parse_point("--via", hint));
    };
    command.add_option("LEVEL", options->level, "The level's JSON file")->required();
    command.add_option("-o,--output", options->output, "Write the winning run here")->type_name("INPUTS");
    add_force(command, options->force);
    add_seconds(command, options->seconds, "Give up after this long");
    command.add_option("--seed", options->seed, "Another number gives another run; 0 unless told")->type_name("N");
    command.add_flag("--all", options->all, "Ask for every collectible too, in several runs if need be");
    command.add_flag("--checkpoints", options->checkpoints, "Ask for a win from every checkpoint too");
    command.add_option("--from", options->from, "Go on from this run")->type_name("INPUTS");
    command.add_option("--with", options->with, "Count what this winning run collects; give it again for more")
        ->type_name("INPUTS")
        ->allow_extra_args(false);
    command
        .add_option_function<std::vector<std::string>>("--via", take_hints,
                                                       "Head for this place first; give it again for the next")
        ->type_name("X,Y")
        ->allow_extra_args(false);
    command.add_option("--reached", options->reached, "Write the places that the search reached, for `picture`")
        ->type_name("PLACES");
    return [=](const DataFolder& data, Diagnostics& diagnostics) { return prove(*options, data, diagnostics); };
}

Task add_route(CLI::App& command) {
    const auto options = std::make_shared<RouteCommandOptions>();
    command.add_option("LEVEL", options->level, "The level's JSON file")->required();
    command.add_option("--from", options->from, "Take the way that this winning run takes")->type_name("INPUTS");
    command.add_option("-o,--output", options->output, "Write the route here, not beside the level")
        ->type_name("ROUTE");
    command.add_flag("--force", options->force, "Replace the file if it exists");
    add_seconds(command, options->seconds, "Search for this long, and simplify for as long again");
    return [=](const DataFolder& data, Diagnostics& diagnostics) { return write_route(*options, data, diagnostics); };
}

Task add_refresh(CLI::App& command) {
    const auto options = std::make_shared<RefreshCommandOptions>();
    command.add_option("LEVEL", options->levels, "The levels' JSON files")->required();
    command.add_option("--pictures", options->pictures, "Draw a leg that fails here, not beside its level")
        ->type_name("FOLDER")
        ->check(CLI::ExistingDirectory.description(""));
    add_seconds(command, options->seconds, "Give up on a level after this long");
    return [=](const DataFolder& data, Diagnostics& diagnostics) { return refresh(*options, data, diagnostics); };
}

Task add_rate(CLI::App& command) {
    const auto options = std::make_shared<RateCommandOptions>();
    std::vector<std::string> names;
    for (const Skill& skill : skills) names.emplace_back(skill.name);
    const auto take_skill = [=](const std::string& name) {
        options->skill = std::ranges::find(names, name) - names.begin();
    };
    command.add_option("LEVEL", options->level, "The level's JSON file")->required();
    command.add_option_function<std::string>("--skill", take_skill, "average unless told")->check(CLI::IsMember(names));
    command.add_option("--from", options->from, "Take the way that this winning run takes")->type_name("INPUTS");
    command.add_option("--trials", options->trials, "Play the level this often; 20 unless told")
        ->check(CLI::Range(1, 1000));
    command.add_option("--seed", options->seed, "The same number gives the same result; 1 unless told");
    command.add_option("--deaths", options->deaths, "Write the places where it died, for `picture`")
        ->type_name("PLACES");
    add_force(command, options->force);
    add_seconds(command, options->seconds, "Search for a way through for this long");
    return [=](const DataFolder& data, Diagnostics& diagnostics) { return rate(*options, data, diagnostics); };
}

Task add_fmt(CLI::App& command) {
    const CLI::Option* level = command.add_option("LEVEL", "The level's JSON file")->required();
    const CLI::Option* write = command.add_flag("--write")->description("Replace the file instead of printing it");
    return [=](const DataFolder&, Diagnostics& diagnostics) {
        return format_level(level->results().front(), write->count() > 0, diagnostics);
    };
}

Task add_import(CLI::App& command) {
    const auto options = std::make_shared<ImportCommandOptions>();
    const auto take_scale = [=](double scale) {
        if (!(scale >= 1e-6 && scale <= 100))
            throw CLI::ValidationError("--scale", "write the metres in a pixel, from 0.000001 to 100, as in 0.0625");
        options->metres_per_px = scale;
    };
    command.add_option("MAP", options->map, "A .tmx, .tmj or .json file from Tiled")->required();
    command.add_option("-o,--output", options->output, "The file to write")->required()->type_name("LEVEL");
    command.add_option_function<double>("--scale", take_scale, "Unless told, a jump rises three to five tiles")
        ->type_name("METRES_PER_PIXEL");
    command.add_option("--solid", options->solid_layers, "Only this layer or group is solid; give it again for more")
        ->type_name("LAYER")
        ->allow_extra_args(false);
    command.add_option("--one-way", options->one_way_layers, "This layer or group is one-way; give it again for more")
        ->type_name("LAYER")
        ->allow_extra_args(false);
    command.add_option("--theme", options->theme, "meadow unless told")->type_name("THEME");
    command.add_flag("--force", options->force, "Replace the file if it exists");
    return [=](const DataFolder& data, Diagnostics& diagnostics) { return import_level(*options, data, diagnostics); };
}

Task add_schema(CLI::App& command) {
    const CLI::Option* markdown =
        command.add_flag("--markdown")->description("Print the manual's reference page instead");
    const CLI::Option* prefab = command.add_flag("--prefab")->description("Print the schema of a prefab instead");
    return [=](const DataFolder&, Diagnostics&) {
        fmt::print("{}", *markdown ? level_reference() : *prefab ? prefab_schema() : level_schema());
        return true;
    };
}

struct Command {
    const char* name;
    const char* summary;
    Task (*add)(CLI::App&);
};

constexpr std::array commands{
    Command{"edit", "Open a level in the editor, or start a new one", add_edit},
    Command{"check", "Report the mistakes in levels and packs", add_check},
    Command{"pack", "Check a pack, and write it as one file with all that its levels use", add_pack},
    Command{"replay", "Play a run with no window, and print its last state", add_replay},
    Command{"picture", "Draw what the game draws into a PNG, with no display", add_picture},
    Command{"prove", "Search for a winning run", add_prove},
    Command{"route", "Write down a level's way through, from a winning run", add_route},
    Command{"refresh", "Make each level's stored run again from its route", add_refresh},
    Command{"rate", "Measure how hard a level is for a model player", add_rate},
    Command{"fmt", "Print a level in its canonical layout", add_fmt},
    Command{"import", "Make a level from a Tiled map", add_import},
    Command{"schema", "Print the JSON Schema of a level", add_schema},
};

// Returns an error message if the first argument is neither a command nor a file. It would otherwise be reported as a
// missing level.
std::string mistyped_command(const std::string& word) {
    std::error_code ignored;
    if (word.empty() || word.find_first_of("./\\") != std::string::npos || word[0] == '-' ||
        std::filesystem::exists(word, ignored))
        return "";
    std::vector<std::string_view> names;
    for (const Command& command : commands) names.emplace_back(command.name);
    if (std::find(names.begin(), names.end(), word) != names.end()) return "";
    const std::string advice = word == "play"                        ? "; to play a level, write `tumblefox LEVEL`"
                               : word == "help" || word == "version" ? fmt::format("; did you mean --{}?", word)
                                                                     : spelling_suggestion(word, names);
    return fmt::format("tumblefox: there is no command or file {}{}\n", in_quotes(word), advice);
}

std::string mistyped_options(const CLI::App& app) {
    const CLI::App& command = app.get_subcommands().empty() ? app : *app.get_subcommands().front();
    std::vector<std::string> options;
    for (const CLI::Option* option : command.get_options()) {
        for (const std::string& name : option->get_lnames()) options.push_back("--" + name);
    }
    const std::vector<std::string_view> names(options.begin(), options.end());
    std::string text;
    for (const std::string& word : command.remaining()) {
        if (word.starts_with("--") && word != "--")
            text += fmt::format("tumblefox: unknown option {}{}\n", in_quotes(word), spelling_suggestion(word, names));
    }
    return text;
}

ExitStatus run(const std::vector<std::string>& arguments) {
    // The editor starts a worker with this, which is no command for people.
    if (browser::is_present && arguments.size() == 2 && arguments[0] == "editor-trial") {
        run_editor_trial(arguments[1]);
        return done;
    }
    CLI::App app("Tumblefox: a fox, some hills and honest physics. With no arguments it opens the game.", "tumblefox");
    app.footer("Exit status: 0 done, 1 bad input or no winning run found, 2 wrong usage.");
    app.set_version_flag("--version", "Tumblefox " TUMBLEFOX_VERSION);
    app.require_subcommand(0, 1);

    Task chosen = add_play(app);
    for (const auto& [name, summary, add] : commands) {
        CLI::App& command = *app.add_subcommand(name, summary);
        command.callback([&chosen, task = add(command)] { chosen = task; });
        for (const char* only_for_play : {"LEVEL", "--record", "--force", "--ghost", "--every", "--drawing"})
            command.excludes(app.get_option(only_for_play));
    }
    if (const std::string message = arguments.empty() ? "" : mistyped_command(arguments[0]); !message.empty()) {
        print_to(stderr, message);
        return arguments.size() == 1 ? bad_input : wrong_usage;
    }
    try {
        app.parse(std::vector(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::ParseError& problem) {
        if (problem.get_exit_code() != 0) print_to(stderr, mistyped_options(app));
        return app.exit(problem) == 0 ? done : wrong_usage;
    }

    Diagnostics diagnostics;
    const bool succeeded = chosen(DataFolder::find(), diagnostics);
    if (!succeeded && diagnostics.errors() > 0) os::show_unless_printed(diagnostics.report());
    print_diagnostics(diagnostics);
    return succeeded ? done : bad_input;
}

}  // namespace
}  // namespace fox

int main(int argc, char** argv) {
    try {
        const fox::ExitStatus status = fox::run(fox::os::start_program(argc, argv));
        // Output is buffered, so a full disk may only show now.
        if (std::fflush(stdout) != 0)
            throw std::system_error(errno, std::generic_category(), "cannot write the output");
        if (std::ferror(stdout) != 0) throw std::runtime_error("cannot write the output");
        return status;
    } catch (const std::exception& problem) {  // Memory ran out, or the output could not be written.
        static_cast<void>(std::fprintf(stderr, "tumblefox: error: %s\n", problem.what()));
        fox::os::show_unless_printed(problem.what());
        return fox::bad_input;
    }
}
