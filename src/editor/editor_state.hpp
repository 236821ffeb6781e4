#pragma once

#include "editor/canvas/jump_arcs.hpp"
#include "editor/files/level_file_controller.hpp"
#include "editor/files/pack_draft.hpp"
#include "editor/jobs/background_checker.hpp"
#include "editor/jobs/trial_job.hpp"
#include "editor/palette/palette_thumbnails.hpp"
#include "editor/tools/ground_brush.hpp"
#include "game/replay/recording.hpp"

namespace fox {

// A request to play the level as it is now, or to replay a recording in it.
struct TestPlayRequest {
    std::shared_ptr<const LevelBundle> bundle;
    RunStart spawn;
    std::optional<InputRecording> playback;
};

// Access to the system's clipboard.
struct Clipboard {
    std::function<std::string()> read;
    std::function<void(const std::string&)> write;
};

// All of the editor except its panels: the open level, the current tool, the checker, the prover and view options.
class EditorState {
public:
    // A dialog that the author has asked for. A question about the level's file comes before any of them.
    enum class Dialog { none, open, add_picture, choose_tune, make_prefab, pack };

    EditorState(EditorFolders folders, Clipboard clipboard, LevelFileController level);

    EditSession& session() const { return level.session(); }
    // Call this after anything that may have replaced the session or its art.
    void sync_with_session();
    // `is_idle` means that the author is not dragging, typing or using a menu.
    void advance(double seconds, bool is_idle);
    DrawList draw();
    bool is_busy() const;

    // The type that the tool places or draws, which the palette highlights. It is empty for the select tool.
    const std::string& tool_name() const { return tool_name_; }
    EditorTool& tool() { return *tool_; }
    void use_select_tool();
    void use_draw_tool(const TerrainEntryType& type);
    void use_shape_tool(LevelEntryRef prop, bool is_one_way);
    void use_place_tool(LevelSection section, const std::string& type);
    void use_ground_brush(bool digs);
    void use_link_tool(LevelEntryRef source, std::string_view key);
    void use_waypoint_tool();
    const PaletteThumbnails& thumbnails();

    // Stops the tool, then applies the change as one undo step.
    void edit(const std::function<void(EditSession&)>& change);
    // Opening and leaving both ask first if there is unsaved work. A picture or a tune is added to the level instead,
    // and a pack's manifest opens the pack's page.
    void open(const std::filesystem::path& file);
    void leave();
    // These two copy the file to the level's folder, unless it is there already.
    void add_picture(const std::filesystem::path& file);
    void set_tune(const std::filesystem::path& file);
    // Returns the reason, as a sentence, if no file may be put beside the level.
    std::optional<std::string> why_not_add_files() const;
    void offer_link();
    // Opens the page of the pack that the file is in, or of a pack that starts with it.
    void open_pack_page(const std::filesystem::path& file);
    // Goes from the selected entry to one that it links to or, backwards, to one that links to it.
    void follow_link(bool is_backwards);
    // Selects the entry and centres the camera on it.
    void focus_entry(LevelEntryRef ref);
    void show_message(std::string text, bool is_error = false);

    // If the level has an error, playing and proving show a message instead.
    void play(bool from_the_pointer);
    // Takes a win in test play as the level's winning run. Returns false unless it wins from the level's start.
    bool keep_win(const LevelBundle& bundle, const InputRecording& recording);
    void prove();
    bool is_proving() const { return prover_job_ != nullptr; }
    void stop_proving() { prover_job_->stop(); }
    // Whether a winning run has been found or played for the level as it is now.
    bool has_proof() const { return proof_ && proved_revision_ == session().revision(); }
    void save_proof();
    // Starts the model player, or stops it if it is playing.
    void toggle_rating();
    bool is_rating() const { return rating_job_ != nullptr; }
    // Returns a sentence about the proof or the rating that is under way.
    const std::string& trial_progress() const { return (prover_job_ ? prover_job_ : rating_job_)->progress(); }
    // Removes what test play, the prover and the model player have drawn over the level.
    void clear_marks();

    EditorFolders folders;
    Clipboard clipboard;
    LevelFileController level;
    BackgroundChecker checker;
    Snapping snapping;
    BrushSettings brush;
    std::string last_curve = "loop";
    std::optional<Vec2> pointer;  // In world metres. Empty unless it is over the level.
    LevelFileController::Message message;
    // The hero's path in the last test play.
    Polyline trail;
    // The places that the prover has reached.
    Polyline reached;
    // The places where the model player died.
    Polyline deaths;
    std::vector<Rating::Place> worst_places;
    size_t rating_skill = 1;  // An index in `skills`.
    // The places that the prover must visit, in order.
    Polyline waypoints;
    bool proves_all_collectibles = false;
    Polyline missed;  // The collectibles that the prover could not take.
    Dialog dialog = Dialog::none;
    std::optional<PackDraft> pack;  // This is set while the pack's page is open.
    std::optional<TestPlayRequest> test_play;
    bool shows_edges = false;
    bool shows_arcs = false;
    bool shows_grid = true;
    bool shows_foreground = false;
    bool shows_help = false;
    bool shows_list = false;
    bool wants_to_find = false;  // The palette should give its search field the keyboard.
    bool is_done = false;

private:
    void set_tool(std::unique_ptr<EditorTool> tool, std::string name);
    std::optional<std::string> take_in(const std::filesystem::path& file, std::optional<std::string> why_not);
    void notice_rest(double seconds);
    void poll_prover(bool is_idle);
    void poll_rating();
    void revalidate_proof();
    std::shared_ptr<const LevelBundle> playable_bundle();
    std::unique_ptr<TrialJob> start_trial(TrialRequest request) const;
    void draw_arcs(const Painter& world);

    std::unique_ptr<EditorTool> tool_;
    std::string tool_name_;
    std::unique_ptr<PaletteThumbnails> thumbnails_;
    uint64_t art_identity_ = 0;
    std::unique_ptr<TrialJob> prover_job_;
    std::shared_ptr<const LevelBundle> bundle_being_proved_;
    std::unique_ptr<TrialJob> rating_job_;
    std::optional<InputRecording> proof_;
    uint64_t proved_revision_ = 0;
    uint64_t compared_revision_ = 0;                  // The last revision that revalidate_proof() checked.
    std::optional<std::filesystem::path> next_file_;  // A file to open between frames.
    std::filesystem::path last_recent_level_;
    std::vector<LevelEntryRef> link_choices_;  // The entries that the last jump along a link could have gone to.
    uint64_t rested_revision_ = 0;
    double rested_s_ = 0;  // The time since the level last changed.
    FileWatcher art_watcher_;
    JumpArcs arcs_;
    std::pair<Vec2, uint64_t> arcs_cache_key_;
    double message_left_s_ = 0;
};

}  // namespace fox
