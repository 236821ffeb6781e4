#include "editor/checker.hpp"

#include "formats/loose_ends.hpp"

namespace fox {
namespace {

Checker::Report check(Manuscript::Composed level, const std::filesystem::path& file,
                      const std::filesystem::path& assets, uint64_t revision) {
    Diagnostics diagnostics;
    const auto document = Document::parse({file.string(), std::move(level.text)}, diagnostics);
    Checker::Report report{revision, document ? read_bundle(*document, assets, diagnostics) : nullptr};
    if (document && report.bundle) report_loose_ends(*document, report.bundle->level, diagnostics);
    for (const Diagnostic& found : diagnostics.kept()) {
        const bool is_here = found.place.file == file.string();
        report.findings.push_back({found.severity, is_here ? found.message : found.headline(),
                                   is_here ? level.entry_at(found.place.line) : the_level});
    }
    std::ranges::stable_sort(report.findings, std::greater<>(), &Checker::Finding::severity);
    return report;
}

}  // namespace

void Checker::follow(const Workbench& bench, const std::filesystem::path& file) {
    if (is_busy() && pending_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) report_ = pending_.get();
    if (is_busy() || report_.revision == bench.revision() || bench.manuscript.is_mid_step()) return;
    pending_ = std::async(std::launch::async, check, bench.manuscript.composed(), file, assets_, bench.revision());
}

const Checker::Report& Checker::finish(const Workbench& bench, const std::filesystem::path& file) {
    if (is_busy()) report_ = pending_.get();
    // An error may have been mended outside the level.
    if (report_.revision != bench.revision() || !report_.bundle)
        report_ = check(bench.manuscript.composed(), file, assets_, bench.revision());
    return report_;
}

}  // namespace fox
