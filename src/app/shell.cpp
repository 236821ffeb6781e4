#include "app/shell.hpp"

#include "app/screens/editor_screen.hpp"
#include "app/screens/level_screen.hpp"
#include "app/screens/map_screen.hpp"
#include "app/screens/story_screen.hpp"
#include "app/screens/title_screen.hpp"
#include "view/palette.hpp"

namespace fox {
namespace {

constexpr double news_s = 7;

struct ScreenMaker {
    Lobby& lobby;
    Diagnostics& diagnostics;

    std::unique_ptr<Screen> operator()(const ToTitle& way) const {
        return std::make_unique<TitleScreen>(lobby, way, diagnostics);
    }
    std::unique_ptr<Screen> operator()(const ToMap& way) const {
        return std::make_unique<MapScreen>(lobby, way, diagnostics);
    }
    std::unique_ptr<Screen> operator()(const ToStory& way) const {
        return std::make_unique<StoryScreen>(lobby, way, diagnostics);
    }
    std::unique_ptr<Screen> operator()(const ToLevel& way) const {
        return std::make_unique<LevelScreen>(lobby, way, diagnostics);
    }
    std::unique_ptr<Screen> operator()(const ToEditor& way) const { return editor_screen(lobby, way, diagnostics); }
    std::unique_ptr<Screen> operator()(const ToQuit& /*way*/) const { return nullptr; }
};

Page refusal_page(Lobby& lobby, const Destination& destination, const std::string& error) {
    Page page{{.board = MenuPicture::Board::wide, .title = "That cannot be opened", .prose = "\n" + error}};
    page.add("Back", [&lobby] { lobby.menus.close(); });
    if (const auto* level = std::get_if<ToLevel>(&destination); level != nullptr && !level->stop)
        page.add("Mend it in the editor", [&lobby, file = level->file] { lobby.destination = ToEditor{file}; });
    return page;
}

}  // namespace

bool Shell::go_to(const Destination& destination, Diagnostics& diagnostics) {
    if (screen_) screen_->leave();
    auto next = std::visit(ScreenMaker{lobby_, diagnostics}, destination);
    if (diagnostics.errors() > 0) return false;
    screen_ = std::move(next);
    controls_.stop_repeating();
    if (is_over()) {
        lobby_.menus.close_all();
        lobby_.profile.keep_all();
        advance_news(0);
    } else {
        screen_->handle(controls_.held_directions());
    }
    return true;
}

void Shell::follow_destination() {
    const auto destination = std::exchange(lobby_.destination, std::nullopt);
    if (!destination || !screen_->may_go_to(*destination)) return;
    Diagnostics diagnostics;
    const bool has_gone = go_to(*destination, diagnostics);
    lobby_.output.messages += diagnostics.report();
    if (has_gone) return;
    if (Diagnostics more, none; !screen_->shows_menus() && !go_to(ToTitle{}, more)) go_to(ToQuit{}, none);
    if (!is_over())
        lobby_.menus.open([&lobby = lobby_, wanted = *destination, error = first_of(diagnostics, Severity::error)] {
            return refusal_page(lobby, wanted, error);
        });
}

void Shell::handle(const Intent& intent) {
    const std::filesystem::path dropped = intent.dropped_file;
    if (intent.request == Request::close) {
        lobby_.destination = ToQuit{};
    } else if (intent.request == Request::full_screen && !lobby_.menus.is_listening()) {
        lobby_.profile.change_settings(
            [wanted = !lobby_.settings().full_screen](Settings& settings) { settings.full_screen = wanted; });
    } else if (!dropped.empty() && dropped.extension() != ".inputs") {
        lobby_.destination = ToLevel{dropped};
    } else if (!dropped.empty() && !screen_->takes_runs()) {
        lobby_.profile.tell("To race that run, start its level and drop it there.");
    } else {
        screen_->handle(intent);
    }
}

void Shell::advance_news(double frame_s) {
    for (std::string& sentence : lobby_.profile.take_news()) {
        if (std::ranges::count(news_, sentence) > 0) continue;
        lobby_.output.messages += "tumblefox: " + sentence + "\n";
        news_.push_back(std::move(sentence));
    }
    if (news_.empty()) return;
    since_change_s_ = 0;
    news_shown_s_ += std::min(frame_s, TickPacer::stall_s);
    if (news_shown_s_ < news_s) return;
    news_.pop_front();
    news_shown_s_ = 0;
}

void Shell::advance(const Happenings& happenings, double frame_s) {
    const std::vector<Intent> intents = controls_.interpret(happenings, lobby_.settings(), frame_s);
    lobby_.is_on_a_pad = controls_.is_on_a_pad();
    since_change_s_ = intents.empty() ? since_change_s_ + frame_s : 0;
    follow_destination();
    if (!is_over()) screen_->handle_desk(happenings.desk);
    for (const Intent& intent : intents) {
        if (is_over()) return;
        handle(intent);
        follow_destination();
    }
    if (is_over()) return;
    if (!screen_->is_still()) since_change_s_ = 0;  // Or the picture that it comes to rest on would never be drawn.
    screen_->advance(frame_s);
    lobby_.menus.advance(std::min(frame_s, TickPacer::stall_s));
    if (std::exchange(menu_depth_, lobby_.menus.depth()) != lobby_.menus.depth()) controls_.stop_repeating();
    lobby_.profile.advance(frame_s);
    std::ranges::copy(lobby_.menus.take_sounds(), std::back_inserter(lobby_.output.sounds));
    advance_news(frame_s);
}

bool Shell::is_still() const {
    return since_change_s_ > 0.5 && screen_->is_still() && lobby_.menus.is_still();
}

DrawList Shell::draw() const {
    DrawList list = screen_->draw();
    const Viewport view = page_view(lobby_.size_px);
    Painter(list, view.to_screen())
        .text({.text = std::string(news()),
               .at = {0, view.visible().max.y - 0.5},
               .size = 0.36,
               .pivot = {0.5, 0},
               .colour = palette::cream,
               .panel = palette::slate,
               .wrap_width = 13,
               .opacity = saturate(3 * (news_s - news_shown_s_))});
    return list;
}

}  // namespace fox
