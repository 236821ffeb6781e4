#include "formats/runs/inputs_file.hpp"

#include <fmt/format.h>

#include "formats/io/spelling.hpp"
#include "game/kinds/pickups/gem.hpp"
#include "game/replay/fingerprint.hpp"

namespace fox {
namespace {

using Words = std::vector<std::string_view>;

enum class Header { fingerprint, checkpoint, place, collected, latched, assists, players };
constexpr std::array<std::string_view, 7> header_names{"fingerprint", "checkpoint", "place",  "collected",
                                                       "latched",     "assists",    "players"};

// The second player's buttons and assists begin with this.
constexpr std::string_view second_prefix = "2:";

std::string_view without_prefix(std::string_view word) {
    return word.starts_with(second_prefix) ? word.substr(second_prefix.size()) : word;
}

// Gives the input to the player whom the word names.
Input for_player_of(std::string_view word, Input input) {
    return word.starts_with(second_prefix) ? Input{}.with_second_player(input) : input;
}

Words split_lines(std::string_view text) {
    Words lines;
    for (size_t start = 0; start < text.size(); start += lines.back().size() + 1)
        lines.push_back(text.substr(start, text.find('\n', start) - start));
    return lines;
}

Words split_words(std::string_view line) {
    constexpr std::string_view no_break_space = "\xc2\xa0";
    Words words;
    size_t start = 0;
    for (size_t at = 0; at <= line.size();) {
        const bool is_wide_blank = line.substr(at).starts_with(no_break_space);
        const size_t step = is_wide_blank ? no_break_space.size() : 1;
        if (at == line.size() || is_wide_blank || line[at] == ' ' || line[at] == '\t') {
            if (at > start) words.push_back(line.substr(start, at - start));
            start = at + step;
        }
        at += step;
    }
    return words;
}

std::optional<int> parse_whole_number(std::string_view word, int least, int most) {
    const auto number = parse_number(word);
    if (!number || *number != std::floor(*number) || *number < least || *number > most) return std::nullopt;
    return static_cast<int>(*number);
}

// Parses an inputs file. Lines that start with #! are headers, and the others give ticks and the buttons held.
class InputsReader {
public:
    InputsReader(const SourceText& source, const Level& level, const Tuning& tuning, Diagnostics& diagnostics)
        : source_(source), level_(level), tuning_(tuning), diagnostics_(diagnostics) {}

    InputRecording read() {
        for (const std::string_view line : split_lines(source_.text())) {
            if (diagnostics_.is_full(Severity::error)) break;
            const size_t hash = line.find('#');
            const Words words = split_words(line.substr(0, hash));
            if (!words.empty()) {
                read_input_span(words);
            } else if (hash != std::string_view::npos && line.substr(hash).starts_with("#!")) {
                const std::string_view rest = line.substr(hash + 2);
                read_header(split_words(rest.substr(0, rest.find('#'))));
            }
        }
        recording_.spawn.progress.gems = level_.count_of(Gem::name, recording_.spawn.progress.collected);
        return recording_;
    }

private:
    void report(Severity severity, std::string_view word, std::string message) {
        source_.report(diagnostics_, severity, word.data() - source_.text().data(), std::move(message));
    }
    void error(std::string_view word, std::string message) { report(Severity::error, word, std::move(message)); }

    void read_input_span(const Words& words) {
        const auto ticks = parse_whole_number(words[0], 0, longest_run_ticks);
        if (!ticks) {
            return error(
                words[0],
                fmt::format("a line begins with a whole number of ticks from 0 to {}, as in \"90 right jump\", not {}",
                            longest_run_ticks, in_quotes(words[0])));
        }
        Input held = has_two_players_ ? assists_.with_second_player({}) : assists_.of_player(0);
        for (const std::string_view word : std::span(words).subspan(1)) {
            const auto button = find_name(without_prefix(word), button_names);
            if (!button)
                return error(
                    word, fmt::format("unknown button {}{}", in_quotes(word),
                                      word == second_prefix ? R"(; leave out the space, as in "2:left")"
                                                            : spelling_suggestion(without_prefix(word), button_names)));
            held = held.with(for_player_of(word, {static_cast<Button>(*button)}));
            if (held.has_second_player() && !has_two_players_)
                return error(
                    word, fmt::format(R"({} is for a second player; write "#! players 2" above it)", in_quotes(word)));
        }
        if (*ticks > longest_run_ticks - total_ticks_) {
            return error(words[0], fmt::format("the run passes the limit of {} ticks here", longest_run_ticks));
        }
        total_ticks_ += *ticks;
        recording_.add(held, *ticks);
    }

    // Finds an object by its id, or by its position in the level's list, counting from 1.
    std::optional<EntityId> find_object(std::string_view word) {
        const std::vector<LevelObject>& objects = level_.objects;
        if (const auto number = parse_whole_number(word, 1, static_cast<int>(objects.size()))) return *number - 1;
        const auto named = std::find_if(objects.begin(), objects.end(),
                                        [&](const LevelObject& object) { return object.name == word; });
        if (named != objects.end()) return static_cast<EntityId>(named - objects.begin());
        error(word, fmt::format("the level has no object with the id or number {}", in_quotes(word)));
        return std::nullopt;
    }

    void read_checkpoint(std::string_view word) {
        const auto id = find_object(word);
        if (!id) return;
        const LevelObject& object = level_.objects[*id];
        if (!object.spec.is_spawn_point) {
            return error(word,
                         fmt::format("object {} is a {}, not a checkpoint", in_quotes(word), object.kind->name()));
        }
        recording_.spawn.progress.checkpoint = *id;
    }

    void read_place(std::string_view x_word, std::string_view y_word) {
        const auto x = parse_number(x_word);
        const auto y = parse_number(y_word);
        if (!x || !y || std::max(std::abs(*x), std::abs(*y)) > 2 * world_limit_m) {
            return error(x_word, "\"place\" needs the x and y of a point in the level");
        }
        recording_.spawn.hero_centre = Vec2{*x, *y};
    }

    void read_fingerprint(std::string_view word) {
        recording_.fingerprint = word;
        if (word == fingerprint(level_, tuning_)) return;
        report(Severity::warning, word,
               "this run was made with another version of the level or the tuning, and may go differently");
    }

    void read_assists(std::span<const std::string_view> words) {
        assists_ = {};
        for (const std::string_view word : words) {
            if (const auto assist = find_name(without_prefix(word), assist_names)) {
                assists_ = assists_.with(for_player_of(word, Input::of(static_cast<Assist>(*assist))));
            } else {
                report(Severity::warning, word,
                       fmt::format("unknown assist {} is ignored{}", in_quotes(word),
                                   spelling_suggestion(without_prefix(word), assist_names)));
            }
        }
    }

    void read_players(const Words& words) {
        const auto count = words.size() == 2 ? parse_whole_number(words[1], 1, most_players) : std::nullopt;
        if (!count) return error(words[0], R"("players" takes 1 or 2 after it)");
        if (*count == 1 && level_.needs_two_players) return error(words[1], "this level needs two players");
        has_two_players_ = *count == 2;
    }

    void read_header(const Words& words) {
        if (words.empty()) return;
        const auto index = find_name(words[0], header_names);
        if (!index) {
            return report(Severity::warning, words[0],
                          fmt::format("unknown header {} is ignored{}", in_quotes(words[0]),
                                      spelling_suggestion(words[0], header_names)));
        }
        const auto header = static_cast<Header>(*index);
        if (header == Header::assists) return read_assists(std::span(words).subspan(1));
        if (header == Header::players) return read_players(words);
        if (total_ticks_ > 0) return error(words[0], "a #! line must come before the first line of ticks; move it up");
        AttemptProgress& progress = recording_.spawn.progress;
        if (header == Header::collected || header == Header::latched) {
            IdSet& ids = header == Header::collected ? progress.collected : progress.latched;
            for (const std::string_view word : std::span(words).subspan(1)) {
                if (const auto id = find_object(word)) ids.insert(*id);
            }
            return;
        }
        const size_t values = header == Header::place ? 2 : 1;
        if (words.size() != values + 1) {
            return error(words[0], fmt::format("{} takes {} after it", in_quotes(words[0]),
                                               values == 1 ? "one value" : "two values"));
        }
        if (header == Header::place) read_place(words[1], words[2]);
        if (header == Header::checkpoint) read_checkpoint(words[1]);
        if (header == Header::fingerprint) read_fingerprint(words[1]);
    }

    const SourceText& source_;
    const Level& level_;
    const Tuning& tuning_;
    Diagnostics& diagnostics_;
    InputRecording recording_;
    Input assists_;
    bool has_two_players_ = level_.needs_two_players;
    int total_ticks_ = 0;
};

// Returns the names of the buttons or the assists that either player has on, each after a space.
template <class Flag>
std::string words_for(Input held, std::span<const std::string_view> names) {
    std::string words;
    for (int player = 0; player < most_players; ++player) {
        for (size_t index = 0; index < names.size(); ++index) {
            if (held.of_player(player).has(static_cast<Flag>(index)))
                words += fmt::format(" {}{}", player == 0 ? "" : second_prefix, names[index]);
        }
    }
    return words;
}

std::string header_line(std::string_view key, const IdSet& ids) {
    if (ids.empty()) return "";
    std::string line = fmt::format("#! {}", key);
    for (const EntityId id : ids) line += fmt::format(" {}", id + 1);
    return line + '\n';
}

}  // namespace

std::optional<InputRecording> read_inputs(const SourceText& source, const Level& level, const Tuning& tuning,
                                          Diagnostics& diagnostics) {
    const size_t errors_before = diagnostics.errors();
    InputRecording recording = InputsReader(source, level, tuning, diagnostics).read();
    return diagnostics.errors() > errors_before ? std::nullopt : std::optional(std::move(recording));
}

std::optional<InputRecording> load_inputs(const std::filesystem::path& file, const Level& level, const Tuning& tuning,
                                          Diagnostics& diagnostics) {
    const auto source = read_text_file(file, diagnostics);
    return source ? read_inputs(*source, level, tuning, diagnostics) : std::nullopt;
}

std::optional<InputRecording> load_inputs_without_warnings(const std::filesystem::path& file, const Level& level,
                                                           const Tuning& tuning, Diagnostics& diagnostics) {
    Diagnostics found;
    auto run = load_inputs(file, level, tuning, found);
    for (const Diagnostic& entry : found.entries()) {
        if (entry.severity == Severity::error) diagnostics.error(entry.location, entry.message);
    }
    return run;
}

std::optional<InputRecording> load_stored_run(const std::filesystem::path& level_file, const Level& level,
                                              const Tuning& tuning, Diagnostics& diagnostics) {
    std::error_code ignored;
    if (!std::filesystem::exists(stored_run_path(level_file), ignored)) return std::nullopt;
    return load_inputs_without_warnings(stored_run_path(level_file), level, tuning, diagnostics);
}

bool is_inputs_file(const std::filesystem::path& file) {
    Diagnostics ignored;
    const auto source = read_text_file(file, ignored);
    if (!source) return false;
    bool has_ticks = false;
    for (const std::string_view line : split_lines(source->text())) {
        const Words words = split_words(line.substr(0, line.find('#')));
        if (words.empty()) continue;
        const auto is_button = [](std::string_view word) {
            return find_name(without_prefix(word), button_names).has_value();
        };
        if (!parse_whole_number(words[0], 0, longest_run_ticks) ||
            !std::all_of(words.begin() + 1, words.end(), is_button))
            return false;
        has_ticks = true;
    }
    return has_ticks || source->text().starts_with("#! fingerprint");
}

std::string inputs_text(const InputRecording& recording) {
    const auto& [progress, hero_centre] = recording.spawn;
    std::string text;
    if (!recording.fingerprint.empty()) text += fmt::format("#! fingerprint {}\n", recording.fingerprint);
    if (progress.checkpoint != no_entity) text += fmt::format("#! checkpoint {}\n", progress.checkpoint + 1);
    if (hero_centre) text += fmt::format("#! place {} {}\n", hero_centre->x, hero_centre->y);
    text += header_line("collected", progress.collected) + header_line("latched", progress.latched);
    Input before;
    for (const auto& [ticks, held] : recording.spans) {
        if (held.has_second_player() != before.has_second_player())
            text += fmt::format("#! players {}\n", held.has_second_player() ? 2 : 1);
        if (held.assists() != before.assists())
            text += fmt::format("#! assists{}\n", words_for<Assist>(held, assist_names));
        text += fmt::format("{}{}\n", ticks, words_for<Button>(held, button_names));
        before = held;
    }
    return text;
}

}  // namespace fox
