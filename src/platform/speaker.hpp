#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>

#include "core/diagnostics.hpp"
#include "core/sound_list.hpp"

namespace fox {

// Plays effects and music. With no sound device it plays nothing, and all else works the same.
class Speaker {
public:
    Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    // Call it every frame. It opens the sound device again after it was unplugged, or when a first one appears.
    void reconnect(Diagnostics& diagnostics);

    // Reads NAME.ogg from the folder for each name that it does not have yet.
    bool load_sounds(const std::string& folder, const std::set<std::string, std::less<>>& names,
                     Diagnostics& diagnostics);
    // Loops it. An empty name is silence. Naming the same piece again does nothing, even if it was damaged.
    bool play_music(const std::string& file, Diagnostics& diagnostics);
    // The same for the bed under it.
    bool play_ambience(const std::string& file, Diagnostics& diagnostics);
    // The bed counts as an effect.
    void set_volumes(double music, double effects);
    void play(const SoundList& sounds);

private:
    struct Loaded;

    void open_device();
    void close_device();
    void decode_sounds(Diagnostics& diagnostics);

    bool has_audio_system_;
    bool has_device_ = false;
    std::optional<uint64_t> next_try_ms_;  // When to look again for a device that was lost.
    double effects_volume_ = 1;
    std::unique_ptr<Loaded> loaded_;
};

}  // namespace fox
