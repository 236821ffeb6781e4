#include "editor/document/level_document.hpp"

#include <utility>

#include "formats/json/json_formatter.hpp"

namespace fox {
namespace {

// Returns the level's lists in the order in which the text has them.
std::vector<std::pair<LevelSection, JsonValue>> lists_in(const EditableJson& level) {
    std::vector<std::pair<LevelSection, JsonValue>> lists;
    for (const LevelSection section : list_sections) {
        const auto list = level.find(key_of(section));
        if (list && list->type() == JsonValue::Type::array) lists.emplace_back(section, *list);
    }
    std::ranges::sort(lists, {}, [](const auto& entry) { return entry.second.span().begin; });
    return lists;
}

}  // namespace

// Returns the offset at which the text after the list's last entry begins.
size_t LevelDocument::take_entries(LevelSection section, JsonValue list, std::string_view text) {
    size_t from = list.span().begin + 1;
    for (const JsonValue item : list.items()) {
        const size_t after = past_comma(text, item.span().end);
        const size_t next = text.find_first_not_of(' ', after);
        // A comment that spans several lines becomes part of the next entry's lead.
        const std::string_view rest = text.substr(after, text.find('\n', after) - after);
        const bool has_tail = text[next] == '/' && (text[next + 1] == '/' || rest.ends_with("*/"));
        entries_[static_cast<size_t>(section)].push_back({std::string(text.substr(from, item.span().begin - from)),
                                                          std::string(item.raw_text()),
                                                          has_tail ? std::string(rest) : ""});
        from = after + (has_tail ? rest.size() : 0);
    }
    return from;
}

std::optional<LevelDocument> LevelDocument::parse(SourceText source, Diagnostics& diagnostics) {
    const auto written = JsonDocument::parse(std::move(source), diagnostics);
    if (!written) return std::nullopt;
    if (written->root().type() != JsonValue::Type::object) {
        written->root().error(diagnostics,
                              "a level is an object in curly brackets, not " + written->root().description());
        return std::nullopt;
    }
    const EditableJson tidy(format_json(*written));
    LevelDocument document;
    std::string level;
    size_t copied = 0;
    for (const auto& [section, list] : lists_in(tidy)) {
        level.append(tidy.text(), copied, list.span().begin + 1 - copied);
        copied = document.take_entries(section, list, tidy.text());
    }
    document.entries_[0].push_back({.json = level.append(tidy.text(), copied)});
    return document;
}

void LevelDocument::set_entry(LevelEntryRef ref, Entry changed) {
    if (changed == entry(ref)) return;
    const Entry before = std::exchange(entry(ref), std::move(changed));
    open_step_.try_emplace(ref, before);
    if (on_change) on_change(ref, before.json);
}

void LevelDocument::set(LevelEntryRef ref, std::string json) {
    set_entry(ref, {entry(ref).lead, std::move(json), entry(ref).tail});
}

void LevelDocument::replace_with(const LevelDocument& other) {
    for (size_t section = 0; section < entries_.size(); ++section) {
        const std::vector<Entry>& wanted = other.entries_[section];
        for (size_t index = 0; index < std::max(wanted.size(), entries_[section].size()); ++index) {
            if (index == entries_[section].size()) entries_[section].emplace_back();
            set_entry({static_cast<LevelSection>(section), static_cast<int>(index)},
                      index < wanted.size() ? wanted[index] : Entry{});
        }
    }
}

LevelEntryRef LevelDocument::add(LevelSection section, std::string json) {
    const std::string_view key = key_of(section);
    if (EditableJson level(this->json(level_entry));
        !level.find(key) || level.find(key)->type() != JsonValue::Type::array)
        set(level_entry, level.set(key, "[]").text());
    entries_[static_cast<size_t>(section)].push_back({.lead = "\n"});
    const LevelEntryRef ref{section, count(section) - 1};
    set(ref, std::move(json));
    return ref;
}

void LevelDocument::finish_step() {
    std::erase_if(open_step_, [&](const auto& other) { return other.second == entry(other.first); });
    if (open_step_.empty()) return;
    undo_stack_.push_back({++steps_made_, std::exchange(open_step_, {})});
    redo_stack_.clear();
}

void LevelDocument::swap_in(std::map<LevelEntryRef, Entry>& other_texts) {
    for (auto& [ref, other] : other_texts) {
        std::swap(entry(ref), other);
        if (on_change) on_change(ref, other.json);
    }
}

void LevelDocument::abandon_step() {
    auto abandoned = std::exchange(open_step_, {});
    swap_in(abandoned);
}

void LevelDocument::undo() {
    finish_step();
    if (undo_stack_.empty()) return;
    swap_in(redo_stack_.emplace_back(std::move(undo_stack_.back())).other_texts);
    undo_stack_.pop_back();
}

void LevelDocument::redo() {
    finish_step();
    if (redo_stack_.empty()) return;
    swap_in(undo_stack_.emplace_back(std::move(redo_stack_.back())).other_texts);
    redo_stack_.pop_back();
}

void LevelDocument::for_each_version(LevelSection section, const std::function<void(const std::string&)>& visit) const {
    for (const Entry& one : entries_[static_cast<size_t>(section)]) visit(one.json);
    for (const auto* steps : {&undo_stack_, &redo_stack_}) {
        for (const Step& step : *steps) {
            for (const auto& [ref, other] : step.other_texts) {
                if (ref.section == section) visit(other.json);
            }
        }
    }
}

void LevelDocument::change_each_version(LevelSection section, const std::function<void(EditableJson&)>& edit) {
    finish_step();
    const auto edited = [&](const std::string& text) {
        EditableJson changed(text);
        edit(changed);
        return changed.text();
    };
    for (LevelEntryRef ref{section}; ref.index < count(section); ++ref.index) {
        const std::string before = std::exchange(entry(ref).json, edited(json(ref)));
        if (on_change && before != json(ref)) on_change(ref, before);
    }
    for (auto* steps : {&undo_stack_, &redo_stack_}) {
        for (Step& step : *steps) {
            for (auto& [ref, other] : step.other_texts) {
                if (ref.section == section) other.json = edited(other.json);
            }
        }
    }
}

void LevelDocument::compose_list(LevelSection section, Composed& out, int& line) const {
    const auto append = [&](std::string_view text) {
        out.text += text;
        line += static_cast<int>(std::ranges::count(text, '\n'));
    };
    for (int index = 0; index < count(section); ++index) {
        const auto& [lead, json, tail] = entries_[static_cast<size_t>(section)][index];
        if (json.empty()) {
            append(std::string_view(lead).substr(0, lead.rfind('\n')));
            continue;
        }
        append(lead);
        out.first_lines.emplace_back(line, LevelEntryRef{section, index});
        for (const std::string_view text : {std::string_view(json), std::string_view(","), std::string_view(tail)})
            append(text);
    }
    out.first_lines.emplace_back(line + 1, level_entry);
}

LevelDocument::Composed LevelDocument::composed() const {
    const EditableJson level(json(level_entry));
    Composed out;
    int line = 1;
    size_t copied = 0;
    for (const auto& [section, list] : lists_in(level)) {
        const std::string_view before = std::string_view(level.text()).substr(copied, list.span().begin + 1 - copied);
        out.text += before;
        line += static_cast<int>(std::ranges::count(before, '\n'));
        copied += before.size();
        compose_list(section, out, line);
        if (level.text()[copied] == '\n') continue;
        out.text += '\n';
        ++line;
    }
    out.text.append(level.text(), copied);
    return out;
}

LevelEntryRef LevelDocument::Composed::entry_at(int line) const {
    const auto after = std::ranges::upper_bound(first_lines, line, {}, &std::pair<int, LevelEntryRef>::first);
    return after == first_lines.begin() ? level_entry : (after - 1)->second;
}

std::string LevelDocument::text() const {
    std::string text = composed().text;
    Diagnostics ignored;
    const auto document = JsonDocument::parse({"", text}, ignored);
    return document ? format_json(*document) : text;
}

}  // namespace fox
