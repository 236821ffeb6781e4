#pragma once

#include "editor/placing.hpp"

namespace fox {

// The palette's pictures of every kind and every prop of the theme, drawn as the game draws them.
class Samples {
public:
    struct Sample {
        Part part;
        std::string type;
        Bounds bounds;  // About its foot.
        Placing::Picture picture;
        std::string keywords;  // Beside its name, to find it by.
    };

    explicit Samples(const Workbench& bench);

    const std::vector<Sample>& all() const { return samples_; }

private:
    Level level_;
    std::vector<Thing> things_;
    Pickings pickings_;
    std::optional<Cast> cast_;
    std::vector<Sample> samples_;
};

}  // namespace fox
