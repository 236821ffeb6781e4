#include "editor/workbench.hpp"

#include <ranges>

#include "formats/art_files.hpp"
#include "formats/asset_files.hpp"
#include "formats/bundle.hpp"
#include "formats/spelling.hpp"

namespace fox {
namespace {

// The columns in which a piece looks different: those of the points that changed and, for a curve, their neighbours.
Bounds changed_ground(const JsonText& before, const JsonText& after) {
    const std::array lines{before.points("points"), after.points("points")};
    const ptrdiff_t same_before = std::ranges::mismatch(lines[0], lines[1]).in1 - lines[0].begin();
    const ptrdiff_t same_after =
        std::ranges::mismatch(std::views::reverse(lines[0]), std::views::reverse(lines[1])).in1 - lines[0].rbegin();
    const bool is_local = lines[0] != lines[1] && piece_type_of(after.string("type")).name == "heightfield";
    Bounds changed;
    for (const Polyline& line : lines) {
        const ptrdiff_t from = is_local ? std::max<ptrdiff_t>(0, same_before - 2) : 0;
        const ptrdiff_t to =
            is_local ? std::clamp(std::ssize(line) - same_after + 2, from, std::ssize(line)) : std::ssize(line);
        changed = changed.with(Bounds::of({line.begin() + from, line.begin() + to}));
    }
    return changed.empty() ? changed : Bounds{{changed.min.x - 1, -2 * world_limit_m}, changed.max + Vec2{1, 3}};
}

}  // namespace

Workbench::Workbench(Manuscript manuscript, Tuning tuning, std::filesystem::path assets,
                     const std::filesystem::path& file)
    : manuscript(std::move(manuscript)),
      tuning_(tuning),
      assets_(std::move(assets)),
      wardrobe_{nullptr, file.has_parent_path() ? file.parent_path() : "."} {
    this->manuscript.on_change = [this](Ref ref, const std::string& before) { follow(ref, before); };
    start_ = entry(the_level).point("start").value_or(Vec2{});
    lens.look_at(start_ + Vec2{5, Camera::eye_height_m});
}

std::unique_ptr<Workbench> Workbench::open(SourceText source, const std::filesystem::path& assets,
                                           Diagnostics& diagnostics) {
    const std::string file = source.file();
    auto manuscript = Manuscript::of(std::move(source), diagnostics);
    const auto tuning = load_tuning(assets, diagnostics);
    if (!manuscript || !tuning) return nullptr;
    std::unique_ptr<Workbench> bench(new Workbench(std::move(*manuscript), *tuning, assets, file));
    return bench->dress(bench->entry(the_level).string("theme"), diagnostics) ? std::move(bench) : nullptr;
}

// A theme that does not exist is for the check to report.
bool Workbench::dress(const std::string& theme, Diagnostics& diagnostics) {
    const std::vector<std::string> themes = file_names_in(assets_ / "themes", ".json");
    const auto index = find_name(theme, std::vector<std::string_view>(themes.begin(), themes.end()));
    auto art = load_art(assets_, index ? themes[*index] : "meadow", diagnostics);
    if (!art) return false;
    preview_.reset();
    art_ = std::move(art);
    wardrobe_.art = &*art_;
    wardrobe_.own_pictures.clear();
    art_identity_ = fresh_identity();
    survey_.emplace(tuning_, wardrobe_);
    survey_->note(the_level, manuscript.json(the_level));
    for (const Part part : listed_parts) {
        for (Ref ref{part}; ref.index < manuscript.count(part); ++ref.index) survey_->note(ref, manuscript.json(ref));
    }
    preview_.emplace(manuscript, *survey_, tuning_, wardrobe_);
    return true;
}

void Workbench::move_to(const std::filesystem::path& file) {
    wardrobe_.level_folder = file.parent_path();
    read_art_again();
}

void Workbench::read_art_again() {
    Diagnostics ignored;
    tuning_ = load_tuning(assets_, ignored).value_or(tuning_);
    dress(entry(the_level).string("theme"), ignored);
    revision_ = fresh_identity();
}

void Workbench::follow_level(const JsonText& before) {
    const JsonText now = entry(the_level);
    start_ = now.point("start").value_or(Vec2{});
    if (Diagnostics ignored; now.string("theme") != before.string("theme")) dress(now.string("theme"), ignored);
    if (now.string("time") != before.string("time")) preview_->touch_layers();
}

void Workbench::follow(Ref ref, const std::string& before) {
    revision_ = fresh_identity();
    const Gist was = before.empty() ? Gist{} : survey()[ref];
    survey_->note(ref, manuscript.json(ref));
    const Gist& is = survey()[ref];
    if (!manuscript.has(ref)) selection.erase(ref);
    preview_->touch_things();
    if (ref.part == Part::level) follow_level(JsonText(before));
    if (ref.part == Part::terrain) preview_->touch(changed_ground(JsonText(before), entry(ref)), true);
    if (ref.part != Part::props) return;
    if (was.layer != nullptr || is.layer != nullptr) preview_->touch_layers();
    if (const Bounds both = was.body.with(is.body); !both.empty()) preview_->touch(both.grown(0.3), false);
}

void Workbench::change(Ref ref, const std::function<void(JsonText&)>& edit) {
    JsonText json = entry(ref);
    edit(json);
    manuscript.set(ref, json.text());
}

Preview& Workbench::preview() {
    if (!manuscript.is_mid_step() && std::exchange(settled_revision_, revision_) != revision_) preview_->settle();
    preview_->look_at(lens.view().visible());
    return *preview_;
}

Transform Workbench::body_to_world(Ref ref) const {
    const Theme::Layer* layer = survey()[ref].layer;
    if (layer == nullptr) return {};
    const Viewport view = lens.view();
    const ParallaxView parallax{0, view.size_px(), parallax_camera(view.visible().centre(), start_), 0, 0};
    return view.to_screen().inverse() * layer_to_screen(*layer, parallax, layer->height_m);
}

Transform Workbench::foot_to_world(Ref ref) const {
    const Theme::Layer* layer = survey()[ref].layer;
    return layer == nullptr ? Transform{}
                            : body_to_world(ref) * Transform::scaling(std::max(layer->parallax.x, 0.001), 1);
}

Bounds Workbench::body_of(Ref ref) const {
    const Bounds& body = survey()[ref].body;
    return body.empty() ? body : body_to_world(ref)(body);
}

Polyline Workbench::line_of(Ref ref) const {
    if (survey()[ref].body.empty()) return {};
    const JsonText json = entry(ref);
    Polyline line = ref.part == Part::terrain ? json.points("points") : corners_of(body_of(ref));
    if (ref.part != Part::terrain || piece_type_of(survey()[ref].type).ends == Ends::joined) {
        line.push_back(line.front());
    } else if (json.flag("smooth") && line.size() > 1 && std::ranges::is_sorted(line, {}, &Vec2::x)) {
        line = smoothed(without_repeats(line, Ends::open));
    }
    return line;
}

std::optional<Ref> Workbench::pick(Vec2 point) {
    const double near_m = lens.metres(7);
    std::optional<Ref> best;
    double least = std::numeric_limits<double>::max();
    for (const Ref ref : preview().near()) {
        const Bounds body = body_of(ref);
        if (body.empty() || !body.grown(near_m).contains(point)) continue;
        const bool is_a_line = ref.part == Part::terrain || ref.part == Part::cameras;
        if (is_a_line ? distance_to_line(line_of(ref), point) > near_m : !body.grown(near_m / 2).contains(point))
            continue;
        // A line counts as larger than a crate and smaller than a tree; what is selected or nearer goes first.
        const double size = (is_a_line ? 6 : body.size().x * body.size().y) * (selection.contains(ref) ? 0.8 : 1) +
                            (survey()[ref].layer != nullptr ? 1e4 : 0);
        if (size <= least) std::tie(best, least) = std::pair(ref, size);
    }
    return best;
}

std::optional<Ref> Workbench::pick_inside(Vec2 point) {
    for (const Ref ref : std::views::reverse(preview().near())) {
        if (ref.part != Part::terrain || !survey().reach(ref).contains(point)) continue;
        Polyline line = line_of(ref);
        if (const PieceType& type = piece_type_of(survey()[ref].type); type.ends == Ends::open) {
            if (!type.is_solid) continue;
            line.insert(line.end(), {{line.back().x, point.y - 1}, {line.front().x, point.y - 1}});
        }
        if (encloses(line, point)) return ref;
    }
    return std::nullopt;
}

std::set<Ref> Workbench::inside(const Bounds& box) const {
    std::set<Ref> found;
    for (const Ref ref : survey().reaching(box)) {
        if (const Bounds body = body_of(ref); !body.empty() && box.contains(body)) found.insert(ref);
    }
    return found;
}

}  // namespace fox
