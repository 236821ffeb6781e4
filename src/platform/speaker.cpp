#include "platform/speaker.hpp"

#include <SDL.h>
#include <SDL_mixer.h>
#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "platform/handles.hpp"

namespace fox {
namespace {

constexpr int channels = 24;
constexpr int buffer_frames = 512;

bool open_device() {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return false;
    if (Mix_OpenAudio(44100, AUDIO_S16SYS, 2, buffer_frames) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return false;
    }
    Mix_AllocateChannels(channels);
    return true;
}

bool refuse(const std::string& file, Diagnostics& diagnostics) {
    diagnostics.error(Place::start_of(file), fmt::format("this sound is damaged: {}", Mix_GetError()));
    return false;
}

int mixer_volume(double volume) {
    return static_cast<int>(MIX_MAX_VOLUME * volume);
}

}  // namespace

struct Speaker::Loaded {
    std::map<std::string, Handle<Mix_Chunk, Mix_FreeChunk>, std::less<>> sounds;
    Handle<Mix_Music, Mix_FreeMusic> music;
    std::string music_file;
};

Speaker::Speaker() : has_device_(open_device()), loaded_(std::make_unique<Loaded>()) {}

Speaker::~Speaker() {
    loaded_.reset();
    if (!has_device_) return;
    Mix_CloseAudio();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

bool Speaker::load_sounds(const std::string& folder, const std::set<std::string_view>& names,
                          Diagnostics& diagnostics) {
    const size_t errors_before = diagnostics.errors();
    for (const std::string_view name : names) {
        const std::string file = fmt::format("{}/{}.ogg", folder, name);
        std::error_code ignored;
        if (!std::filesystem::is_regular_file(file, ignored)) {
            diagnostics.error(Place::start_of(file), "the game needs this sound, and its file is missing");
        } else if (has_device_ && !loaded_->sounds.contains(name)) {
            Handle<Mix_Chunk, Mix_FreeChunk> sound(Mix_LoadWAV(file.c_str()));
            if (sound || refuse(file, diagnostics)) loaded_->sounds.emplace(name, std::move(sound));
        }
    }
    return diagnostics.errors() == errors_before;
}

bool Speaker::play_music(const std::string& file, Diagnostics& diagnostics) {
    if (!has_device_ || file == loaded_->music_file) return true;
    Handle<Mix_Music, Mix_FreeMusic> music(Mix_LoadMUS(file.c_str()));
    if (!music) return refuse(file, diagnostics);
    loaded_->music = std::move(music);
    loaded_->music_file = file;
    Mix_PlayMusic(loaded_->music.get(), -1);
    return true;
}

void Speaker::set_music_volume(double volume) {
    if (loaded_->music) Mix_VolumeMusic(mixer_volume(volume));
}

void Speaker::play(const SoundList& sounds) {
    for (const SoundCue& cue : sounds) {
        const auto sound = loaded_->sounds.find(cue.name);
        if (sound == loaded_->sounds.end()) continue;
        const int channel = Mix_GroupAvailable(-1);
        if (channel < 0) return;
        const auto side = [](double away) { return static_cast<Uint8>(255 * std::min(1.0, 1 - away)); };
        Mix_Volume(channel, mixer_volume(cue.volume));
        Mix_SetPanning(channel, side(cue.pan), side(-cue.pan));
        Mix_PlayChannel(channel, sound->second.get(), 0);
    }
}

}  // namespace fox
