#pragma once

#include <string>
#include <vector>

#include "core/diagnostics.hpp"

namespace fox {

// A file's text in UTF-8, which can say where in it an offset is.
class SourceText {
public:
    SourceText(std::string file, std::string text) : file_(std::move(file)), text_(std::move(text)) {}

    const std::string& file() const { return file_; }
    const std::string& text() const { return text_; }

    Place place_at(size_t offset) const;
    int line_at(size_t offset) const;
    void report(Diagnostics& diagnostics, Severity severity, size_t offset, std::string message) const;

private:
    std::string file_;
    std::string text_;
};

// It never cuts through a character.
std::string_view cut_to(std::string_view words, size_t most_bytes);
// A user's words in quotes, cut short if they are long.
std::string in_quotes(std::string_view words);

}  // namespace fox
