#include "editor/canvas/editor_level_view.hpp"

#include <fmt/format.h>

#include <ranges>

#include "editor/canvas/jump_arcs.hpp"
#include "formats/level/level_file.hpp"

namespace fox {

void EditorLevelView::invalidate(SceneryChange change) {
    constexpr size_t most_changes = 400;
    is_stale_ = true;
    if (change.layers == SceneryChange::Layers::props && is_behind_the_ground_) return;
    if (changes_.size() == most_changes) repaint_all();
    is_behind_the_ground_ = is_behind_the_ground_ || change.layers == SceneryChange::Layers::ground;
    changes_.push_back({std::move(change), fresh_identity()});
}

void EditorLevelView::catch_up_with_the_ground() {
    if (is_behind_the_ground_) repaint_all();
}

void EditorLevelView::invalidate_layers() {
    layers_identity_ = fresh_identity();
    is_stale_ = true;
}

void EditorLevelView::repaint_all() {
    changes_.clear();
    is_behind_the_ground_ = false;
    base_revision_ = fresh_identity();
}

void EditorLevelView::choose_entries() {
    nearby_ = entry_index_.overlapping(loaded_area_);
    std::erase_if(nearby_, [&](LevelEntryRef ref) { return hidden_.contains(ref); });
    const auto how_far = [&](LevelEntryRef ref) {
        return ref.section == LevelSection::objects ||
                       (ref.section == LevelSection::props && entry_index_[ref].layer == nullptr)
                   ? distance(entry_index_.reach(ref).centre(), loaded_area_.centre())
                   : 0;
    };
    is_truncated_ = nearby_.size() > max_entries;
    if (!is_truncated_) return;
    std::ranges::nth_element(nearby_, nearby_.begin() + max_entries, {}, how_far);
    const auto left_out = std::ranges::remove_if(nearby_.begin() + max_entries, nearby_.end(),
                                                 [&](LevelEntryRef ref) { return how_far(ref) > 0; });
    nearby_.erase(left_out.begin(), left_out.end());
    std::ranges::sort(nearby_);
}

std::string EditorLevelView::nearby_level_text() const {
    const EditableJson level(document_.json(level_entry));
    std::string text = fmt::format(R"({{"format": {}, "start": {}, "time": {})", level_format,
                                   json_of(level.point("start").value_or(Vec2{})), json_string(level.string("time")));
    for (const LevelSection section :
         {LevelSection::terrain, LevelSection::objects, LevelSection::props, LevelSection::prefabs}) {
        text += fmt::format(R"(, "{}": [)", key_of(section));
        for (const LevelEntryRef ref : nearby_) {
            if (ref.section == section) text.append(document_.json(ref)).append(",");
        }
        text += ']';
    }
    return text + '}';
}

void EditorLevelView::update(const Bounds& visible) {
    // A margin is needed because tiles reach beyond the view, and sprites beyond their objects' bounds.
    const double needed_m = 6 + visible.size().y * 0.4;
    if (!is_stale_ && loaded_area_.contains(visible.grown(needed_m)) &&
        loaded_area_.size().y < 2 * visible.grown(needed_m).size().y)
        return;
    is_stale_ = false;
    loaded_area_ = visible.grown(needed_m * 1.4);
    choose_entries();

    Diagnostics ignored;
    contents_ = std::make_unique<Contents>();
    contents_->level =
        read_level_preview(JsonDocument::parse({"", nearby_level_text()}, ignored).value(), tuning_, asset_context_);
    AssetCollector assets(*asset_context_.art, level().scenery.time, contents_->assets, ignored);
    contents_->renderer.emplace(level(), assets, layers_identity_);
    if (ignored.errors() > 0) throw std::runtime_error(first_message(ignored, Severity::error));
    // Giving the hero's position avoids a search for a safe one after every edit.
    const RunStart at_the_start{.hero_centre = hero_centre_at(level(), tuning_, level().start)};
    contents_->renderer->snap_to(contents_->simulation.emplace(level(), tuning_, at_the_start));
}

DrawList EditorLevelView::draw(const Viewport& view, Vec2 centre, bool shows_foreground) {
    // A hill's point can change a dozen tiles, which would take several frames' time to paint.
    constexpr size_t repaints_in_a_drag = 2;
    ground_tiles_.begin_frame(is_behind_the_ground_ ? repaints_in_a_drag : std::numeric_limits<size_t>::max());
    const auto latest_revision = [this](const Bounds& area, bool is_ground_layer) {
        const auto other_layers = is_ground_layer ? SceneryChange::Layers::props : SceneryChange::Layers::ground;
        const auto overlaps = [&](const Bounds& changed) { return changed.overlaps(area); };
        for (const auto& [change, change_revision] : std::views::reverse(changes_)) {
            if (change.layers != other_layers && std::ranges::any_of(change.areas, overlaps)) return change_revision;
        }
        return base_revision_;
    };
    const auto revision = [&](const Bounds& area, bool is_ground_layer) {
        const uint64_t latest = latest_revision(area, is_ground_layer);
        return is_ground_layer ? ground_tiles_.revision_to_draw(area.min, latest) : latest;
    };
    return contents_->renderer->draw(
        *contents_->simulation,
        {.size_px = view.size_px(),
         .centre = centre,
         .editor_view = EditorViewOptions{view.pixels_per_metre(), shows_foreground, revision}});
}

}  // namespace fox
