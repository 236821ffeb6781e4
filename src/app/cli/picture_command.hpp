#pragma once

#include "app/cli/commands.hpp"
#include "formats/level/level_bundle.hpp"
#include "game/replay/recording.hpp"

namespace fox {

// The run that a picture shows a moment of, and the marks that are drawn over it.
struct PictureRunAndMarks {
    InputRecording run;
    Polyline line;
    Polyline dots;
    Polyline crosses;
};

// Returns the line that the hero's centre takes between two ticks of the run.
Polyline hero_line(const LevelBundle& bundle, const InputRecording& run, int first_tick,
                   std::optional<int> last_tick = std::nullopt);

// Draws the picture and writes its file. It reads none of the files that `options` names.
bool draw_picture(std::shared_ptr<const LevelBundle> bundle, const PictureCommandOptions& options,
                  const PictureRunAndMarks& contents, const DataFolder& data, Diagnostics& diagnostics);

}  // namespace fox
