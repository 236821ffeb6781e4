#include "view/hud/speech.hpp"

#include <gmock/gmock.h>

#include "unit/view/renderer_fixture.hpp"

namespace fox::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::string repeated_text(std::string_view piece, int times) {
    std::string text;
    for (int copy = 0; copy < times; ++copy) text += piece;
    return text;
}

// Plays some ticks, and returns the texts that are then drawn on a panel.
std::vector<std::string> panels_after(RendererFixture& fixture, int ticks, Input input = nothing) {
    fixture.play(ticks, input, "");
    FrameOptions frame{{1280, 720}};
    frame.keys.fill("Space");
    std::vector<std::string> texts;
    for (const DrawCommand& draw : fixture.run.renderer().draw(fixture.run.simulation(), frame).draws) {
        if (const auto* text = std::get_if<TextDraw>(&draw); text != nullptr && text->panel.opacity > 0)
            texts.push_back(text->text);
    }
    return texts;
}

TEST(Speech, EachSentenceOrLineGetsABubble) {
    EXPECT_THAT(split_into_bubbles("  Hello! Are you lost?!  I am... Sorry.\n\nbye "),
                ElementsAre("Hello!", "Are you lost?!", "I am...", "Sorry.", "bye"));
    EXPECT_THAT(split_into_bubbles(R"(He said "Run." So I ran.)"), ElementsAre(R"(He said "Run.")", "So I ran."));
    EXPECT_THAT(split_into_bubbles(" \n "), IsEmpty());
}

TEST(Speech, NumbersAndAbbreviationsDoNotEndASentence) {
    EXPECT_THAT(split_into_bubbles("Mr. Mole dug 3.5 m, i.e. far. Wow"),
                ElementsAre("Mr. Mole dug 3.5 m, i.e. far.", "Wow"));
}

TEST(Speech, OtherScriptsHaveTheirOwnStops) {
    EXPECT_THAT(split_into_bubbles("「こんにちは。」元気？はい"), ElementsAre("「こんにちは。」", "元気？", "はい"));
    EXPECT_THAT(split_into_bubbles("नमस्ते। ठीक"), ElementsAre("नमस्ते।", "ठीक"));
    EXPECT_THAT(split_into_bubbles("Привет. Как дела?"), ElementsAre("Привет.", "Как дела?"));
}

TEST(Speech, ALongSentenceIsCutEvenlyBetweenWords) {
    const std::string sentence = repeated_text("word ", 15) + "end.";
    EXPECT_THAT(split_into_bubbles(sentence),
                ElementsAre(repeated_text("word ", 7) + "word", repeated_text("word ", 7) + "end."));
}

TEST(Speech, ALongWordIsCutWithoutBreakingACharacterAnAccentOrAButtonsName) {
    for (const std::string_view piece : {"a", "狐", "e\u0301", "🦊", "{jump}", "あい、"}) {
        const std::string word = repeated_text(piece, 101);
        std::string joined;
        for (const std::string_view bubble : split_into_bubbles(word)) {
            EXPECT_LE(width_in_letters(bubble), widest_bubble_letters) << piece;
            EXPECT_EQ(bubble.size() % piece.size(), 0U) << piece;
            joined += bubble;
        }
        EXPECT_EQ(joined, word);
    }
}

TEST(Speech, AnEndlessOneIsCutOff) {
    EXPECT_EQ(split_into_bubbles(repeated_text("Hi! ", 100000)).size(), longest_speech_bytes / 4);
}

TEST(Speech, ALongerSentenceStaysLongerAndTheSpeechRepeatsAfterAPause) {
    constexpr std::string_view text = "Hi. This one takes longer to read.";
    const Bubble first = bubble_at(text, 0).value();
    const Bubble second = bubble_at(text, first.length_ticks).value();
    EXPECT_EQ(bubble_at(text, first.length_ticks - 1).value().text, "Hi.");
    EXPECT_EQ(second.text, "This one takes longer to read.");
    EXPECT_GT(first.length_ticks, ticks_in(1.2));
    EXPECT_GT(second.length_ticks, first.length_ticks + ticks_in(1));
    const int end_ticks = first.length_ticks + second.length_ticks;
    EXPECT_FALSE(bubble_at(text, end_ticks));
    EXPECT_EQ(bubble_at(text, end_ticks + ticks_in(2)).value().text, "Hi.");
}

TEST(Speech, ASingleSentenceStaysButIsSpokenOnce) {
    EXPECT_TRUE(bubble_at("Hi.", 10).value().is_being_spoken());
    EXPECT_FALSE(bubble_at("Hi.", 10000).value().is_being_spoken());
    EXPECT_FALSE(bubble_at("", 10));
}

TEST(SpeechBubbles, ShowOneSentenceAtATimeWithOnlyButtonsReplaced) {
    RendererFixture fixture({.objects = {object("character", {7, 0}, "", R"("text": "Press {jump}. {0} %s <b>{")")}});
    EXPECT_THAT(panels_after(fixture, 60), ElementsAre("Press Space."));
    EXPECT_THAT(panels_after(fixture, 240), ElementsAre("{0} %s <b>{"));
    EXPECT_THAT(panels_after(fixture, 150, right), IsEmpty());
}

TEST(SpeechBubbles, TheThanksFollowARescue) {
    RendererFixture fixture(
        {.objects = {object("character", {8, 0}, "", R"("caged": true, "text": "Help!", "thanks": "Free!")")}});
    EXPECT_THAT(panels_after(fixture, 60), ElementsAre("Help!"));
    EXPECT_THAT(panels_after(fixture, 70, right), ElementsAre("Free!"));
}

TEST(SpeechBubbles, OnlyTheNearestCharacterIsHeard) {
    RendererFixture fixture({.objects = {object("character", {8, 0}, "", R"("text": "Far")"),
                                         object("character", {3.5, 0}, "", R"("text": "Near")")}});
    EXPECT_THAT(panels_after(fixture, 60), ElementsAre("Near"));
}

TEST(Hints, CanBeReadOnlyOnceTheyHaveAppeared) {
    RendererFixture fixture(
        {.objects = {object("hint", {6, 0}, "", R"("text": "Try {jump}", "after": 1, "patience": 5)")}});
    EXPECT_THAT(panels_after(fixture, ticks_in(4)), IsEmpty());
    EXPECT_THAT(panels_after(fixture, ticks_in(2)), ElementsAre("Try Space"));
}

}  // namespace
}  // namespace fox::test
