#pragma once

#include <set>

#include "editor/canvas/editor_camera.hpp"
#include "editor/canvas/editor_level_view.hpp"

namespace fox {

// The links that the last cut broke, so that pasting what was cut can make them again.
struct LinksBrokenByCut {
    struct Incoming {
        LevelEntryRef source;
        std::string key;
        size_t position;  // The index in the link's list of ids.
        std::string id;
    };

    std::string json;  // The text that went to the clipboard.
    std::vector<Incoming> incoming;
    // The targets that were not cut, by their ids at the time: the entry, and the object's name if it is in a placing.
    NameMap<std::pair<LevelEntryRef, std::string>> outgoing;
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
    const std::filesystem::path& level_folder() const { return asset_context_.level_folder; }
    // Reads a level's text as the preview does, with this level's art and folder.
    Level read_sample(const JsonDocument& level);
    // Returns the area that a prefab covers when it is placed at the origin.
    Bounds prefab_bounds(const std::string& file) {
        return summarise_prefab(file, false, tuning_, asset_context_).bounds;
    }
    // Takes the other document's text, as one undo step. Entries that are unchanged stay selected, locked or hidden.
    void replace_document(const LevelDocument& other);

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
    // Repaints the scenery that the preview leaves as it was while the ground is being dragged.
    void catch_up_with_the_ground() { preview_->catch_up_with_the_ground(); }

    // A locked or a hidden entry cannot be selected, and a hidden one is not drawn. Neither changes the level.
    void set_locked(LevelEntryRef ref, bool is_locked);
    void set_hidden(LevelEntryRef ref, bool is_hidden);
    const std::set<LevelEntryRef>& locked() const { return locked_; }
    const std::set<LevelEntryRef>& hidden() const { return hidden_; }
    bool can_select(LevelEntryRef ref) const { return !locked_.contains(ref) && !hidden_.contains(ref); }

    // These map an entry's bounds and its `at` point to the world as the camera shows it. They change nothing unless
    // the entry is a prop on a parallax layer.
    Transform bounds_to_world(LevelEntryRef ref) const;
    Transform foot_to_world(LevelEntryRef ref) const;
    Bounds world_bounds(LevelEntryRef ref) const;
    // Returns the entry's outline as it is drawn. A closed outline ends where it began.
    Polyline outline_of(LevelEntryRef ref) const;

    // Returns the smallest entry at the point. Terrain and camera regions are picked only near their outlines.
    std::optional<LevelEntryRef> pick(Vec2 point, const std::function<bool(LevelEntryRef)>& is_wanted);
    std::optional<LevelEntryRef> pick(Vec2 point) {
        return pick(point, [this](LevelEntryRef ref) { return can_select(ref); });
    }
    // Returns the last terrain piece that contains the point.
    std::optional<LevelEntryRef> pick_terrain(Vec2 point);
    std::set<LevelEntryRef> entries_inside(const Bounds& box) const;

    LevelDocument document;
    std::set<LevelEntryRef> selection;
    // The index of the selected entry's point that was last pressed, or -1. The inspector shows that point's row.
    int chosen_point = -1;
    LinksBrokenByCut last_cut;
    EditorCamera camera;

private:
    EditSession(LevelDocument document, Tuning tuning, std::filesystem::path assets, const std::filesystem::path& file);
    bool load_theme(const std::string& theme, Diagnostics& diagnostics);
    void on_entry_changed(LevelEntryRef ref, const std::string& before);
    void on_level_changed(const EditableJson& before);

    std::set<LevelEntryRef> locked_;
    std::set<LevelEntryRef> hidden_;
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
