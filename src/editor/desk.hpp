#pragma once

#include "editor/arcs.hpp"
#include "editor/checker.hpp"
#include "editor/open_level.hpp"
#include "editor/proving.hpp"
#include "editor/samples.hpp"
#include "game/recording.hpp"

namespace fox {

// A request to play the level as it stands.
struct TryOut {
    std::shared_ptr<const Bundle> bundle;
    Beginning beginning;
    std::optional<Recording> playback;
};

struct Clipboard {
    std::function<std::string()> read;
    std::function<void(const std::string&)> write;
};

// All of the editor but its panels: the open level, the tool in hand, the check, the prover, and what is shown.
class Desk {
public:
    Desk(EditorFolders folders, Clipboard clipboard, OpenLevel level);

    Workbench& bench() const { return level.bench(); }
    // Call it after anything that may have replaced the workbench or its art.
    void follow_bench();
    // `is_idle` says that the author has hold of nothing.
    void advance(double seconds, bool is_idle);
    DrawList draw();
    bool is_busy() const;

    // The name is the tool's for the palette to show: a type, or nothing for selecting.
    const std::string& tool_name() const { return tool_name_; }
    Tool& tool() { return *tool_; }
    void select();
    void trace(const PieceType& type);
    void trace_shape(Ref prop, bool is_one_way);
    void place(Part part, const std::string& type);
    const Samples& samples();

    // Does it as one step, once the tool has let go.
    void edit(const std::function<void(Workbench&)>& change);
    // These two ask first, if there is unsaved work.
    void open(const std::filesystem::path& file);
    void leave();
    void look_at(Ref ref);
    void say(std::string text, bool is_bad = false);

    // These say why not, if the level has an error.
    void play(bool from_the_pointer);
    void prove();
    bool is_proving() const { return proving_ != nullptr; }
    void stop_proving() { proving_->stop(); }
    // The last one found, if it is for the level as it stands.
    bool has_proof() const { return proof_ && proved_revision_ == bench().revision(); }
    void keep_proof();

    EditorFolders folders;
    Clipboard clipboard;
    OpenLevel level;
    Checker checker;
    Snapping snapping;
    std::optional<Vec2> pointer;  // In the world, while it is over the level.
    OpenLevel::Message message;
    Polyline trail;
    Polyline reached;
    std::optional<TryOut> try_out;
    bool shows_edges = false;
    bool shows_arcs = false;
    bool shows_grid = true;
    bool shows_foreground = false;
    bool shows_help = false;
    bool shows_open = false;
    bool is_done = false;

private:
    void take_up(std::unique_ptr<Tool> tool, std::string name);
    void follow_prover(bool is_idle);
    void carry_proof_over();
    std::shared_ptr<const Bundle> playable();
    void draw_arcs(const Painter& world);

    std::unique_ptr<Tool> tool_;
    std::string tool_name_;
    std::unique_ptr<Samples> samples_;
    uint64_t art_identity_ = 0;
    std::unique_ptr<Proving> proving_;
    std::optional<Recording> proof_;
    uint64_t proved_revision_ = 0;
    uint64_t compared_revision_ = 0;                  // The last that carry_proof_over() looked at.
    std::optional<std::filesystem::path> next_file_;  // Opened between frames.
    FileWatcher art_watcher_;
    Arcs arcs_;
    std::pair<Vec2, uint64_t> arcs_are_for_;
    double message_left_s_ = 0;
};

}  // namespace fox
