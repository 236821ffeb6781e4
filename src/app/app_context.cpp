#include "app/app_context.hpp"

#include "app/pixel_budget.hpp"
#include "game/replay/fingerprint.hpp"

namespace fox {

AppContext::AppContext(DataFolder data, PlayerFolders folders, PlatformServices& platform,
                       std::shared_ptr<const LevelBundle> menu_bundle, Diagnostics& diagnostics)
    : menu_bundle_(std::move(menu_bundle)),
      collector_(art(), "", assets_, diagnostics),
      data(std::move(data)),
      platform(platform),
      profile(std::move(folders)),
      campaign(PlayablePack::open(this->data.levels(), PlayablePack::Role::campaign, diagnostics)),
      thumbnails(this->data.assets()),
      menus(collector_),
      touch_painter(collector_) {
    platform.preload_sounds(assets_, art(), diagnostics);
}

KeyNames AppContext::key_names() const {
    if (device == InputDevice::touch_screen) return touch_control_names;
    return settings().bindings.key_names(device == InputDevice::pad,
                                         [this](const ControlName& control) { return platform.label_of(control); });
}

KeyNames AppContext::key_names_outside_play() const {
    KeyNames names = key_names();
    if (device == InputDevice::touch_screen) names.fill("Tap");
    return names;
}

KeyNames AppContext::second_key_names() const {
    return settings().second_bindings.key_names(
        players.pad_of(1).has_value(), [this](const ControlName& control) { return platform.label_of(control); });
}

std::optional<AssistSettings> AppContext::second_assists() const {
    return players.has_second() ? std::optional(settings().second_assists) : std::nullopt;
}

std::vector<int> AppContext::pads_to_rumble() const {
    std::vector<int> pads;
    for (int player = device == InputDevice::pad ? 0 : 1; player < most_players && settings().rumble; ++player) {
        if (const auto pad = players.pad_of(player)) pads.push_back(*pad);
    }
    return pads;
}

std::optional<DrawableLevel> AppContext::load_level(std::shared_ptr<const LevelBundle> bundle,
                                                    Diagnostics& diagnostics) {
    auto loaded = DrawableLevel::create(std::move(bundle), diagnostics, profile.save().outfit);
    if (!loaded || !check_pixel_budget(*loaded->assets, loaded->bundle->files.front(), diagnostics) ||
        !platform.preload_sprites(*loaded->assets, diagnostics) ||
        !platform.preload_sounds(*loaded->assets, loaded->bundle->art, diagnostics))
        return std::nullopt;
    return loaded;
}

std::optional<DrawableLevel> AppContext::load_level(const std::filesystem::path& level, Diagnostics& diagnostics) {
    return load_level(load_bundle(level, data.assets(), diagnostics), diagnostics);
}

void AppContext::play_custom_level(const CustomLevel& level) {
    level.label_record(profile);
    screen_request = PlayLevelRequest{.file = level.file, .save_key = level.save_key, .list = LevelList::custom};
}

AppContext::RecordStatus AppContext::record_status(const std::filesystem::path& level, std::string_view key) {
    const LevelAchievements& record = profile.save().record_of(key);
    if (record.best.empty() && record.best_for_two.empty() && !record.saved_checkpoint) return {};
    Diagnostics ignored;
    const auto bundle = load_bundle(level, data.assets(), ignored);
    if (!bundle) return {record.times_for("")};
    const std::string version = fingerprint(bundle->level, bundle->tuning);
    return {record.times_for(version), record.saved_checkpoint && record.saved_checkpoint->progress_in(bundle->level),
            profile.ghost_store().exists(profile.best_run_file(key, version))};
}

}  // namespace fox
