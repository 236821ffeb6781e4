#include "editor/document/edit_session.hpp"

#include <ranges>

#include "editor/canvas/changed_ground.hpp"
#include "formats/art/art_files.hpp"
#include "formats/art/asset_lookup.hpp"
#include "formats/io/spelling.hpp"
#include "formats/level/level_bundle.hpp"
#include "formats/level/level_file.hpp"

namespace fox {

EditSession::EditSession(LevelDocument document, Tuning tuning, std::filesystem::path assets,
                         const std::filesystem::path& file)
    : document(std::move(document)),
      tuning_(tuning),
      assets_(std::move(assets)),
      asset_context_{nullptr, file.has_parent_path() ? file.parent_path() : "."} {
    this->document.on_change = [this](LevelEntryRef ref, const std::string& before) { on_entry_changed(ref, before); };
    start_ = entry(level_entry).point("start").value_or(Vec2{});
    camera.look_at(start_ + Vec2{5, Camera::eye_height_m});
}

std::unique_ptr<EditSession> EditSession::open(SourceText source, const std::filesystem::path& assets,
                                               Diagnostics& diagnostics) {
    const std::string file = source.file();
    auto document = LevelDocument::parse(std::move(source), diagnostics);
    const auto tuning = load_tuning(assets, diagnostics);
    if (!document || !tuning) return nullptr;
    std::unique_ptr<EditSession> session(new EditSession(std::move(*document), *tuning, assets, file));
    return session->load_theme(session->entry(level_entry).string("theme"), diagnostics) ? std::move(session) : nullptr;
}

// An unknown theme falls back to the meadow, and the checker reports it.
bool EditSession::load_theme(const std::string& theme, Diagnostics& diagnostics) {
    asset_context_.cached_own_files.reset();
    const std::vector<std::string> themes = theme_names(assets_, asset_context_.own_files());
    const auto index = find_name(theme, std::vector<std::string_view>(themes.begin(), themes.end()));
    auto art = load_art(assets_, index ? themes[*index] : "meadow", asset_context_.own_files(), diagnostics);
    if (!art) return false;
    preview_.reset();
    art_ = std::move(art);
    asset_context_.art = &*art_;
    art_identity_ = fresh_identity();
    entry_index_.emplace(tuning_, asset_context_);
    entry_index_->update(level_entry, document.json(level_entry));
    for (const LevelSection section : list_sections) {
        for (LevelEntryRef ref{section}; ref.index < document.count(section); ++ref.index)
            entry_index_->update(ref, document.json(ref));
    }
    preview_.emplace(document, *entry_index_, hidden_, tuning_, asset_context_);
    return true;
}

void EditSession::set_file(const std::filesystem::path& file) {
    asset_context_.level_folder = file.parent_path();
    reload_assets();
}

void EditSession::reload_assets() {
    Diagnostics ignored;
    tuning_ = load_tuning(assets_, ignored).value_or(tuning_);
    load_theme(entry(level_entry).string("theme"), ignored);
    revision_ = fresh_identity();
}

Level EditSession::read_sample(const JsonDocument& level) {
    return read_level_preview(level, tuning_, asset_context_);
}

void EditSession::replace_document(const LevelDocument& other) {
    document.finish_step();
    const std::array marks{&selection, &locked_, &hidden_};
    std::array<std::set<std::string>, marks.size()> marked_texts;
    for (size_t mark = 0; mark < marks.size(); ++mark) {
        for (const LevelEntryRef ref : std::exchange(*marks[mark], {})) marked_texts[mark].insert(document.json(ref));
    }
    document.replace_with(other);
    document.finish_step();
    for (const LevelSection section : list_sections) {
        for (LevelEntryRef ref{section}; ref.index < document.count(section); ++ref.index) {
            for (size_t mark = 0; mark < marks.size(); ++mark) {
                if (document.has(ref) && marked_texts[mark].contains(document.json(ref))) marks[mark]->insert(ref);
            }
        }
    }
    last_cut = {};
    reload_assets();
}

void EditSession::set_locked(LevelEntryRef ref, bool is_locked) {
    locked_.erase(ref);
    if (!is_locked) return;
    locked_.insert(ref);
    selection.erase(ref);
}

void EditSession::set_hidden(LevelEntryRef ref, bool is_hidden) {
    if (ref == level_entry || hidden_.contains(ref) == is_hidden) return;
    if (hidden_.erase(ref) == 0) hidden_.insert(ref);
    selection.erase(ref);
    if (entry_index()[ref].layer != nullptr) preview_->invalidate_layers();
    preview_->invalidate_objects();
    preview_->repaint_all();
}

void EditSession::on_level_changed(const EditableJson& before) {
    const EditableJson now = entry(level_entry);
    start_ = now.point("start").value_or(Vec2{});
    if (Diagnostics ignored; now.string("theme") != before.string("theme")) load_theme(now.string("theme"), ignored);
    if (now.string("time") != before.string("time")) preview_->invalidate_layers();
}

void EditSession::on_entry_changed(LevelEntryRef ref, const std::string& before) {
    revision_ = fresh_identity();
    const LevelEntrySummary old_info = before.empty() ? LevelEntrySummary{} : entry_index()[ref];
    entry_index_->update(ref, document.json(ref));
    const LevelEntrySummary& new_info = entry_index()[ref];
    if (!document.has(ref)) selection.erase(ref);
    preview_->invalidate_objects();
    if (ref.section == LevelSection::level) on_level_changed(EditableJson(before));
    if (ref.section == LevelSection::terrain) preview_->invalidate(changed_ground(EditableJson(before), entry(ref)));
    if (ref.section == LevelSection::prefabs) {
        for (const LevelEntrySummary* info : {&old_info, &new_info}) {
            if (info->prefab == nullptr) continue;
            if (info->prefab->has_parallax_props) preview_->invalidate_layers();
            Bounds area = info->bounds.grown(1);
            if (info->prefab->has_terrain) area.min.y = -2 * world_limit_m;
            preview_->invalidate({{area}});
        }
    }
    if (ref.section != LevelSection::props) return;
    if (old_info.layer != nullptr || new_info.layer != nullptr) preview_->invalidate_layers();
    if (const Bounds both = old_info.bounds.with(new_info.bounds); !both.empty())
        preview_->invalidate({{both.grown(0.3)}, SceneryChange::Layers::props});
}

void EditSession::change(LevelEntryRef ref, const std::function<void(EditableJson&)>& edit) {
    EditableJson json = entry(ref);
    edit(json);
    document.set(ref, json.text());
}

EditorLevelView& EditSession::preview() {
    if (!document.is_mid_step() && std::exchange(repainted_revision_, revision_) != revision_) preview_->repaint_all();
    preview_->update(camera.view().visible());
    return *preview_;
}

Transform EditSession::bounds_to_world(LevelEntryRef ref) const {
    const Theme::Layer* layer = entry_index()[ref].layer;
    if (layer == nullptr) return {};
    const Viewport view = camera.view();
    const ParallaxView parallax{0, view.size_px(), parallax_camera(view.visible().centre(), start_), 0, 0};
    return view.to_screen().inverse() * layer_to_screen(*layer, parallax, layer->height_m);
}

Transform EditSession::foot_to_world(LevelEntryRef ref) const {
    const Theme::Layer* layer = entry_index()[ref].layer;
    return layer == nullptr ? Transform{}
                            : bounds_to_world(ref) * Transform::scaling(std::max(layer->parallax.x, 0.001), 1);
}

Bounds EditSession::world_bounds(LevelEntryRef ref) const {
    const Bounds& bounds = entry_index()[ref].bounds;
    return bounds.empty() ? bounds : bounds_to_world(ref)(bounds);
}

Polyline EditSession::outline_of(LevelEntryRef ref) const {
    if (entry_index()[ref].bounds.empty()) return {};
    if (ref.section == LevelSection::terrain) return terrain_outline(entry(ref));
    Polyline line = corners_of(world_bounds(ref));
    line.push_back(line.front());
    return line;
}

std::optional<LevelEntryRef> EditSession::pick(Vec2 point, const std::function<bool(LevelEntryRef)>& is_wanted) {
    const double near_m = camera.metres(7);
    std::optional<LevelEntryRef> best;
    double least = std::numeric_limits<double>::max();
    for (const LevelEntryRef ref : preview().nearby_entries()) {
        const Bounds bounds = world_bounds(ref);
        if (bounds.empty() || !bounds.grown(near_m).contains(point) || !is_wanted(ref)) continue;
        const bool is_a_line = ref.section == LevelSection::terrain || ref.section == LevelSection::cameras;
        if (is_a_line ? distance_to_line(outline_of(ref), point) > near_m : !bounds.grown(near_m / 2).contains(point))
            continue;
        // The smallest entry wins. A line counts as larger than a crate and smaller than a tree. Selected entries are
        // favoured, and props on parallax layers come last.
        const double size = (is_a_line ? 6 : bounds.size().x * bounds.size().y) * (selection.contains(ref) ? 0.8 : 1) +
                            (entry_index()[ref].layer != nullptr ? 1e4 : 0);
        if (size <= least) std::tie(best, least) = std::pair(ref, size);
    }
    return best;
}

std::optional<LevelEntryRef> EditSession::pick_terrain(Vec2 point) {
    for (const LevelEntryRef ref : std::views::reverse(preview().nearby_entries())) {
        if (ref.section != LevelSection::terrain || !entry_index().reach(ref).contains(point) || !can_select(ref))
            continue;
        Polyline line = outline_of(ref);
        if (const TerrainEntryType& type = terrain_type_of(entry_index()[ref].type); type.ends == LineEnds::open) {
            if (!type.is_solid) continue;
            line.insert(line.end(), {{line.back().x, point.y - 1}, {line.front().x, point.y - 1}});
        }
        if (encloses(line, point)) return ref;
    }
    return std::nullopt;
}

std::set<LevelEntryRef> EditSession::entries_inside(const Bounds& box) const {
    std::set<LevelEntryRef> found;
    for (const LevelEntryRef ref : entry_index().overlapping(box)) {
        if (const Bounds bounds = world_bounds(ref); !bounds.empty() && box.contains(bounds) && can_select(ref))
            found.insert(ref);
    }
    return found;
}

}  // namespace fox
