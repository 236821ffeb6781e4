#pragma once

#include <map>
#include <string>
#include <vector>

namespace fox::tiled {

// What an import tells its user. Notes that are alike are counted, not repeated.
class Notes {
public:
    // `what` names a part of the map, and `outcome` says what became of it or why nothing did.
    void guessed(const std::string& what, const std::string& outcome, size_t count = 1);
    void left_out(const std::string& what, const std::string& reason, size_t count = 1);

    // A line each: the guesses, then what was left out, both in the order in which they first came.
    std::string text() const;

private:
    struct List {
        std::vector<std::string> lines;
        std::map<std::string, size_t> counts;

        void add(std::string line, size_t count);
        std::string text(std::string_view heading) const;
    };

    List guesses_;
    List omissions_;
};

}  // namespace fox::tiled
