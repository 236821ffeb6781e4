#include "app/screens/world_map_screen.hpp"

#include <algorithm>

#include "app/menus/pages.hpp"
#include "app/pixel_budget.hpp"
#include "game/progress/shop.hpp"
#include "view/drawing/text_format.hpp"

namespace fox {
namespace {

bool has_hidden_exit(const PlayablePack::Entry& entry, const LevelAchievements& record) {
    return record.is_won && entry.summary.has_secret_exit && !record.found_secret_exit;
}

}  // namespace

WorldMapScreen::WorldMapScreen(AppContext& app, const OpenWorldMap& request, Diagnostics& diagnostics)
    : app_(app),
      request_(request),
      pack_(request.pack ? request.pack : app.campaign),
      entries_(pack_->entries()),
      map_file_(load_pack_map(pack_->files(), app.data.assets(), diagnostics)),
      focus_(request.passed_index.value_or(request.focus.value_or(pack_->last_played(app.profile.save())))) {
    if (!map_file_) return;
    AssetCollector collector(map_file_->art, "", assets_, diagnostics);
    map_.emplace(map_file_->pages, collector);
    if (diagnostics.errors() > 0 ||
        !check_pixel_budget(assets_, pack_->files().file(pack_->files().manifest.map), diagnostics) ||
        !app.platform.preload_sprites(assets_, diagnostics) ||
        !app.platform.preload_sounds(assets_, app.art(), diagnostics))
        return;
    app.menus.close_all();
    if (request.passed_index) {
        next_focus_ = pack_->next_level(*request.passed_index, app.profile.save(), request.by_secret_exit);
        // After the last level, he goes back to one that a short cut left out, or that was added since he passed by.
        if (!next_focus_) next_focus_ = pack_->first_unpassed(app.profile.save());
    }
    map_->advance(view_model(), 0);
}

int WorldMapScreen::first_of_world(int index) const {
    return static_cast<int>(std::ranges::find(entries_, entries_[index].world, &PlayablePack::Entry::world) -
                            entries_.begin());
}

std::optional<int> WorldMapScreen::next_world(int direction) const {
    const auto is_open = [this](int index) { return pack_->is_open(index, app_.profile.save()); };
    for (int index = focus_; index >= 0 && index < std::ssize(entries_); index += direction) {
        if (entries_[index].world == entries_[focus_].world || !is_open(index)) continue;
        int first = first_of_world(index);
        while (!is_open(first)) ++first;
        return first;
    }
    return std::nullopt;
}

const AppContext::RecordStatus& WorldMapScreen::status_of(int index) const {
    if (!statuses_.contains(index))
        statuses_[index] = app_.record_status(entries_[index].file, entries_[index].save_key);
    return statuses_.at(index);
}

std::string WorldMapScreen::remark_for(int index) const {
    const SaveData& save = app_.profile.save();
    const LevelAchievements& record = save.record_of(entries_[index].save_key);
    if (!pack_->is_open(index, save)) return pack_->how_to_open(index, save);
    return with_key_names(record.saved_checkpoint && status_of(index).can_resume
                              ? "{jump} to go on from your checkpoint"
                          : record.is_skipped                        ? "Skipped. {jump} to try it"
                          : has_hidden_exit(entries_[index], record) ? "It hides a secret exit. {jump} to play"
                                                                     : "{jump} to play",
                          app_.key_names_outside_play());
}

WorldMapLevelInfo WorldMapScreen::level_info(int index) const {
    const SaveData& save = app_.profile.save();
    const LevelSummary& level = entries_[index].summary;
    const LevelAchievements& record = save.record_of(entries_[index].save_key);
    const BestTimes times = index == focus_ || statuses_.contains(index) ? status_of(index).times : BestTimes{};
    return {.name = level.name,
            .remark = remark_for(index),
            .is_unlocked = pack_->is_open(index, save),
            .is_bonus = entries_[index].is_bonus,
            .is_won = record.is_won,
            .can_resume = record.saved_checkpoint && status_of(index).can_resume,
            .times = times,
            .leaves_found = count_found(record.leaves, level.leaves),
            .total_leaves = static_cast<int>(level.leaves.size()),
            .gems_found = std::min(record.gems, level.gems),
            .total_gems = level.gems,
            .par_ticks = level.par_ticks,
            .medals = level.medals,
            .medal = record.medal_with(times, level.medals),
            .has_hidden_exit = has_hidden_exit(entries_[index], record),
            .found_secret_exit = record.found_secret_exit && level.has_secret_exit};
}

void WorldMapScreen::add_links_to(int index, WorldMapViewModel& map) const {
    const int first = first_of_world(index);
    for (const PlayablePack::Link& link : entries_[index].after) {
        if (!link.from || *link.from < first) continue;
        const bool is_open = pack_->is_met(link, map.world, app_.profile.save());
        const bool was_just_taken = link.from == request_.passed_index && link.is_secret == request_.by_secret_exit;
        map.links.push_back({*link.from - first, index - first, link.is_secret, is_open,
                             is_open && was_just_taken && request_.is_first_pass});
    }
}

WorldMapViewModel WorldMapScreen::view_model() const {
    const SaveData& save = app_.profile.save();
    const int first = first_of_world(focus_);
    const PlayablePack::Finds finds = pack_->finds(save);
    const bool is_won = save.record_of(entries_[focus_].save_key).is_won;
    WorldMapViewModel map{
        .world = entries_[focus_].world,
        .focus = focus_ - first,
        .has_world_before = next_world(-1).has_value(),
        .has_world_after = next_world(1).has_value(),
        .back_label = pack_->is_campaign() ? "Title" : "Back",
        .shop_label = pack_->is_campaign() ? with_key_names("Shop: {grab}", app_.key_names_outside_play()) : "",
        .time_trial_label = is_won ? with_key_names("Time trial: {shoot}", app_.key_names_outside_play()) : "",
        .is_world_won = pack_->is_world_won(entries_[focus_].world, save),
        .scarf = save.outfit.scarf,
        .cubs = finds.cubs,
        .leaves_found = finds.leaves,
        .total_leaves = finds.total_leaves,
        .gems_in_purse = gems_in_purse(save)};
    for (int index = first; index < std::ssize(entries_) && entries_[index].world == map.world; ++index) {
        map.levels.push_back(level_info(index));
        add_links_to(index, map);
    }
    return map;
}

void WorldMapScreen::visit_shop() {
    if (!pack_->is_campaign()) return;
    app_.menus.play_sound(MenuStack::Sound::choose);
    open_shop(app_);
}

void WorldMapScreen::offer_time_trial() {
    const bool is_won = app_.profile.save().record_of(entries_[focus_].save_key).is_won;
    app_.menus.play_sound(is_won ? MenuStack::Sound::choose : MenuStack::Sound::refuse);
    if (!is_won) return;
    next_focus_.reset();
    app_.menus.open([page = time_trial_page(app_, {pack_, focus_}, status_of(focus_))] { return page; });
}

void WorldMapScreen::move_to(std::optional<int> index) {
    if (index != focus_) app_.menus.play_sound(index ? MenuStack::Sound::move : MenuStack::Sound::refuse);
    focus_ = index.value_or(focus_);
    next_focus_.reset();
}

void WorldMapScreen::handle_step(MenuStep step) {
    const int direction = step == MenuStep::up || step == MenuStep::left ? -1 : 1;
    if (step == MenuStep::up || step == MenuStep::down) return move_to(next_world(direction));
    if (step == MenuStep::left || step == MenuStep::right) {
        const int next = focus_ + direction;
        if (next < 0 || next >= std::ssize(entries_)) return move_to(std::nullopt);
        const auto world = next_world(direction);
        const bool may_step =
            entries_[next].world == entries_[focus_].world || (world && entries_[*world].world == entries_[next].world);
        return move_to(may_step ? std::optional(next) : world);
    }
    if (step == MenuStep::back) {
        app_.menus.play_sound(MenuStack::Sound::back);
        app_.screen_request = pack_->is_campaign() ? OpenTitle{} : OpenTitle{LevelList::custom, pack_->files().source};
        return;
    }
    // A quick press after a win chooses the next level, not the one just won.
    const int index = next_focus_.value_or(focus_);
    const bool is_open = pack_->is_open(index, app_.profile.save());
    app_.menus.play_sound(is_open ? MenuStack::Sound::choose : MenuStack::Sound::refuse);
    if (is_open) app_.screen_request = PlayLevelRequest::in(pack_, index);
}

void WorldMapScreen::handle_pointer(const InputEvents::Pointer& pointer) {
    using Activity = InputEvents::Pointer::Type;
    using Type = WorldMapRenderer::Target::Type;
    if (pointer.type == Activity::wheel_up || pointer.type == Activity::wheel_down)
        return handle_step(pointer.type == Activity::wheel_up ? MenuStep::left : MenuStep::right);
    const auto [type, index] = map_->target_at(view_model(), app_.size_px, pointer.at_px);
    if (type == Type::level && pointer.type != Activity::release) move_to(first_of_world(focus_) + index);
    if (pointer.type != Activity::press || type == Type::nothing) return;
    if (type == Type::shop) return visit_shop();
    if (type == Type::time_trial) return offer_time_trial();
    handle_step(type == Type::back           ? MenuStep::back
                : type == Type::world_before ? MenuStep::up
                : type == Type::world_after  ? MenuStep::down
                                             : MenuStep::choose);
}

void WorldMapScreen::handle(const MappedInputEvent& intent) {
    if (app_.menus.depth() > 0) return app_.menus.handle(intent, app_.size_px);
    if (intent.request == AppRequest::quit) app_.screen_request = QuitGame{};
    if (intent.step) return handle_step(*intent.step);
    if (intent.begins(InputAction::grab)) return visit_shop();
    if (intent.begins(InputAction::shoot)) return offer_time_trial();
    if (intent.pointer) handle_pointer(*intent.pointer);
}

void WorldMapScreen::advance(double frame_s) {
    constexpr double focus_delay_s = 0.9;
    const double seconds = std::min(frame_s, FixedTimestep::stall_s);
    age_s_ += seconds;
    if (next_focus_ && age_s_ > focus_delay_s && !map_->is_opening_a_path()) move_to(next_focus_);
    map_->advance(view_model(), seconds);
    std::ranges::copy(map_->take_sounds(), std::back_inserter(app_.output.sounds));
}

DrawList WorldMapScreen::draw() const {
    DrawList list = map_->draw(view_model(), app_.size_px, !app_.settings().graphics.reduced_flashing);
    app_.menus.draw(list, app_.size_px);
    return list;
}

}  // namespace fox
