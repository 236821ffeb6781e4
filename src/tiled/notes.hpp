#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace fox::tiled {

// The part of the map that a note is about.
struct Subject {
    std::string words;
    int64_t object_id = 0;  // By which the user can find it in Tiled. 0 if it has none.
};

// What an import tells its user. Notes that are alike are counted, not repeated.
class Notes {
public:
    void guessed(const Subject& what, const std::string& outcome, size_t count = 1);
    // For what is in the level, but not as the map has it.
    void changed(const Subject& what, const std::string& change, size_t count = 1);
    void left_out(const Subject& what, const std::string& reason, size_t count = 1);

    // A line each: the guesses, the changes and what was left out, each in the order in which they first came.
    std::string text() const;

private:
    struct Tally {
        size_t count = 0;
        std::vector<int64_t> object_ids;
    };
    struct List {
        std::vector<std::string> lines;
        std::map<std::string, Tally> tallies;

        void add(const Subject& what, const std::string& remark, size_t count);
        std::string text(std::string_view heading) const;
    };

    List guesses_;
    List changes_;
    List omissions_;
};

}  // namespace fox::tiled
