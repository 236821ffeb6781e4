#include "editor/jobs/background_checker.hpp"

#include <fmt/format.h>

#include "formats/level/level_checks.hpp"
#include "platform/os/browser.hpp"

namespace fox {
namespace {

BackgroundChecker::Finding finding_of(const Diagnostic& found, const LevelDocument::Composed& level,
                                      const std::filesystem::path& file) {
    const SourceLocation& location = found.location;
    // The editor writes an empty id in a field that must name an object, until the author has chosen one.
    if (location.file == file.string() && found.message.starts_with(R"(no object has the id "")"))
        return {found.severity, "this is not tied to anything yet; drag its green arrow to an object",
                level.entry_at(location.line)};
    if (location.file == file.string())
        return {found.severity, found.editor_message.empty() ? found.message : found.editor_message,
                level.entry_at(location.line)};
    if (location.placing.text.empty()) return {found.severity, found.headline(), level_entry};
    // The editor's tools cannot reach inside a prefab, so the advice about its file's text stands.
    return {found.severity,
            fmt::format("in {}, line {}, {}", std::filesystem::path(location.file).filename().string(), location.line,
                        found.message),
            level.entry_at(location.placing.level_line)};
}

BackgroundChecker::Report check(LevelDocument::Composed level, const std::filesystem::path& file,
                                const std::filesystem::path& assets, uint64_t revision) {
    Diagnostics diagnostics;
    const auto document = JsonDocument::parse({file.string(), std::move(level.text)}, diagnostics);
    BackgroundChecker::Report report{revision, document ? read_bundle(*document, assets, diagnostics) : nullptr};
    if (document && report.bundle) lint_level(*document, report.bundle->level, diagnostics);
    for (const Diagnostic& found : diagnostics.entries()) report.findings.push_back(finding_of(found, level, file));
    std::ranges::stable_sort(report.findings, std::greater<>(), &BackgroundChecker::Finding::severity);
    return report;
}

}  // namespace

void BackgroundChecker::update(const EditSession& session, const std::filesystem::path& file) {
    if (is_busy() && pending_.wait_for(std::chrono::seconds(0)) != std::future_status::timeout)
        report_ = pending_.get();
    if (is_busy() || report_.revision == session.revision() || session.document.is_mid_step()) return;
    // A page has no threads, so there the check runs in the next frame.
    pending_ = std::async(browser::is_present ? std::launch::deferred : std::launch::async, check,
                          session.document.composed(), file, assets_, session.revision());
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
