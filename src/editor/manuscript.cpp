#include "editor/manuscript.hpp"

#include <utility>

#include "formats/layout.hpp"

namespace fox {
namespace {

// In the order of the text.
std::vector<std::pair<Part, Value>> lists_in(const JsonText& level) {
    std::vector<std::pair<Part, Value>> lists;
    for (const Part part : listed_parts) {
        const auto list = level.find(key_of(part));
        if (list && list->type() == Value::Type::array) lists.emplace_back(part, *list);
    }
    std::ranges::sort(lists, {}, [](const auto& entry) { return entry.second.span().begin; });
    return lists;
}

}  // namespace

// Returns where what is left of the list begins.
size_t Manuscript::take_entries(Part part, Value list, std::string_view text) {
    size_t from = list.span().begin + 1;
    for (const Value item : list.items()) {
        const size_t after = past_comma(text, item.span().end);
        const size_t next = text.find_first_not_of(' ', after);
        // A comment over several lines is left for the next entry's lead.
        const std::string_view rest = text.substr(after, text.find('\n', after) - after);
        const bool has_tail = text[next] == '/' && (text[next + 1] == '/' || rest.ends_with("*/"));
        entries_[static_cast<size_t>(part)].push_back({std::string(text.substr(from, item.span().begin - from)),
                                                       std::string(item.spelling()),
                                                       has_tail ? std::string(rest) : ""});
        from = after + (has_tail ? rest.size() : 0);
    }
    return from;
}

std::optional<Manuscript> Manuscript::of(SourceText source, Diagnostics& diagnostics) {
    const auto written = Document::parse(std::move(source), diagnostics);
    if (!written) return std::nullopt;
    if (written->root().type() != Value::Type::object) {
        written->root().error(diagnostics,
                              "a level is an object in curly brackets, not " + written->root().description());
        return std::nullopt;
    }
    const JsonText tidy(canonical_layout(*written));
    Manuscript manuscript;
    std::string level;
    size_t copied = 0;
    for (const auto& [part, list] : lists_in(tidy)) {
        level.append(tidy.text(), copied, list.span().begin + 1 - copied);
        copied = manuscript.take_entries(part, list, tidy.text());
    }
    manuscript.entries_[0].push_back({.json = level.append(tidy.text(), copied)});
    return manuscript;
}

void Manuscript::set(Ref ref, std::string json) {
    if (json == entry(ref).json) return;
    const std::string before = std::exchange(entry(ref).json, std::move(json));
    open_.try_emplace(ref, before);
    if (on_change) on_change(ref, before);
}

Ref Manuscript::add(Part part, std::string json) {
    const std::string_view key = key_of(part);
    if (JsonText level(this->json(the_level)); !level.find(key) || level.find(key)->type() != Value::Type::array)
        set(the_level, level.set(key, "[]").text());
    entries_[static_cast<size_t>(part)].push_back({.lead = "\n"});
    const Ref ref{part, count(part) - 1};
    set(ref, std::move(json));
    return ref;
}

void Manuscript::finish_step() {
    std::erase_if(open_, [&](const auto& other) { return other.second == json(other.first); });
    if (open_.empty()) return;
    done_.push_back({++steps_made_, std::exchange(open_, {})});
    undone_.clear();
}

void Manuscript::swap_in(std::map<Ref, std::string>& others) {
    for (auto& [ref, other] : others) {
        entry(ref).json.swap(other);
        if (on_change) on_change(ref, other);
    }
}

void Manuscript::abandon_step() {
    auto abandoned = std::exchange(open_, {});
    swap_in(abandoned);
}

void Manuscript::undo() {
    finish_step();
    if (done_.empty()) return;
    swap_in(undone_.emplace_back(std::move(done_.back())).others);
    done_.pop_back();
}

void Manuscript::redo() {
    finish_step();
    if (undone_.empty()) return;
    swap_in(done_.emplace_back(std::move(undone_.back())).others);
    undone_.pop_back();
}

void Manuscript::for_each_version(Part part, const std::function<void(const std::string&)>& visit) const {
    for (const Entry& one : entries_[static_cast<size_t>(part)]) visit(one.json);
    for (const auto* steps : {&done_, &undone_}) {
        for (const Step& step : *steps) {
            for (const auto& [ref, other] : step.others) {
                if (ref.part == part) visit(other);
            }
        }
    }
}

void Manuscript::change_each_version(Part part, const std::function<void(JsonText&)>& edit) {
    finish_step();
    const auto edited = [&](const std::string& text) {
        JsonText changed(text);
        edit(changed);
        return changed.text();
    };
    for (Ref ref{part}; ref.index < count(part); ++ref.index) {
        const std::string before = std::exchange(entry(ref).json, edited(json(ref)));
        if (on_change && before != json(ref)) on_change(ref, before);
    }
    for (auto* steps : {&done_, &undone_}) {
        for (Step& step : *steps) {
            for (auto& [ref, other] : step.others) {
                if (ref.part == part) other = edited(other);
            }
        }
    }
}

void Manuscript::compose_list(Part part, Composed& out, int& line) const {
    const auto append = [&](std::string_view text) {
        out.text += text;
        line += static_cast<int>(std::ranges::count(text, '\n'));
    };
    for (int index = 0; index < count(part); ++index) {
        const auto& [lead, json, tail] = entries_[static_cast<size_t>(part)][index];
        if (json.empty()) {
            append(std::string_view(lead).substr(0, lead.rfind('\n')));
            continue;
        }
        append(lead);
        out.first_lines.emplace_back(line, Ref{part, index});
        for (const std::string_view text : {std::string_view(json), std::string_view(","), std::string_view(tail)})
            append(text);
    }
    out.first_lines.emplace_back(line + 1, the_level);
}

Manuscript::Composed Manuscript::composed() const {
    const JsonText level(json(the_level));
    Composed out;
    int line = 1;
    size_t copied = 0;
    for (const auto& [part, list] : lists_in(level)) {
        const std::string_view before = std::string_view(level.text()).substr(copied, list.span().begin + 1 - copied);
        out.text += before;
        line += static_cast<int>(std::ranges::count(before, '\n'));
        copied += before.size();
        compose_list(part, out, line);
        if (level.text()[copied] == '\n') continue;
        out.text += '\n';
        ++line;
    }
    out.text.append(level.text(), copied);
    return out;
}

Ref Manuscript::Composed::entry_at(int line) const {
    const auto after = std::ranges::upper_bound(first_lines, line, {}, &std::pair<int, Ref>::first);
    return after == first_lines.begin() ? the_level : (after - 1)->second;
}

std::string Manuscript::text() const {
    std::string text = composed().text;
    Diagnostics ignored;
    const auto document = Document::parse({"", text}, ignored);
    return document ? canonical_layout(*document) : text;
}

}  // namespace fox
