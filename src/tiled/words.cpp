#include "tiled/words.hpp"

#include <algorithm>

#include "formats/json_values.hpp"
#include "formats/spelling.hpp"
#include "formats/value_reader.hpp"

namespace fox::tiled {
namespace {

// No name needs more to say what it is, and a long one would be slow to look up.
constexpr size_t most_letters_read = 100;

bool is_capital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

bool is_small(char letter) {
    return letter >= 'a' && letter <= 'z';
}

}  // namespace

std::vector<std::string> words_in(std::string_view name) {
    name = name.substr(0, most_letters_read);
    std::vector<std::string> words;
    for (size_t at = 0; at < name.size(); ++at) {
        if (!is_capital(name[at]) && !is_small(name[at])) continue;
        const char before = at > 0 ? name[at - 1] : ' ';
        const char after = at + 1 < name.size() ? name[at + 1] : ' ';
        const bool goes_on =
            is_small(name[at]) ? is_small(before) || is_capital(before) : is_capital(before) && !is_small(after);
        if (!goes_on) words.emplace_back();
        words.back() += name[at];
    }
    for (std::string& word : words) word = lower_case(std::move(word));
    return words;
}

std::string plain_name(std::string_view name) {
    std::string plain;
    for (const std::string& word : words_in(name)) plain += word;
    return plain;
}

std::vector<std::string> terms_in(std::string_view name) {
    std::vector<std::string> terms;
    const auto add = [&](const std::string& term) {
        terms.push_back(term);
        if (term.ends_with('s')) terms.push_back(term.substr(0, term.size() - 1));
        if (term.ends_with("xes") || term.ends_with("hes")) terms.push_back(term.substr(0, term.size() - 2));
        if (term.ends_with("ies")) terms.push_back(term.substr(0, term.size() - 3) + 'y');
    };
    const std::vector<std::string> words = words_in(name);
    for (size_t i = 0; i < words.size(); ++i) {
        add(words[i]);
        if (i > 0) add(words[i - 1] + words[i]);
    }
    return terms;
}

bool is_among(std::string_view term, std::string_view list) {
    if (term.empty()) return false;
    for (size_t at = list.find(term); at != std::string_view::npos; at = list.find(term, at + 1)) {
        const size_t end = at + term.size();
        if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) return true;
    }
    return false;
}

std::string json_words(std::string_view words) {
    std::string line(cut_to(words, longest_text_bytes));
    std::ranges::replace_if(
        line, [](unsigned char byte) { return byte < ' '; }, ' ');
    std::string json = json_string(line);
    // A file's name, or a character that XML gives by its number, need not be valid UTF-8.
    Diagnostics ignored;
    if (!Document::parse({"", json}, ignored)) {
        std::ranges::replace_if(
            json, [](unsigned char byte) { return byte >= 0x80; }, '?');
    }
    return json;
}

}  // namespace fox::tiled
