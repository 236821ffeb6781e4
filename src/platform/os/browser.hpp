#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

// What the game asks of the page that it runs in, which is in ports/web. On a desktop there is no page: every file is
// there already, and the rest does nothing.
namespace fox::browser {

#ifdef __EMSCRIPTEN__
inline constexpr bool is_present = true;
#else
inline constexpr bool is_present = false;
#endif

// A shipped picture or sound has only its first bytes until it is asked for. This starts its download, and returns
// whether the whole file is there.
bool request_file(const std::string& file);
// The page covers a game that is waiting for files, and gives the browser's shortcuts to the editor.
enum class FrameState { waiting, playing, editing };
void report_frame(FrameState state);
// Has the page call `frame` before each refresh of the screen, from now on. It returns at once.
void run_frames(const std::function<void()>& frame);
void set_full_screen(bool is_on);

// Gives the player a copy of the file, as a download.
void offer_download(const std::filesystem::path& file);
// Asks the player for a file, which then arrives as if it had been dropped on the page.
void choose_file();
// Shows the player a link that plays this level.
void offer_link(const std::string& level_text);

// Something that has happened on the page.
struct PageEvent {
    enum class Type { dropped_file, message, left_full_screen };
    Type type;
    std::string text;  // The file's path, or a sentence for the player.
};
std::vector<PageEvent> take_events();

// A page has no threads. A worker is a second copy of the program, which proves or rates a level for the
// editor, on a copy of the files.
using WorkerId = int;
WorkerId start_trial_worker(const std::string& request);
// Returns the lines that the worker has printed since the last call, or nothing once it has ended and all are taken.
std::optional<std::vector<std::string>> take_lines(WorkerId worker);
// Makes os::was_interrupted() true in the worker.
void interrupt_worker(WorkerId worker);
void end_worker(WorkerId worker);

}  // namespace fox::browser
