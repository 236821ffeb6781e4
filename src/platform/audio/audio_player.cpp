#include "platform/audio/audio_player.hpp"

#include <SDL.h>
#include <SDL_mixer.h>
#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <filesystem>
#include <utility>

#include "platform/audio/audio_filters.hpp"
#include "platform/audio/loop_mixer.hpp"
#include "platform/os/browser.hpp"
#include "platform/sdl_handle.hpp"

namespace fox {
namespace {

constexpr int channels = 24;
constexpr int ambience_channel = 0;
constexpr int effects_group = 1;
// A page mixes on the thread that also draws, so its buffer must outlast a slow frame.
constexpr int buffer_frames = browser::is_present ? 2048 : 512;
constexpr uint64_t retry_ms = 2000;
// With more sounds than this at once, each new one is quieter, so that together they never drown out the music.
constexpr double effects_at_full_volume = 4;

using Chunk = Handle<Mix_Chunk, Mix_FreeChunk>;

// Records that an audio device was added or lost. The flags are atomic because SDL reports this from its own threads.
struct DeviceEvents {
    std::atomic<bool> was_added = false;
    std::atomic<bool> was_lost = false;

    static int on_event(void* self, SDL_Event* event) {
        auto& events = *static_cast<DeviceEvents*>(self);
        if (event->type == SDL_AUDIODEVICEADDED && event->adevice.iscapture == 0) events.was_added = true;
        if (event->type == SDL_AUDIODEVICEREMOVED && event->adevice.iscapture == 0) events.was_lost = true;
        return 0;
    }
};

bool report_damaged_sound(const std::string& file, Diagnostics& diagnostics) {
    diagnostics.error(SourceLocation::start_of(file), fmt::format("this sound is damaged: {}", Mix_GetError()));
    return false;
}

std::span<float> samples_in(Uint8* bytes, size_t count) {
    return {reinterpret_cast<float*>(bytes), count / sizeof(float)};
}

int mixer_volume(double volume) {
    return static_cast<int>(MIX_MAX_VOLUME * volume);
}

}  // namespace

struct AudioPlayer::Resources {
    // The pitch-shifted copy of a sound that one channel is playing.
    struct Voice {
        std::vector<float> samples;
        Chunk chunk;
    };

    std::map<std::string, Chunk, std::less<>> sounds;
    // The file of each sound that is not decoded yet, by the sound's name. SDL can decode only once it has a device,
    // and a browser has to download the file first.
    std::map<std::string, std::string> undecoded_files;
    std::array<Voice, channels> voices;
    Handle<Mix_Music, Mix_FreeMusic> music;
    std::string music_file;
    Chunk ambience;
    std::string ambience_file;
    LoopMixer loops;
    AudioLimiter limiter;
    DeviceEvents device_events;
};

AudioPlayer::AudioPlayer()
    : has_audio_system_(SDL_InitSubSystem(SDL_INIT_AUDIO) == 0), resources_(std::make_unique<Resources>()) {
    if (!has_audio_system_) return;
    SDL_AddEventWatch(DeviceEvents::on_event, &resources_->device_events);
    open_device();
}

AudioPlayer::~AudioPlayer() {
    if (!has_audio_system_) return;
    close_device();
    SDL_DelEventWatch(DeviceEvents::on_event, &resources_->device_events);
    resources_.reset();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void AudioPlayer::open_device() {
    // The samples are floats, so that nothing clips before it reaches the limiter. SDL converts them for any device, so
    // sounds that were decoded for one device still play on the next.
    has_device_ = Mix_OpenAudioDevice(sample_rate_hz, AUDIO_F32SYS, 2, buffer_frames, nullptr, 0) == 0;
    if (!has_device_) return;
    Mix_AllocateChannels(channels);
    Mix_GroupChannels(ambience_channel + 1, channels - 1, effects_group);
    const auto finish_mix = [](void* data, Uint8* mix, int bytes) {
        Resources& resources = *static_cast<Resources*>(data);
        resources.loops.add_to(samples_in(mix, bytes));
        resources.limiter.process(samples_in(mix, bytes));
    };
    Mix_SetPostMix(finish_mix, resources_.get());
}

void AudioPlayer::close_device() {
    if (!std::exchange(has_device_, false)) return;
    Mix_SetPostMix(nullptr, nullptr);
    resources_->voices = {};
    resources_->music.reset();
    resources_->ambience.reset();
    resources_->music_file = resources_->ambience_file = "";
    Mix_CloseAudio();
}

void AudioPlayer::reconnect(Diagnostics& diagnostics) {
    if (resources_->device_events.was_lost.exchange(false)) {
        close_device();
        // The wait keeps a device that fails at once from being opened in every frame.
        next_try_ms_ = SDL_GetTicks64() + retry_ms / 4;
    }
    const bool is_due = next_try_ms_ && SDL_GetTicks64() >= *next_try_ms_;
    const bool was_added = resources_->device_events.was_added.exchange(false);
    if (!has_device_ && (is_due || was_added)) {
        open_device();
        next_try_ms_ = has_device_ ? std::nullopt : std::optional(SDL_GetTicks64() + retry_ms);
    }
    decode_sounds(diagnostics);
}

void AudioPlayer::decode_sounds(Diagnostics& diagnostics) {
    if (!has_device_) return;
    for (const auto& [name, file] : std::exchange(resources_->undecoded_files, {})) {
        if (!browser::request_file(file)) {
            resources_->undecoded_files.emplace(name, file);
            continue;
        }
        Chunk sound(Mix_LoadWAV(file.c_str()));
        if (sound || report_damaged_sound(file, diagnostics)) resources_->sounds.emplace(name, std::move(sound));
    }
}

bool AudioPlayer::load_sounds(const std::string& folder, const std::set<std::string, std::less<>>& names,
                              Diagnostics& diagnostics) {
    const size_t errors_before = diagnostics.errors();
    for (const std::string_view name : names) {
        const std::string file = fmt::format("{}/{}.ogg", folder, name);
        std::error_code ignored;
        if (!std::filesystem::is_regular_file(file, ignored)) {
            diagnostics.error(SourceLocation::start_of(file), "the game needs this sound, and its file is missing");
        } else if (!resources_->sounds.contains(name)) {
            resources_->undecoded_files.emplace(name, file);
        }
    }
    decode_sounds(diagnostics);
    return diagnostics.errors() == errors_before;
}

bool AudioPlayer::play_music(const std::string& wanted, Diagnostics& diagnostics) {
    const std::string file = browser::request_file(wanted) ? wanted : "";
    if (!has_device_ || std::exchange(resources_->music_file, file) == file) return true;
    Handle<Mix_Music, Mix_FreeMusic> music(file.empty() ? nullptr : Mix_LoadMUS(file.c_str()));
    if (!music && !file.empty()) return report_damaged_sound(file, diagnostics);
    resources_->music = std::move(music);

    if (resources_->music) Mix_PlayMusic(resources_->music.get(), -1);
    return true;
}

bool AudioPlayer::play_ambience(const std::string& wanted, Diagnostics& diagnostics) {
    const std::string file = browser::request_file(wanted) ? wanted : "";
    constexpr int fade_ms = 800;
    if (!has_device_ || std::exchange(resources_->ambience_file, file) == file) return true;
    Chunk ambience(file.empty() ? nullptr : Mix_LoadWAV(file.c_str()));
    if (!ambience && !file.empty()) return report_damaged_sound(file, diagnostics);
    resources_->ambience = std::move(ambience);

    if (resources_->ambience) Mix_FadeInChannel(ambience_channel, resources_->ambience.get(), -1, fade_ms);
    return true;
}

void AudioPlayer::set_volumes(double music, double effects) {
    if (!has_device_) return;
    effects_volume_ = effects;
    Mix_VolumeMusic(mixer_volume(music));
    Mix_Volume(ambience_channel, mixer_volume(effects));
}

void AudioPlayer::set_loops(const SoundList& loops) {
    std::vector<LoopMixer::Loop> found;
    for (const SoundCue& cue : loops) {
        if (const auto sound = resources_->sounds.find(cue.name); sound != resources_->sounds.end())
            found.push_back(
                {samples_in(sound->second->abuf, sound->second->alen), effects_volume_ * cue.volume, cue.pitch});
    }
    resources_->loops.set(found);
}

void AudioPlayer::play(const SoundList& sounds) {
    if (!has_device_) return;
    for (int channel = 0; channel < channels; ++channel) {
        auto& [samples, chunk] = resources_->voices[channel];
        if (!chunk || Mix_Playing(channel) != 0) continue;
        chunk.reset();
        samples = std::vector<float>();
    }
    for (const SoundCue& cue : sounds) {
        const auto sound = resources_->sounds.find(cue.name);
        if (sound == resources_->sounds.end()) continue;
        const int channel = Mix_GroupAvailable(effects_group);
        if (channel < 0) return;
        const auto side = [](double away) { return static_cast<Uint8>(255 * std::min(1.0, 1 - away)); };
        auto& [samples, chunk] = resources_->voices[channel];
        chunk.reset();
        samples = pitch_shifted(samples_in(sound->second->abuf, sound->second->alen), cue.pitch);
        chunk.reset(Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(samples.data()), samples.size() * sizeof(float)));
        const int others = Mix_Playing(-1) - Mix_Playing(ambience_channel);
        Mix_Volume(channel,
                   mixer_volume(effects_volume_ * cue.volume * std::min(1.0, effects_at_full_volume / (others + 1))));
        Mix_SetPanning(channel, side(cue.pan), side(-cue.pan));
        Mix_PlayChannel(channel, chunk.get(), 0);
    }
}

}  // namespace fox
