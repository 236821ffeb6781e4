#include "editor/preview.hpp"

#include <fmt/format.h>

#include <ranges>

#include "editor/arcs.hpp"
#include "formats/level_file.hpp"

namespace fox {

void Preview::touch(const Bounds& area, bool is_of_the_ground) {
    constexpr size_t most_changes = 400;
    if (changes_.size() == most_changes) settle();
    changes_.push_back({area, is_of_the_ground, fresh_identity()});
    is_stale_ = true;
}

void Preview::touch_layers() {
    layers_identity_ = fresh_identity();
    is_stale_ = true;
}

void Preview::settle() {
    changes_.clear();
    settled_identity_ = fresh_identity();
}

void Preview::choose_entries() {
    near_ = survey_.reaching(window_);
    const auto how_far = [&](Ref ref) {
        return ref.part == Part::objects || (ref.part == Part::props && survey_[ref].layer == nullptr)
                   ? distance(survey_.reach(ref).centre(), window_.centre())
                   : 0;
    };
    leaves_some_out_ = near_.size() > most_shown;
    if (!leaves_some_out_) return;
    std::ranges::nth_element(near_, near_.begin() + most_shown, {}, how_far);
    const auto left_out =
        std::ranges::remove_if(near_.begin() + most_shown, near_.end(), [&](Ref ref) { return how_far(ref) > 0; });
    near_.erase(left_out.begin(), left_out.end());
    std::ranges::sort(near_);
}

std::string Preview::text_of_near() const {
    const JsonText level(manuscript_.json(the_level));
    std::string text = fmt::format(R"({{"format": {}, "start": {}, "time": {})", level_format,
                                   json_of(level.point("start").value_or(Vec2{})), json_string(level.string("time")));
    for (const Part part : {Part::terrain, Part::objects, Part::props}) {
        text += fmt::format(R"(, "{}": [)", key_of(part));
        for (const Ref ref : near_) {
            if (ref.part == part) text.append(manuscript_.json(ref)).append(",");
        }
        text += ']';
    }
    return text + '}';
}

void Preview::look_at(const Bounds& visible) {
    // Tiles reach beyond the view, and pictures beyond their things.
    const double needed_m = 6 + visible.size().y * 0.4;
    if (!is_stale_ && window_.contains(visible.grown(needed_m)) &&
        window_.size().y < 2 * visible.grown(needed_m).size().y)
        return;
    is_stale_ = false;
    window_ = visible.grown(needed_m * 1.4);
    choose_entries();

    Diagnostics ignored;
    scene_ = std::make_unique<Scene>();
    scene_->level = read_draft(Document::parse({"", text_of_near()}, ignored).value(), tuning_, wardrobe_);
    ArtPicker picker(*wardrobe_.art, level().scenery.time, scene_->pickings, ignored);
    scene_->stage.emplace(level(), picker, layers_identity_);
    if (ignored.errors() > 0) throw std::runtime_error(first_of(ignored, Severity::error));
    // Naming his place spares every edit the search for a safe one.
    const Beginning at_the_start{.hero_centre = room_for_the_hero(level(), tuning_, level().start)};
    scene_->stage->cut_to(scene_->simulation.emplace(level(), tuning_, at_the_start));
}

DrawList Preview::draw(const Viewport& view, Vec2 centre, bool shows_foreground) const {
    const auto revision = [this](const Bounds& area, bool is_of_the_ground) {
        for (const Change& change : std::views::reverse(changes_)) {
            if (change.area.overlaps(area) && (change.is_of_the_ground || !is_of_the_ground)) return change.revision;
        }
        return settled_identity_;
    };
    return scene_->stage->draw(*scene_->simulation,
                               {.size_px = view.size_px(),
                                .centre = centre,
                                .drafting = Drafting{view.pixels_per_metre(), shows_foreground, revision}});
}

}  // namespace fox
