#include "formats/spelling.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>
#include <vector>

#include "formats/source_text.hpp"

namespace fox {
namespace {

constexpr size_t longest_list = 40;
constexpr size_t longest_word = 64;
constexpr size_t most_guesses = 4;
constexpr size_t most_compared = 2000;

char folded(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}
bool same_letter(char a, char b) {
    return folded(a) == folded(b);
}

// Insertions, deletions, changes and swaps of neighbours.
size_t typing_distance(std::string_view a, std::string_view b) {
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

// "leaf" is a word of "golden_leaf".
std::vector<std::string> names_with_the_word(std::string_view word, std::span<const std::string_view> names) {
    const std::string wanted = fmt::format("_{}_", word.substr(0, longest_word));
    std::vector<std::string> found;
    for (const std::string_view name : names) {
        if (found.size() < most_guesses && fmt::format("_{}_", name).find(wanted) != std::string::npos)
            found.push_back(in_quotes(name));
    }
    return found;
}

}  // namespace

std::optional<size_t> find_name(std::string_view word, std::span<const std::string_view> names) {
    for (size_t i = 0; i < names.size(); ++i) {
        if (std::equal(word.begin(), word.end(), names[i].begin(), names[i].end(), same_letter)) return i;
    }
    return std::nullopt;
}

std::string suggestion(std::string_view word, std::span<const std::string_view> names) {
    const std::span compared = names.first(std::min(names.size(), most_compared));
    if (const auto guesses = names_with_the_word(word, compared); !guesses.empty())
        return fmt::format("; did you mean {}?", fmt::join(guesses, " or "));
    std::optional<std::string_view> likeliest;
    size_t least = 1 + (word.size() + 2) / 3;
    for (const std::string_view name : compared) {
        const size_t typos = typing_distance(word.substr(0, longest_word), name.substr(0, longest_word));
        // Of two that are as near, "crat" is more likely a "crate" cut short than a "crab".
        const bool breaks_a_tie =
            typos == least && likeliest && name.starts_with(word) && !likeliest->starts_with(word);
        if ((typos < least || breaks_a_tie) && typos < name.size()) {
            least = typos;
            likeliest = name;
        }
    }
    if (likeliest) return fmt::format("; did you mean {}?", in_quotes(*likeliest));
    if (names.empty() || names.size() > longest_list) return "";
    return fmt::format("; the choices are {}", fmt::join(names, ", "));
}

std::optional<double> number_in(std::string_view text) {
    const char* end = std::to_address(text.end());
    double value = 0;
    const auto [stop, problem] = std::from_chars(std::to_address(text.begin()), end, value);
    return problem == std::errc{} && stop == end && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::string lower_case(std::string text) {
    for (char& letter : text) letter = folded(letter);
    return text;
}

}  // namespace fox
