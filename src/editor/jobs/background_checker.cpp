#include "editor/jobs/background_checker.hpp"

#include "formats/level/level_checks.hpp"

namespace fox {
namespace {

BackgroundChecker::Report check(LevelDocument::Composed level, const std::filesystem::path& file,
                                const std::filesystem::path& assets, uint64_t revision) {
    Diagnostics diagnostics;
    const auto document = JsonDocument::parse({file.string(), std::move(level.text)}, diagnostics);
    BackgroundChecker::Report report{revision, document ? read_bundle(*document, assets, diagnostics) : nullptr};
    if (document && report.bundle) lint_level(*document, report.bundle->level, diagnostics);
    for (const Diagnostic& found : diagnostics.entries()) {
        const bool is_here = found.location.file == file.string();
        const std::string& advice = found.editor_message.empty() ? found.message : found.editor_message;
        report.findings.push_back({found.severity, is_here ? advice : found.headline(),
                                   is_here ? level.entry_at(found.location.line) : level_entry});
    }
    std::ranges::stable_sort(report.findings, std::greater<>(), &BackgroundChecker::Finding::severity);
    return report;
}

}  // namespace

void BackgroundChecker::update(const EditSession& session, const std::filesystem::path& file) {
    if (is_busy() && pending_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) report_ = pending_.get();
    if (is_busy() || report_.revision == session.revision() || session.document.is_mid_step()) return;
    pending_ = std::async(std::launch::async, check, session.document.composed(), file, assets_, session.revision());
}

const BackgroundChecker::Report& BackgroundChecker::finish(const EditSession& session,
                                                           const std::filesystem::path& file) {
    if (is_busy()) report_ = pending_.get();
    // A failed check is repeated, because the error may have been mended in another file.
    if (report_.revision != session.revision() || !report_.bundle)
        report_ = check(session.document.composed(), file, assets_, session.revision());
    return report_;
}

}  // namespace fox
