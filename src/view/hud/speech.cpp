#include "view/hud/speech.hpp"

#include <algorithm>
#include <array>

#include "core/utf8.hpp"
#include "game/kinds/logic/character.hpp"

namespace fox {
namespace {

constexpr int least_bubble_ticks = 150;
constexpr int reading_ticks_per_letter = 7;
constexpr int speech_pause_ticks = 180;

// These end a sentence only before a space, so that "3.5" stays whole.
constexpr std::u32string_view spaced_stops = U".!?…؟۔।॥։።";
// These belong to scripts that put no space after them.
constexpr std::u32string_view unspaced_stops = U"。！？｡";
constexpr std::u32string_view closing_marks = U"\"')]”’»」』）";
constexpr std::u32string_view unspaced_commas = U"、，；：";
constexpr std::array<std::string_view, 5> short_titles{"Mr.", "Mrs.", "Ms.", "Dr.", "St."};
constexpr std::string_view blanks = " \t\r\n";

bool is_one_of(char32_t letter, std::u32string_view letters) {
    return letters.find(letter) != std::u32string_view::npos;
}

// Returns the character at `at`, and moves `at` past it.
char32_t take_letter(std::string_view text, size_t& at) {
    const char* next = text.data() + at;
    const char32_t letter = utf8::unchecked::next(next);
    at = next - text.data();
    return letter;
}

// Accents, joiners and variation selectors take no room, and must stay with the character before them.
int letter_width(char32_t letter) {
    const auto is_in = [&](char32_t first, char32_t last) { return letter >= first && letter <= last; };
    if (is_in(0x300, 0x36f) || is_in(0x200b, 0x200d) || is_in(0xfe00, 0xfe0f) || is_in(0xe34, 0xe3a) ||
        is_in(0xe47, 0xe4e) || letter == 0xe31)
        return 0;
    return is_in(0x2e80, 0xd7ff) || is_in(0xff00, 0xff60) || letter >= 0x1f300 ? 2 : 1;
}

std::string_view without_blanks(std::string_view text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(blanks)));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

bool goes_on_after_stop(std::string_view before, std::string_view after) {
    const std::string_view last_word = before.substr(before.find_last_of(blanks) + 1);
    after = without_blanks(after);
    return std::ranges::count(short_titles, last_word) > 0 ||
           (before.ends_with('.') && !after.empty() && after[0] >= 'a' && after[0] <= 'z');
}

size_t first_sentence_bytes(std::string_view text) {
    bool has_stopped = false;
    bool needs_space = true;
    for (size_t next = 0; next < text.size();) {
        const size_t at = next;
        const char32_t letter = take_letter(text, next);
        if (letter == '\n') return at;
        if (is_one_of(letter, spaced_stops) || is_one_of(letter, unspaced_stops)) {
            has_stopped = true;
            needs_space = is_one_of(letter, spaced_stops);
        } else if (has_stopped && !is_one_of(letter, closing_marks)) {
            if (!needs_space || (letter == ' ' && !goes_on_after_stop(text.substr(0, at), text.substr(at)))) return at;
            has_stopped = false;
        }
    }
    return text.size();
}

// Returns where to cut a sentence that is too long. The pieces are of about equal length, so none is a lone word.
size_t first_piece_bytes(std::string_view sentence) {
    const int width = width_in_letters(sentence);
    if (width <= widest_bubble_letters) return sentence.size();
    const int wanted = width / ((width + widest_bubble_letters - 1) / widest_bubble_letters);
    size_t between_words = 0;
    size_t between_letters = 0;
    size_t name_end = 0;
    int used = 0;
    for (size_t next = 0; next < sentence.size() && used <= widest_bubble_letters;) {
        const size_t at = next;
        const char32_t letter = take_letter(sentence, next);
        if (letter_width(letter) > 0 && at >= name_end && used <= wanted) between_letters = at;
        // A button's name, such as {jump}, is never cut.
        if (letter == '{') name_end = at + sentence.substr(at, 12).find('}') + 1;
        if (letter == ' ') between_words = at;
        used += letter_width(letter);
        if (is_one_of(letter, unspaced_commas) && used <= widest_bubble_letters) between_words = next;
        if (used >= wanted && between_words >= at) break;
    }
    return between_words > 0 ? between_words : between_letters;
}

int bubble_ticks(std::string_view bubble) {
    return least_bubble_ticks + reading_ticks_per_letter * width_in_letters(bubble);
}

}  // namespace

int width_in_letters(std::string_view text) {
    text = truncate_utf8(text, text.size());
    int width = 0;
    for (size_t at = 0; at < text.size();) width += letter_width(take_letter(text, at));
    return width;
}

std::vector<std::string_view> split_into_bubbles(std::string_view text) {
    std::vector<std::string_view> bubbles;
    for (text = without_blanks(truncate_utf8(text, longest_speech_bytes)); !text.empty(); text = without_blanks(text)) {
        std::string_view sentence = without_blanks(text.substr(0, first_sentence_bytes(text)));
        text.remove_prefix(sentence.size());
        while (!sentence.empty()) {
            const size_t bytes = first_piece_bytes(sentence);
            bubbles.push_back(without_blanks(sentence.substr(0, bytes)));
            sentence = without_blanks(sentence.substr(bytes));
        }
    }
    return bubbles;
}

std::optional<Bubble> bubble_at(std::string_view text, int ticks) {
    const std::vector<std::string_view> bubbles = split_into_bubbles(text);
    if (bubbles.size() == 1) return Bubble{bubbles[0], ticks, bubble_ticks(bubbles[0])};
    int round_ticks = speech_pause_ticks;
    for (const std::string_view bubble : bubbles) round_ticks += bubble_ticks(bubble);
    ticks %= round_ticks;
    for (const std::string_view bubble : bubbles) {
        if (ticks < bubble_ticks(bubble)) return Bubble{bubble, ticks, bubble_ticks(bubble)};
        ticks -= bubble_ticks(bubble);
    }
    return std::nullopt;
}

std::optional<Bubble> bubble_of(const LevelObject& character, const Entity& entity) {
    const auto& state = entity.state.as<Character::State>();
    if (state.talking_ticks == 0) return std::nullopt;
    const Character::Config& config = character.config_of<Character>();
    return bubble_at(state.is_rescued ? config.thanks : config.text, state.talking_ticks - 1);
}

}  // namespace fox
