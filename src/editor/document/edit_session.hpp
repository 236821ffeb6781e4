#pragma once

#include <set>

#include "editor/canvas/editor_camera.hpp"
#include "editor/canvas/editor_level_view.hpp"

namespace fox {

// The links that the last cut broke, so that pasting what was cut can make them again.
struct LinksBrokenByCut {
    struct Incoming {
        LevelEntryRef source;
        size_t position;  // The index in the source's list of targets.
        std::string id;
    };

    std::string json;  // The text that went to the clipboard.
    std::vector<Incoming> incoming;
    NameMap<LevelEntryRef> outgoing;  // The targets that were not cut, by their ids at the time.
    // The entries that were cut, and those pasted in their place. While any of them is in the level, a paste makes only
    // a copy.
    std::set<LevelEntryRef> entries;
};

// An open level: its document, the index and preview that are built from it, the selection and the camera.
class EditSession {
public:
    // The file need not exist. Returns null if the text is not a JSON object or the game's assets are missing.
    static std::unique_ptr<EditSession> open(SourceText source, const std::filesystem::path& assets,
                                             Diagnostics& diagnostics);
    EditSession(const EditSession&) = delete;
    EditSession& operator=(const EditSession&) = delete;

    // From now on, the level's custom pictures are looked for beside this file.
    void set_file(const std::filesystem::path& file);
    // Reloads the art and the tuning.
    void reload_assets();

    EditableJson entry(LevelEntryRef ref) const { return EditableJson(document.json(ref)); }
    void change(LevelEntryRef ref, const std::function<void(EditableJson&)>& edit);
    const LevelEntryIndex& entry_index() const { return *entry_index_; }
    const Tuning& tuning() const { return tuning_; }
    const ArtLibrary& art() const { return *art_; }
    // A number that changes whenever art() is replaced.
    uint64_t art_identity() const { return art_identity_; }
    // A number that changes after every edit.
    uint64_t revision() const { return revision_; }
    // Returns the preview, brought up to date with the document and the camera.
    EditorLevelView& preview();

    // These map an entry's bounds and its `at` point to the world as the camera shows it. They change nothing unless
    // the entry is a prop on a parallax layer.
    Transform bounds_to_world(LevelEntryRef ref) const;
    Transform foot_to_world(LevelEntryRef ref) const;
    Bounds world_bounds(LevelEntryRef ref) const;
    // Returns the entry's outline as it is drawn. A closed outline ends where it began.
    Polyline outline_of(LevelEntryRef ref) const;

    // Returns the smallest entry at the point. Terrain and camera regions are picked only near their outlines.
    std::optional<LevelEntryRef> pick(Vec2 point);
    // Returns the last terrain piece that contains the point.
    std::optional<LevelEntryRef> pick_terrain(Vec2 point);
    std::set<LevelEntryRef> entries_inside(const Bounds& box) const;

    LevelDocument document;
    std::set<LevelEntryRef> selection;
    LinksBrokenByCut last_cut;
    EditorCamera camera;

private:
    EditSession(LevelDocument document, Tuning tuning, std::filesystem::path assets, const std::filesystem::path& file);
    bool load_theme(const std::string& theme, Diagnostics& diagnostics);
    void on_entry_changed(LevelEntryRef ref, const std::string& before);
    void on_level_changed(const EditableJson& before);

    Tuning tuning_;
    std::filesystem::path assets_;
    std::optional<ArtLibrary> art_;
    AssetContext asset_context_;
    std::optional<LevelEntryIndex> entry_index_;
    std::optional<EditorLevelView> preview_;
    Vec2 start_;
    uint64_t art_identity_ = 0;
    uint64_t revision_ = fresh_identity();
    uint64_t repainted_revision_ = revision_;
};

}  // namespace fox
