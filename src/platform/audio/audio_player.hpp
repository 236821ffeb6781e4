#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>

#include "core/diagnostics.hpp"
#include "core/sound_list.hpp"

namespace fox {

// Plays sounds, music and ambience. Without an audio device it is silent, but otherwise works the same.
class AudioPlayer {
public:
    AudioPlayer();
    AudioPlayer(const AudioPlayer&) = delete;
    AudioPlayer& operator=(const AudioPlayer&) = delete;
    ~AudioPlayer();

    // Call this every frame. It opens the audio device again after it was unplugged, or when the first one appears, and
    // decodes the sounds that had to wait.
    void reconnect(Diagnostics& diagnostics);

    // Loads NAME.ogg from the folder for each name that is not loaded yet.
    bool load_sounds(const std::string& folder, const std::set<std::string, std::less<>>& names,
                     Diagnostics& diagnostics);
    // Loops the music file. An empty name means silence, and so does a file that is still being downloaded. Naming the
    // same file again does nothing, even if it was damaged.
    bool play_music(const std::string& wanted, Diagnostics& diagnostics);
    // Works like play_music(), for the background sound that loops under the music.
    bool play_ambience(const std::string& wanted, Diagnostics& diagnostics);
    // The `effects` volume also applies to the ambience.
    void set_volumes(double music, double effects);
    void play(const SoundList& sounds);
    // Call this every frame with the effects that should be looping. They are not panned. Any other loop fades out.
    void set_loops(const SoundList& loops);

private:
    struct Resources;

    void open_device();
    void close_device();
    void decode_sounds(Diagnostics& diagnostics);

    bool has_audio_system_;
    bool has_device_ = false;
    std::optional<uint64_t> next_try_ms_;  // When to look again for a device that was lost.
    double effects_volume_ = 1;
    std::unique_ptr<Resources> resources_;
};

}  // namespace fox
