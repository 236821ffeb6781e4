// Imports the bytes as a Tiled map. Form feeds part them into files: the map, and then the ones that its links lead to.

#include <cstdlib>

#include "formats/encoding.hpp"
#include "support/levels.hpp"
#include "tiled/import.hpp"
#include "tiled/refusal.hpp"

namespace fox::test {
namespace {

// A link's first character is the number of its file. Nothing is read from the disk.
class Parts final : public tiled::MapFiles {
public:
    explicit Parts(std::string_view bytes) : parts_(1) {
        for (const char byte : bytes) {
            if (byte == '\f') {
                parts_.emplace_back();
            } else {
                parts_.back() += byte;
            }
        }
    }

    std::optional<std::filesystem::path> find(const std::filesystem::path&, std::string link) override {
        const bool is_there = link[0] >= '0' && link[0] <= '9' && link[0] - '0' < std::ssize(parts_);
        return is_there ? std::optional(link.substr(0, 1)) : std::nullopt;
    }

    SourceText read(const std::filesystem::path& file) override {
        const auto text = to_utf8(parts_[file.string()[0] - '0']);
        if (!text) throw tiled::Refusal("this is not text");
        return {file.string(), *text};
    }

private:
    std::vector<std::string> parts_;
};

void try_map(std::string_view bytes) {
    Parts parts(bytes);
    Diagnostics diagnostics;
    const auto imported = tiled::import_map("0", parts, {}, shipped_tuning(), diagnostics);
    if (imported.has_value() == (diagnostics.errors() > 0)) std::abort();
    // An import checks its own level, and should never find a fault.
    for (const Diagnostic& diagnostic : diagnostics.kept()) {
        if (diagnostic.message.starts_with("the level made from this map"))
            throw std::logic_error(diagnostic.in_full());
    }
}

}  // namespace
}  // namespace fox::test

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    fox::test::try_map(std::string(data, data + size));
    return 0;
}
