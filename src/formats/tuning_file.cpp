#include "formats/tuning_file.hpp"

#include "formats/object_reader.hpp"

namespace fox {

std::optional<Tuning> read_tuning(const Document& document, Diagnostics& diagnostics) {
    const size_t errors_before = diagnostics.errors();
    const ValueReader root(document.root(), "tuning", diagnostics);
    Tuning tuning;
    ObjectReader::read(
        root, "the tuning", [&](Fields& fields) { describe(fields, tuning); }, ObjectReader::Defaults::none);
    if (diagnostics.errors() > errors_before) return std::nullopt;
    if (tuning.world.rest_distance_m < tuning.world.wake_distance_m) {
        root.error(R"("rest_distance" must be at least "wake_distance", or things would come and go without end)");
        return std::nullopt;
    }
    return tuning;
}

}  // namespace fox
