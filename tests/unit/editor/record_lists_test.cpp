#include <gtest/gtest.h>

#include "editor/document/editable_json.hpp"

namespace fox::test {
namespace {

TEST(RecordLists, AnItemIsAddedChangedAndErasedAndTheCommentsStay) {
    EditableJson boss(R"({"type": "boar", "attacks": [{"type": "slam"} /* first */]})");
    boss.add_item("attacks", R"({"type": "charge"})");
    boss.change_item("attacks", 1, [](EditableJson& attack) { attack.set("speed", "12"); });
    EXPECT_EQ(boss.text(),
              R"({"type": "boar", "attacks": [{"type": "slam"}, {"type": "charge", "speed": 12} /* first */]})");
    EXPECT_EQ(boss.erase_item("attacks", 0).items("attacks"),
              std::vector<std::string>{R"({"type": "charge", "speed": 12})"});
    EXPECT_FALSE(boss.erase_item("attacks", 0).find("attacks"));
    EXPECT_EQ(boss.add_item("attacks", "{}").items("attacks").size(), 1U);
}

}  // namespace
}  // namespace fox::test
