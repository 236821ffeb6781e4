#include "tiled/classify/name_matching.hpp"

#include <algorithm>

#include "core/utf8.hpp"
#include "formats/io/spelling.hpp"
#include "formats/json/json_value_reader.hpp"
#include "formats/json/json_writer.hpp"

namespace fox::tiled {
namespace {

// No name needs more letters to say what it is, and a long one would be slow to look up.
constexpr size_t most_letters_read = 100;

bool is_upper_case(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

bool is_lower_case(char letter) {
    return letter >= 'a' && letter <= 'z';
}

}  // namespace

std::vector<std::string> split_words(std::string_view name) {
    name = name.substr(0, most_letters_read);
    std::vector<std::string> words;
    for (size_t at = 0; at < name.size(); ++at) {
        if (!is_upper_case(name[at]) && !is_lower_case(name[at])) continue;
        const char before = at > 0 ? name[at - 1] : ' ';
        const char after = at + 1 < name.size() ? name[at + 1] : ' ';
        const bool continues_word = is_lower_case(name[at]) ? is_lower_case(before) || is_upper_case(before)
                                                            : is_upper_case(before) && !is_lower_case(after);
        if (!continues_word) words.emplace_back();
        words.back() += name[at];
    }
    for (std::string& word : words) word = lower_case(std::move(word));
    return words;
}

std::string normalised_name(std::string_view name) {
    std::string normalised;
    for (const std::string& word : split_words(name)) normalised += word;
    return normalised;
}

std::vector<std::string> search_terms(std::string_view name) {
    std::vector<std::string> terms;
    const auto add = [&](const std::string& term) {
        terms.push_back(term);
        if (term.ends_with('s')) terms.push_back(term.substr(0, term.size() - 1));
        if (term.ends_with("xes") || term.ends_with("hes")) terms.push_back(term.substr(0, term.size() - 2));
        if (term.ends_with("ies")) terms.push_back(term.substr(0, term.size() - 3) + 'y');
    };
    const std::vector<std::string> words = split_words(name);
    for (size_t i = 0; i < words.size(); ++i) {
        add(words[i]);
        if (i > 0) add(words[i - 1] + words[i]);
    }
    return terms;
}

bool is_in_list(std::string_view term, std::string_view list) {
    if (term.empty()) return false;
    for (size_t at = list.find(term); at != std::string_view::npos; at = list.find(term, at + 1)) {
        const size_t end = at + term.size();
        if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) return true;
    }
    return false;
}

bool has_term(std::string_view name, std::string_view list) {
    return std::ranges::any_of(search_terms(name), [&](const std::string& term) { return is_in_list(term, list); });
}

std::string to_level_string(std::string_view words) {
    // A file's name, or a character that XML gives by its number, need not be valid UTF-8.
    std::string line = utf8::replace_invalid(std::string(words), '?');
    line.resize(truncate_utf8(line, longest_text_bytes).size());
    std::ranges::replace_if(
        line, [](unsigned char byte) { return byte < ' '; }, ' ');
    return json_string(line);
}

}  // namespace fox::tiled
