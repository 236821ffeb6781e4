#pragma once

#include "app/screens/screen_manager.hpp"
#include "core/math/random.hpp"
#include "platform/audio/audio_player.hpp"
#include "platform/input/input_devices.hpp"
#include "platform/render/cpu_canvas.hpp"
#include "support/test_levels.hpp"

namespace fox::test {

// An automatic player for the whole game. It uses the real painting and audio mixing but no window, and works on copies
// of the shipped levels.
class SoakBot final : public PlatformServices {
public:
    SoakBot();

    const std::vector<PlayablePack::Entry>& entries() const { return app_->campaign->entries(); }
    PlayLevelRequest request_for(int index) const { return app_->campaign_request(index); }

    // Wins a level by pressing the keys of its stored run. Throws if that does not win.
    void win(int index);
    // Plays a level at random, with rewinding and the overlay.
    void play_randomly(int index);
    void use_menus_randomly(const ScreenRequest& from);
    void edit_randomly(int index);
    // Goes to the same screen each time, so that the memory in use can be compared.
    void go_idle();

    struct Counts {
        double seconds = 0;
        int wins = 0;
        int deaths = 0;
        int editor_events = 0;
        int pictures = 0;
    };
    const Counts& counts() const { return counts_; }

    bool preload_sprites(const UsedAssets& assets, Diagnostics& diagnostics) override;
    bool preload_sounds(const UsedAssets& assets, const ArtLibrary& art, Diagnostics& diagnostics) override;
    std::string label_of(const ControlName& control) const override { return control; }
    ControlName key_of(AppRequest shortcut) const override { return InputDevices::key_of(shortcut); }
    std::string clipboard() const override { return clipboard_; }
    void set_clipboard(const std::string& text) override { clipboard_ = text; }

private:
    void go_to(const ScreenRequest& request);
    void start_level(int index);
    void frame(const InputEvents& input, double frame_s);
    void wait(double seconds);
    void paint();
    void tap(const std::string& key, std::optional<AppRequest> shortcut = {});
    void hold(Input buttons, double frame_s);
    Vec2 random_point();
    void send_ui_event(UiEvent event);

    TempFolder folder_;
    CpuCanvas canvas_;
    AudioPlayer audio_;
    std::optional<AppContext> app_;
    std::optional<ScreenManager> screens_;
    std::string clipboard_;
    Random random_;
    Counts counts_;
    double since_picture_s_ = 0;
    int tick_ = 0;  // The current tick of the level that is being played.
};

}  // namespace fox::test
