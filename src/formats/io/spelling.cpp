#include "formats/io/spelling.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <sstream>
#include <vector>

#include "formats/io/source_text.hpp"

namespace fox {
namespace {

constexpr size_t longest_list = 64;
constexpr size_t longest_word = 64;
constexpr size_t most_guesses = 4;
constexpr size_t most_compared = 2000;

// One of our names, and the words that other games and tools use for it. Each word has a space on both sides.
struct Synonyms {
    std::string_view name;
    std::string_view words;
};

constexpr auto synonyms = std::to_array<Synonyms>({
    // Kinds of object.
    {"balloon", " blimp airship "},
    {"barrel", " launcher barrel_cannon "},
    {"beetle", " enemy monster bug walker "},
    {"boulder", " ball rock "},
    {"bridge", " rope_bridge "},
    {"cannon", " turret gun "},
    {"character", " npc villager friend prisoner "},
    {"checkpoint", " save_point savepoint respawn "},
    {"conveyor", " belt treadmill moving_floor "},
    {"crate", " box block "},
    {"crusher", " stomper piston "},
    {"door", " gate lock "},
    {"frail_crate", " breakable "},
    {"gem", " coin diamond jewel collectible collectable pickup "},
    {"goal", " exit finish end flag "},
    {"golden_leaf", " secret "},
    {"hint", " tip clue help "},
    {"hopper", " frog toad "},
    {"keg", " bomb tnt explosive "},
    {"key", " keycard "},
    {"lava", " magma acid "},
    {"ledge", " crumbling_platform falling_platform "},
    {"lift", " moving_platform movingplatform elevator "},
    {"plate", " button "},
    {"portal", " teleporter teleport warp "},
    {"rope", " vine chain liana "},
    {"sign", " message "},
    {"spawner", " generator dispenser emitter factory supply "},
    {"spikes", " spike hazard trap thorn "},
    {"spring", " trampoline jump_pad bouncer springboard "},
    {"switch", " lever "},
    {"swooper", " bat bird "},
    {"timer", " delay countdown clock "},
    {"toggle", " flip_flop flipflop latch "},
    {"water", " pool lake river flood tide "},
    {"weak_wall", " breakable_wall cracked_wall destructible_wall "},
    {"wheel", " ferris carousel "},
    {"wind", " fan updraft "},
    {"wrecking_ball", " pendulum mace flail "},
    {"zone", " trigger area region sensor tripwire "},
    // Pieces of terrain, and materials.
    {"heightfield", " ground hill floor "},
    {"polygon", " wall box block rectangle rect "},
    {"platform", " one_way oneway "},
    {"pipe", " quarter_pipe quarterpipe half_pipe halfpipe ramp "},
    {"bowl", " hollow hole pit dish "},
    {"arc", " curve circle ring "},
    {"earth", " dirt soil grass "},
    {"stone", " rock "},
    // Keys.
    {"angle", " rotation "},
    {"at", " position pos location "},
    {"flip", " mirror mirrored "},
    {"name", " title "},
    {"needs", " requires require "},
    {"objects", " entities things enemies "},
    {"path", " waypoint "},
    {"points", " vertices "},
    {"prefabs", " includes include instances templates "},
    {"props", " decoration scenery "},
    {"rides", " parent carrier attached_to "},
    {"start", " spawn player "},
    {"to", " destination exit "},
    {"type", " kind class "},
    // Commands.
    {"check", " validate verify lint "},
    {"edit", " editor "},
    {"fmt", " format "},
    {"picture", " screenshot render "},
    {"prove", " proof solve "},
});

char to_lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}
bool same_letter(char a, char b) {
    return to_lower(a) == to_lower(b);
}

// Counts the insertions, deletions, replacements and swaps of neighbouring letters that turn `a` into `b`.
size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<size_t> two_back(b.size() + 1);
    std::vector<size_t> last(b.size() + 1);
    std::vector<size_t> row(b.size() + 1);
    std::iota(last.begin(), last.end(), 0);
    for (size_t i = 1; i <= a.size(); ++i) {
        row[0] = i;
        for (size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (same_letter(a[i - 1], b[j - 1]) ? 0 : 1)});
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) && same_letter(a[i - 2], b[j - 1])) {
                row[j] = std::min(row[j], two_back[j - 2] + 1);
            }
        }
        std::swap(two_back, last);
        std::swap(last, row);
    }
    return last.back();
}

using Names = std::span<const std::string_view>;
using Guesses = std::vector<std::string_view>;

template <class Test>
Guesses names_that(Names names, Test test) {
    Guesses found;
    for (const std::string_view name : names) {
        if (found.size() < most_guesses && test(name)) found.push_back(name);
    }
    return found;
}

// For example, "golden_leaf" has the word "leaf".
bool has_the_word(std::string_view phrase, std::string_view word) {
    return fmt::format("_{}_", phrase).find(fmt::format("_{}_", word)) != std::string::npos;
}

Guesses synonyms_of(std::string_view word, Names names) {
    const std::string_view singular = word.ends_with('s') ? word.substr(0, word.size() - 1) : word;
    Guesses found;
    for (const auto& [name, words] : synonyms) {
        const auto lists = [&, all = words](std::string_view one) {
            return all.find(fmt::format(" {} ", one)) != std::string_view::npos;
        };
        if ((lists(word) || lists(singular)) && find_name(name, names)) found.push_back(name);
    }
    return found;
}

// Two typos turn most short words into other words, so only a long word may have more than one.
Guesses closest_spellings(std::string_view word, Names names) {
    Guesses likeliest;
    size_t least = 1 + std::max<size_t>(1, word.size() / 4);
    for (const std::string_view name : names) {
        // In a very short word, one different letter makes a different word: "leg" is not a typo for "keg".
        if (word.size() <= 3 && name.size() == word.size() &&
            !std::is_permutation(word.begin(), word.end(), name.begin(), same_letter))
            continue;
        const size_t typos = edit_distance(word, name.substr(0, longest_word));
        // A name that starts with the word wins a tie: "crat" is more likely to mean "crate" than "crab".
        const bool breaks_a_tie =
            typos == least && !likeliest.empty() && name.starts_with(word) && !likeliest[0].starts_with(word);
        if ((typos < least || breaks_a_tie) && typos < name.size()) {
            least = typos;
            likeliest = {name};
        }
    }
    return likeliest;
}

// Tries each way of guessing in turn, the most reliable first.
Guesses guesses_for(std::string word, Names names) {
    constexpr size_t shortest_prefix = 4;
    const std::string as_typed = word;
    std::ranges::replace_if(
        word, [](char letter) { return letter == ' ' || letter == '-' || letter == '.'; }, '_');
    Guesses guesses = synonyms_of(word, names);
    if (guesses.empty()) guesses = names_that(names, [&](std::string_view name) { return has_the_word(name, word); });
    if (guesses.empty()) guesses = closest_spellings(word, names);
    // Ids and options may really have hyphens.
    if (guesses.empty() && as_typed != word) guesses = closest_spellings(as_typed, names);
    if (guesses.empty() && word.size() >= shortest_prefix)
        guesses = names_that(names, [&](std::string_view name) { return name.starts_with(word); });
    if (guesses.empty()) guesses = names_that(names, [&](std::string_view name) { return has_the_word(word, name); });
    // The last word of a phrase such as "gold_coin" carries its meaning.
    if (guesses.empty()) guesses = synonyms_of(word.substr(word.rfind('_') + 1), names);
    return guesses;
}

}  // namespace

std::optional<size_t> find_name(std::string_view word, std::span<const std::string_view> names) {
    for (size_t i = 0; i < names.size(); ++i) {
        if (std::equal(word.begin(), word.end(), names[i].begin(), names[i].end(), same_letter)) return i;
    }
    return std::nullopt;
}

std::string spelling_suggestion(std::string_view word, std::span<const std::string_view> names) {
    std::vector<std::string> quoted;
    for (const std::string_view guess : guesses_for(lower_case(std::string(word.substr(0, longest_word))),
                                                    names.first(std::min(names.size(), most_compared))))
        quoted.push_back(in_quotes(guess));
    if (!quoted.empty()) return fmt::format("; did you mean {}?", fmt::join(quoted, " or "));
    if (names.empty() || names.size() > longest_list) return "";
    return fmt::format("; the choices are {}", fmt::join(names, ", "));
}

// A stream does this because the libraries of macOS and Emscripten have no std::from_chars() for a double.
std::optional<double> parse_number(std::string_view text) {
    if (text.starts_with('+') || text.find_first_not_of("0123456789.eE+-") != std::string_view::npos)
        return std::nullopt;
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    double value = 0;
    return stream >> value && stream.eof() && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::string lower_case(std::string text) {
    for (char& letter : text) letter = to_lower(letter);
    return text;
}

}  // namespace fox
