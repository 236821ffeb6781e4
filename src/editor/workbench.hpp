#pragma once

#include <set>

#include "editor/lens.hpp"
#include "editor/preview.hpp"

namespace fox {

// The links that the last cut broke, so that pasting what was cut can make them again.
struct CutLinks {
    struct Incoming {
        Ref source;
        size_t position;  // In the source's list of targets.
        std::string id;
    };

    std::string json;  // What went to the clipboard.
    std::vector<Incoming> incoming;
    ByName<Ref> outgoing;  // The targets that stayed, by the ids that they had then.
    // What was cut, and what was pasted in its place. While any of it is in the level, a paste is only a copy.
    std::set<Ref> entries;
};

// An open level: its text, what is known and shown of it, and what is selected.
class Workbench {
public:
    // The file need not exist. Nothing if the text is not a JSON object, or the game's own files are missing.
    static std::unique_ptr<Workbench> open(SourceText source, const std::filesystem::path& assets,
                                           Diagnostics& diagnostics);
    Workbench(const Workbench&) = delete;
    Workbench& operator=(const Workbench&) = delete;

    // Its own pictures are looked for beside that file from now on.
    void move_to(const std::filesystem::path& file);
    // And the tuning.
    void read_art_again();

    JsonText entry(Ref ref) const { return JsonText(manuscript.json(ref)); }
    void change(Ref ref, const std::function<void(JsonText&)>& edit);
    const Survey& survey() const { return *survey_; }
    const Tuning& tuning() const { return tuning_; }
    const Art& art() const { return *art_; }
    // Differs whenever art() does.
    uint64_t art_identity() const { return art_identity_; }
    // Differs after every change.
    uint64_t revision() const { return revision_; }
    // Up to date with the text and the lens.
    Preview& preview();

    // From the metres of its outline, and from those of its `at`, to the world as the lens shows it.
    Transform body_to_world(Ref ref) const;
    Transform foot_to_world(Ref ref) const;
    Bounds body_of(Ref ref) const;
    // A piece's or a region's line, as it is drawn. A closed one ends where it began.
    Polyline line_of(Ref ref) const;

    // The smallest thing there, or else a line that passes near.
    std::optional<Ref> pick(Vec2 point);
    // The last piece of terrain that the point is inside.
    std::optional<Ref> pick_inside(Vec2 point);
    std::set<Ref> inside(const Bounds& box) const;

    Manuscript manuscript;
    std::set<Ref> selection;
    CutLinks last_cut;
    Lens lens;

private:
    Workbench(Manuscript manuscript, Tuning tuning, std::filesystem::path assets, const std::filesystem::path& file);
    bool dress(const std::string& theme, Diagnostics& diagnostics);
    void follow(Ref ref, const std::string& before);
    void follow_level(const JsonText& before);

    Tuning tuning_;
    std::filesystem::path assets_;
    std::optional<Art> art_;
    Wardrobe wardrobe_;
    std::optional<Survey> survey_;
    std::optional<Preview> preview_;
    Vec2 start_;
    uint64_t art_identity_ = 0;
    uint64_t revision_ = fresh_identity();
    uint64_t settled_revision_ = revision_;
};

}  // namespace fox
