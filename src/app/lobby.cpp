#include "app/lobby.hpp"

#include "game/fingerprint.hpp"

namespace fox {

Lobby::Lobby(DataFolder data, PlayerFolders folders, Devices& devices, std::shared_ptr<const Bundle> first,
             Diagnostics& diagnostics)
    : first_(std::move(first)),
      picker_(art(), "", pickings_, diagnostics),
      data(std::move(data)),
      devices(devices),
      profile(std::move(folders)),
      campaign(this->data.levels()),
      menus(picker_) {
    devices.stock_sounds(pickings_, art(), diagnostics);
}

KeyNames Lobby::key_names() const {
    return settings().bindings.names(is_on_a_pad, [this](const Control& control) { return devices.label_of(control); });
}

std::optional<Production> Lobby::ready(std::shared_ptr<const Bundle> bundle, Diagnostics& diagnostics) {
    auto production = Production::mount(std::move(bundle), diagnostics);
    if (!production || !devices.stock_pictures(*production->pickings, diagnostics) ||
        !devices.stock_sounds(*production->pickings, production->bundle->art, diagnostics))
        return std::nullopt;
    return production;
}

std::optional<Production> Lobby::ready(const std::filesystem::path& level, Diagnostics& diagnostics) {
    return ready(load_bundle(level, data.assets(), diagnostics), diagnostics);
}

ToLevel Lobby::way_to(int stop) const {
    return {campaign.stops()[stop].file, campaign.stops()[stop].key, stop};
}

Lobby::Standing Lobby::standing_in(const std::filesystem::path& level, std::string_view key) {
    const LevelRecord& record = profile.save().record_of(key);
    if (record.best.empty() && !record.bookmark) return {};
    Diagnostics ignored;
    const auto bundle = load_bundle(level, data.assets(), ignored);
    if (!bundle) return {record.times_for("")};
    return {record.times_for(fingerprint(bundle->level, bundle->tuning)),
            record.bookmark && record.bookmark->progress_in(bundle->level)};
}

}  // namespace fox
