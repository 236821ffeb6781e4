#include "app/screens/map_screen.hpp"

#include <fmt/core.h>

#include "formats/atlas_file.hpp"

namespace fox {

MapScreen::MapScreen(Lobby& lobby, const ToMap& way, Diagnostics& diagnostics)
    : lobby_(lobby),
      stops_(lobby.campaign.stops()),
      focus_(way.won.value_or(lobby.campaign.index_of(lobby.profile.save().last_level))) {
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
    for (int stop = focus_; stop >= 0 && stop < std::ssize(stops_); stop += way) {
        if (stops_[stop].world == stops_[focus_].world) continue;
        const int first = first_of_world(stop);
        return lobby_.campaign.is_open(first, lobby_.profile.save()) ? std::optional(first) : std::nullopt;
    }
    return std::nullopt;
}

std::string MapScreen::remark_on(int stop) const {
    const Save& save = lobby_.profile.save();
    const LevelRecord& record = save.record_of(stops_[stop].key);
    if (lobby_.campaign.is_open(stop, save))
        return with_key_names(record.bookmark     ? "{jump} to go on from your checkpoint"
                              : record.is_skipped ? "Skipped. {jump} to try it"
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
        map.stops.push_back({level.name, remark_on(stop), lobby_.campaign.is_open(stop, save), stops_[stop].is_bonus,
                             save.record_of(stops_[stop].key), level.leaves, level.gems, level.par_ticks});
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
        const bool exists =
            next >= 0 && next < std::ssize(stops_) && (stops_[next].world == stops_[focus_].world || next_world(way));
        return move_to(exists ? std::optional(next) : std::nullopt);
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
