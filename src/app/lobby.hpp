#pragma once

#include "app/campaign.hpp"
#include "app/data_folder.hpp"
#include "app/devices.hpp"
#include "app/menus/menus.hpp"
#include "app/profile.hpp"
#include "app/screens/screen.hpp"

namespace fox {

// What all the screens share.
class Lobby {
public:
    // The menus take their art from `first`, which may be any level.
    Lobby(DataFolder data, PlayerFolders folders, Devices& devices, std::shared_ptr<const Bundle> first,
          Diagnostics& diagnostics);

    const Art& art() const { return first_->art; }
    std::string title_music() const { return art().music_file("title"); }
    const Settings& settings() const { return profile.settings(); }
    // Of the device that the player last touched.
    KeyNames key_names() const;

    // Each reads what it needs into the devices.
    std::optional<Production> ready(std::shared_ptr<const Bundle> bundle, Diagnostics& diagnostics);
    std::optional<Production> ready(const std::filesystem::path& level, Diagnostics& diagnostics);

    ToLevel way_to(int stop) const;
    // What still holds of a level's record: its times, and whether its checkpoint exists. It has to load the level
    // if the record has either, so it is too slow for every frame.
    struct Standing {
        BestTimes times;
        bool can_resume = false;
    };
    Standing standing_in(const std::filesystem::path& level, std::string_view key);

private:
    std::shared_ptr<const Bundle> first_;
    Pickings pickings_;
    ArtPicker picker_;

public:
    DataFolder data;
    Devices& devices;
    Profile profile;
    Campaign campaign;
    Menus menus;

    Vec2 size_px{1280, 720};
    bool is_on_a_pad = false;
    OverlayFigures::Times times{};
    std::function<void(const Simulation&)> on_tick;  // Of a level that is being played or watched.
    std::optional<Destination> destination;
    std::optional<Play::Result> first_result;

    // For the devices, since they last took it.
    struct Output {
        SoundList sounds;
        double jolt = 0;
        int ticks = 0;
        std::string messages;  // For the terminal.
    } output;
};

}  // namespace fox
