#pragma once

#include <memory>

#include "app/app_context.hpp"
#include "view/menus/celebration.hpp"

namespace fox {

// The statistics and the prizes of a win, as the results page shows them.
class Results {
public:
    // `before` is the level's record from before the win. `ghost` is the time of the run that was raced, if any.
    Results(AppContext& app, const LevelRun& run, CompletionTime time, const LevelAchievements& before,
            std::optional<CompletionTime> ghost);
    Results(const Results&) = delete;
    Results& operator=(const Results&) = delete;

    // Returns the page with no rows yet. It must not outlive this.
    MenuPage page() const;
    const Prizes& prizes() const { return prizes_; }
    Celebration& celebration() { return *celebration_; }
    const Celebration& celebration() const { return *celebration_; }

private:
    void compare_time(const Level& level, const BestTimes& best, Medal held, std::optional<CompletionTime> ghost);

    const AppContext& app_;
    std::string level_name_;
    CompletionTime time_;
    std::vector<MenuLine> comparisons_;
    int gems_;
    int total_gems_;
    int deaths_;
    Prizes prizes_;
    UsedAssets assets_;
    std::optional<Celebration> celebration_;
};

}  // namespace fox
