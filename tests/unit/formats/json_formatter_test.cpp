#include <gtest/gtest.h>

#include "core/math/random.hpp"
#include "formats/json/json_formatter.hpp"
#include "game/replay/fingerprint.hpp"
#include "support/random_levels.hpp"

namespace fox::test {
namespace {

std::string formatted(const std::string& text) {
    Diagnostics diagnostics;
    const auto document = JsonDocument::parse({"level.json", text}, diagnostics);
    if (!document) throw std::runtime_error(diagnostics.report());
    return format_json(*document);
}

TEST(JsonFormatter, PutsAnEntryOnALineAndKeepsWhatTheAuthorWrote) {
    EXPECT_EQ(formatted(R"(// Mine
{"format":1.0,"strange":"\u00e9é", "start":[ 1.50,
2e0 ],"props":[],
"objects":[ // First


{"type":"gem","at":[1,2],},   // Easy



/* Hard */ {"type":"gem", // Why
"at": /* high */ [1,9]}
// Last
]} // End)"),
              R"(// Mine
{
  "format": 1.0,
  "strange": "\u00e9é",
  "start": [1.50, 2e0],
  "props": [],
  "objects": [ // First
    {"type": "gem", "at": [1, 2]}, // Easy

    /* Hard */
    {
      "type": "gem", // Why
      /* high */
      "at": [1, 9]
    }
    // Last
  ]
} // End
)");
}

TEST(JsonFormatter, KeepsAListWhoseKeyAloneFillsTheLine) {
    const std::string key = '"' + std::string(130, 'k') + '"';
    EXPECT_EQ(formatted("{" + key + ": [1]}"), "{\n  " + key + ": [\n    1\n  ]\n}\n");
}

TEST(JsonFormatter, IsStableAndLosesNoCommentWhereverTheyAre) {
    const std::array<std::string, 5> extras{"/* c */", "// c\n", "\n\n", "\n// c  \n\n", "/* c\n */ // c\n"};
    const auto comments_in = [](const std::string& text) { return std::count(text.begin(), text.end(), '/'); };
    for (uint64_t seed = 0; seed < 10; ++seed) {
        Random random(seed);
        const std::string plain = random_level(seed).json();
        std::string untidy;
        for (const char letter : plain) {
            const bool is_punctuation = std::string_view("{}[],:").find(letter) != std::string_view::npos;
            const auto extra = [&] {
                return is_punctuation && random.chance(0.1) ? extras[random.below(extras.size())] : "";
            };
            untidy += extra();
            untidy += letter + extra();
        }
        const std::string once = formatted(untidy);
        EXPECT_EQ(formatted(once), once);
        EXPECT_EQ(comments_in(once), comments_in(untidy));
        EXPECT_EQ(fingerprint(level_from(once), shipped_tuning()), fingerprint(level_from(plain), shipped_tuning()));
    }
}

}  // namespace
}  // namespace fox::test
