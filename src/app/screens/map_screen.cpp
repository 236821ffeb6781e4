#include "app/screens/map_screen.hpp"

#include <fmt/format.h>

#include "formats/atlas_file.hpp"

namespace fox {

MapScreen::MapScreen(Lobby& lobby, const ToMap& way, Diagnostics& diagnostics)
    : lobby_(lobby),
      stops_(lobby.campaign.stops()),
      focus_(way.won.value_or(lobby.campaign.last_played(lobby.profile.save()))) {
    auto atlas = load_atlas(lobby.art(), diagnostics);
    if (!atlas) return;
    ArtPicker picker(lobby.art(), "", pickings_, diagnostics);
    map_.emplace(std::move(*atlas), picker);
    if (diagnostics.errors() > 0 || !lobby.devices.stock_pictures(pickings_, diagnostics)) return;
    lobby.menus.close_all();
    for (const Campaign::Stop& stop : stops_) summaries_.push_back(summary_of(stop.file));
    if (way.won) leaping_to_ = lobby.campaign.after(*way.won);
    map_->advance(picture(), 0);
}

int MapScreen::first_of_world(int stop) const {
    return static_cast<int>(std::ranges::find(stops_, stops_[stop].world, &Campaign::Stop::world) - stops_.begin());
}

std::optional<int> MapScreen::next_world(int way) const {
    const auto is_open = [this](int stop) { return lobby_.campaign.is_open(stop, lobby_.profile.save()); };
    for (int stop = focus_; stop >= 0 && stop < std::ssize(stops_); stop += way) {
        if (stops_[stop].world == stops_[focus_].world || !is_open(stop)) continue;
        int first = first_of_world(stop);
        while (!is_open(first)) ++first;
        return first;
    }
    return std::nullopt;
}

const Lobby::Standing& MapScreen::standing_of(int stop) const {
    if (!standings_.contains(stop)) standings_[stop] = lobby_.standing_in(stops_[stop].file, stops_[stop].key);
    return standings_.at(stop);
}

std::string MapScreen::remark_on(int stop) const {
    const Save& save = lobby_.profile.save();
    const LevelRecord& record = save.record_of(stops_[stop].key);
    if (lobby_.campaign.is_open(stop, save))
        return with_key_names(record.bookmark && standing_of(stop).can_resume ? "{jump} to go on from your checkpoint"
                              : record.is_skipped                             ? "Skipped. {jump} to try it"
                                                                              : "{jump} to play",
                              lobby_.key_names());
    if (!stops_[stop].is_bonus) return "It opens when you have passed the level before it.";
    return fmt::format("{} golden leaves from this world open it. You have {}.", Campaign::leaves_for_a_bonus,
                       lobby_.campaign.leaves_in(stops_[stop].world, save));
}

MapPicture MapScreen::picture() const {
    const Save& save = lobby_.profile.save();
    const int first = first_of_world(focus_);
    MapPicture map{stops_[focus_].world, {}, focus_ - first, next_world(-1).has_value(), next_world(1).has_value()};
    for (int stop = first; stop < std::ssize(stops_) && stops_[stop].world == map.world; ++stop) {
        const LevelSummary& level = summaries_[stop];
        const LevelRecord& record = save.record_of(stops_[stop].key);
        map.stops.push_back({.name = level.name,
                             .remark = remark_on(stop),
                             .is_open = lobby_.campaign.is_open(stop, save),
                             .is_bonus = stops_[stop].is_bonus,
                             .is_won = record.is_won,
                             .can_resume = record.bookmark && standing_of(stop).can_resume,
                             .times = stop == focus_ ? standing_of(stop).times : BestTimes{},
                             .leaves_found = count_found(record.leaves, level.leaves),
                             .leaves = static_cast<int>(level.leaves.size()),
                             .gems_found = std::min(record.gems, level.gems),
                             .gems = level.gems,
                             .par_ticks = level.par_ticks});
    }
    return map;
}

void MapScreen::move_to(std::optional<int> stop) {
    if (stop != focus_) lobby_.menus.sound(stop ? Menus::Sound::move : Menus::Sound::refuse);
    focus_ = stop.value_or(focus_);
    leaping_to_.reset();
}

void MapScreen::take_step(MenuStep step) {
    const int way = step == MenuStep::up || step == MenuStep::left ? -1 : 1;
    if (step == MenuStep::up || step == MenuStep::down) return move_to(next_world(way));
    if (step == MenuStep::left || step == MenuStep::right) {
        const int next = focus_ + way;
        if (next < 0 || next >= std::ssize(stops_)) return move_to(std::nullopt);
        const auto world = next_world(way);
        const bool may_step =
            stops_[next].world == stops_[focus_].world || (world && stops_[*world].world == stops_[next].world);
        return move_to(may_step ? std::optional(next) : world);
    }
    if (step == MenuStep::back) {
        lobby_.menus.sound(Menus::Sound::back);
        lobby_.destination = ToTitle{};
        return;
    }
    const int stop = leaping_to_.value_or(focus_);  // A quick press means the next level, not that one again.
    const bool is_open = lobby_.campaign.is_open(stop, lobby_.profile.save());
    lobby_.menus.sound(is_open ? Menus::Sound::choose : Menus::Sound::refuse);
    if (is_open) lobby_.destination = lobby_.way_to(stop);
}

void MapScreen::follow_pointer(const Happenings::Pointer& pointer) {
    using Act = Happenings::Pointer::Act;
    using Type = WorldMap::Target::Type;
    if (pointer.act == Act::wheel_up || pointer.act == Act::wheel_down)
        return take_step(pointer.act == Act::wheel_up ? MenuStep::left : MenuStep::right);
    const auto [type, stop] = map_->target_at(picture(), lobby_.size_px, pointer.at_px);
    if (type == Type::stop && pointer.act != Act::release) move_to(first_of_world(focus_) + stop);
    if (pointer.act != Act::press || type == Type::nothing) return;
    take_step(type == Type::back           ? MenuStep::back
              : type == Type::world_before ? MenuStep::up
              : type == Type::world_after  ? MenuStep::down
                                           : MenuStep::choose);
}

void MapScreen::handle(const Intent& intent) {
    if (lobby_.menus.depth() > 0) return lobby_.menus.handle(intent, lobby_.size_px);
    if (intent.request == Request::quit) lobby_.destination = ToQuit{};
    if (intent.step) return take_step(*intent.step);
    if (intent.pointer) follow_pointer(*intent.pointer);
}

void MapScreen::advance(double frame_s) {
    constexpr double lingering_s = 0.9;
    const double seconds = std::min(frame_s, TickPacer::stall_s);
    age_s_ += seconds;
    if (leaping_to_ && age_s_ > lingering_s) move_to(leaping_to_);
    map_->advance(picture(), seconds);
}

DrawList MapScreen::draw() const {
    DrawList list = map_->draw(picture(), lobby_.size_px);
    lobby_.menus.draw(list, lobby_.size_px);
    return list;
}

}  // namespace fox
