#pragma once

#include <string>
#include <vector>

#include "core/diagnostics.hpp"

namespace fox {

// A file's text in UTF-8. It turns byte offsets into the lines and columns that diagnostics show.
class SourceText {
public:
    SourceText(std::string file, std::string text) : file_(std::move(file)), text_(std::move(text)) {}

    const std::string& file() const { return file_; }
    const std::string& text() const { return text_; }

    SourceLocation location_at(size_t offset) const;
    int line_at(size_t offset) const;
    void report(Diagnostics& diagnostics, Severity severity, size_t offset, std::string message,
                const PlacingNote* placing = nullptr) const;

private:
    std::string file_;
    std::string text_;
};

// Returns a user's text in quotes for a message, cut short if it is long.
std::string in_quotes(std::string_view words);

}  // namespace fox
