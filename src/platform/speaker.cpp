#include "platform/speaker.hpp"

#include <SDL.h>
#include <SDL_mixer.h>
#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <filesystem>
#include <utility>

#include "platform/handles.hpp"
#include "platform/sound_shaping.hpp"

namespace fox {
namespace {

constexpr int channels = 24;
constexpr int ambience_channel = 0;
constexpr int effects_group = 1;
constexpr int buffer_frames = 512;
constexpr uint64_t retry_ms = 2000;
// With more effects than this at once, each new one is quieter, so that together they never bury the music.
constexpr double effects_at_full_volume = 4;

using Chunk = Handle<Mix_Chunk, Mix_FreeChunk>;

// SDL tells of sound devices from its own threads.
struct DeviceEvents {
    std::atomic<bool> was_added = false;
    std::atomic<bool> was_lost = false;

    static int note(void* self, SDL_Event* event) {
        auto& events = *static_cast<DeviceEvents*>(self);
        if (event->type == SDL_AUDIODEVICEADDED && event->adevice.iscapture == 0) events.was_added = true;
        if (event->type == SDL_AUDIODEVICEREMOVED && event->adevice.iscapture == 0) events.was_lost = true;
        return 0;
    }
};

bool refuse(const std::string& file, Diagnostics& diagnostics) {
    diagnostics.error(Place::start_of(file), fmt::format("this sound is damaged: {}", Mix_GetError()));
    return false;
}

std::span<float> samples_in(Uint8* bytes, size_t count) {
    return {reinterpret_cast<float*>(bytes), count / sizeof(float)};
}

int mixer_volume(double volume) {
    return static_cast<int>(MIX_MAX_VOLUME * volume);
}

}  // namespace

struct Speaker::Loaded {
    // A sound at the pitch at which one channel plays it.
    struct Voice {
        std::vector<float> samples;
        Chunk chunk;
    };

    std::map<std::string, Chunk, std::less<>> sounds;
    std::map<std::string, std::string> undecoded_files;  // By name. SDL can only decode them once it has a device.
    std::array<Voice, channels> voices;
    Handle<Mix_Music, Mix_FreeMusic> music;
    std::string music_file;
    Chunk ambience;
    std::string ambience_file;
    Limiter limiter;
    DeviceEvents device_events;
};

Speaker::Speaker() : has_audio_system_(SDL_InitSubSystem(SDL_INIT_AUDIO) == 0), loaded_(std::make_unique<Loaded>()) {
    if (!has_audio_system_) return;
    SDL_AddEventWatch(DeviceEvents::note, &loaded_->device_events);
    open_device();
}

Speaker::~Speaker() {
    if (!has_audio_system_) return;
    close_device();
    SDL_DelEventWatch(DeviceEvents::note, &loaded_->device_events);
    loaded_.reset();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Speaker::open_device() {
    // The samples are floats, so that nothing clips before the limiter has it. SDL converts them for any device, so
    // sounds that were decoded for one device still play on the next.
    has_device_ = Mix_OpenAudioDevice(sample_rate_hz, AUDIO_F32SYS, 2, buffer_frames, nullptr, 0) == 0;
    if (!has_device_) return;
    Mix_AllocateChannels(channels);
    Mix_GroupChannels(ambience_channel + 1, channels - 1, effects_group);
    Mix_SetPostMix(
        [](void* limiter, Uint8* mix, int bytes) { static_cast<Limiter*>(limiter)->process(samples_in(mix, bytes)); },
        &loaded_->limiter);
}

void Speaker::close_device() {
    if (!std::exchange(has_device_, false)) return;
    Mix_SetPostMix(nullptr, nullptr);
    loaded_->voices = {};
    loaded_->music.reset();
    loaded_->ambience.reset();
    loaded_->music_file = loaded_->ambience_file = "";
    Mix_CloseAudio();
}

void Speaker::reconnect(Diagnostics& diagnostics) {
    if (loaded_->device_events.was_lost.exchange(false)) {
        close_device();
        // The wait keeps a device that fails at once from being opened in every frame.
        next_try_ms_ = SDL_GetTicks64() + retry_ms / 4;
    }
    const bool is_due = next_try_ms_ && SDL_GetTicks64() >= *next_try_ms_;
    const bool was_added = loaded_->device_events.was_added.exchange(false);
    if (has_device_ || !(is_due || was_added)) return;
    open_device();
    next_try_ms_ = has_device_ ? std::nullopt : std::optional(SDL_GetTicks64() + retry_ms);
    decode_sounds(diagnostics);
}

void Speaker::decode_sounds(Diagnostics& diagnostics) {
    if (!has_device_) return;
    for (const auto& [name, file] : std::exchange(loaded_->undecoded_files, {})) {
        Chunk sound(Mix_LoadWAV(file.c_str()));
        if (sound || refuse(file, diagnostics)) loaded_->sounds.emplace(name, std::move(sound));
    }
}

bool Speaker::load_sounds(const std::string& folder, const std::set<std::string, std::less<>>& names,
                          Diagnostics& diagnostics) {
    const size_t errors_before = diagnostics.errors();
    for (const std::string_view name : names) {
        const std::string file = fmt::format("{}/{}.ogg", folder, name);
        std::error_code ignored;
        if (!std::filesystem::is_regular_file(file, ignored)) {
            diagnostics.error(Place::start_of(file), "the game needs this sound, and its file is missing");
        } else if (!loaded_->sounds.contains(name)) {
            loaded_->undecoded_files.emplace(name, file);
        }
    }
    decode_sounds(diagnostics);
    return diagnostics.errors() == errors_before;
}

bool Speaker::play_music(const std::string& file, Diagnostics& diagnostics) {
    if (!has_device_ || std::exchange(loaded_->music_file, file) == file) return true;
    Handle<Mix_Music, Mix_FreeMusic> music(file.empty() ? nullptr : Mix_LoadMUS(file.c_str()));
    if (!music && !file.empty()) return refuse(file, diagnostics);
    loaded_->music = std::move(music);

    if (loaded_->music) Mix_PlayMusic(loaded_->music.get(), -1);
    return true;
}

bool Speaker::play_ambience(const std::string& file, Diagnostics& diagnostics) {
    constexpr int fade_ms = 800;
    if (!has_device_ || std::exchange(loaded_->ambience_file, file) == file) return true;
    Chunk bed(file.empty() ? nullptr : Mix_LoadWAV(file.c_str()));
    if (!bed && !file.empty()) return refuse(file, diagnostics);
    loaded_->ambience = std::move(bed);

    if (loaded_->ambience) Mix_FadeInChannel(ambience_channel, loaded_->ambience.get(), -1, fade_ms);
    return true;
}

void Speaker::set_volumes(double music, double effects) {
    if (!has_device_) return;
    effects_volume_ = effects;
    Mix_VolumeMusic(mixer_volume(music));
    Mix_Volume(ambience_channel, mixer_volume(effects));
}

void Speaker::play(const SoundList& sounds) {
    if (!has_device_) return;
    for (int channel = 0; channel < channels; ++channel) {
        auto& [samples, chunk] = loaded_->voices[channel];
        if (!chunk || Mix_Playing(channel) != 0) continue;
        chunk.reset();
        samples = std::vector<float>();
    }
    for (const SoundCue& cue : sounds) {
        const auto sound = loaded_->sounds.find(cue.name);
        if (sound == loaded_->sounds.end()) continue;
        const int channel = Mix_GroupAvailable(effects_group);
        if (channel < 0) return;
        const auto side = [](double away) { return static_cast<Uint8>(255 * std::min(1.0, 1 - away)); };
        auto& [samples, chunk] = loaded_->voices[channel];
        chunk.reset();
        samples = repitched(samples_in(sound->second->abuf, sound->second->alen), cue.pitch);
        chunk.reset(Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(samples.data()), samples.size() * sizeof(float)));
        const int others = Mix_Playing(-1) - Mix_Playing(ambience_channel);
        Mix_Volume(channel,
                   mixer_volume(effects_volume_ * cue.volume * std::min(1.0, effects_at_full_volume / (others + 1))));
        Mix_SetPanning(channel, side(cue.pan), side(-cue.pan));
        Mix_PlayChannel(channel, chunk.get(), 0);
    }
}

}  // namespace fox
