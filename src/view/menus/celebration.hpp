#pragma once

#include "view/menus/icons.hpp"
#include "view/menus/timeline.hpp"

namespace fox {

// What a win has earned.
struct Prizes {
    enum class Leaf { missing, found_before, found_now };
    static constexpr size_t most_leaves = 5;

    std::optional<Medal> medal;  // This is empty if the level has no medals, or the win cannot earn one.
    std::vector<Leaf> leaves;
    bool is_a_record = false;
    bool took_secret_exit = false;
    bool has_hidden_exit = false;
    bool rescued_a_cub = false;
};

// The animation on the results page: the numbers count up, and then each prize lands in turn.
class Celebration {
public:
    Celebration(const Prizes& prizes, std::string_view scarf, AssetCollector& assets);

    void advance(double seconds);
    void finish() { timeline_.skip_to(over_s_); }
    bool is_over() const { return timeline_.now_s() >= over_s_; }
    // Returns how far the numbers have counted, from 0 to 1.
    double counted_share() const;
    void draw(const Painter& painter, bool may_flash) const;
    SoundList take_sounds() { return timeline_.take_sounds(); }

private:
    struct Stamp {
        Icon icon;
        Vec2 at;
        double scale = 1;
        std::string caption;
        std::string_view sound;  // A stamp with no sound is there from the start.
        double semitones = 0;
        double opacity = 1;
        double lands_s = 0;
    };

    void add(Stamp stamp);
    void add_leaves(const Prizes& prizes, AssetCollector& assets);
    void add_medal(Medal medal, AssetCollector& assets);
    void add_badges(const Prizes& prizes, AssetCollector& assets);
    void draw_stamp(const Painter& painter, const Stamp& stamp) const;

    Icons icons_;
    const Rig& fox_;
    const Rig::Clip& cheer_;
    const Sprite& rays_;
    std::string_view count_sound_;
    ParticleBurst sparkles_, ring_;
    std::vector<ParticleBurst> confetti_;
    std::vector<Stamp> stamps_;
    Vec2 fox_at_;
    double over_s_;
    Timeline timeline_;
};

}  // namespace fox
