#include "editor/commands.hpp"

#include "editor/edits.hpp"
#include "editor/selecting.hpp"

namespace fox {
namespace {

bool has_selection(const Desk& desk) {
    return !desk.bench().selection.empty();
}

auto editing(std::function<void(Workbench&)> change) {
    return [change = std::move(change)](Desk& desk) { desk.edit(change); };
}

Command toggle(const char* name, std::string_view keys, bool Desk::*shown) {
    return {"View", name, keys, [shown](Desk& desk) { desk.*shown = !(desk.*shown); },
            [shown](const Desk& desk) { return desk.*shown; }};
}

void copy(Desk& desk) {
    if (const std::string json = copy_of_selection(desk.bench()); !json.empty()) desk.clipboard.write(json);
}

void cut(Desk& desk) {
    desk.edit([&](Workbench& bench) {
        if (const std::string json = cut_selection(bench); !json.empty()) desk.clipboard.write(json);
    });
}

void paste_at_the_pointer(Desk& desk) {
    desk.select();
    desk.edit([&](Workbench& bench) {
        const Vec2 foot = desk.snapping.foot(bench, {desk.pointer.value_or(bench.lens.centre())}, Part::objects);
        if (!paste(bench, desk.clipboard.read(), foot)) desk.say("The clipboard holds no part of a level.", true);
    });
}

void duplicate(Workbench& bench) {
    if (paste(bench, copy_of_selection(bench), std::nullopt)) move_selection(bench, {1, 0});
}

void undo(Desk& desk) {
    if (!desk.tool().take_back()) desk.edit([](Workbench& bench) { bench.manuscript.undo(); });
}

void delete_what_is_meant(Desk& desk) {
    if (desk.tool().take_back()) return;
    auto* selecting = dynamic_cast<Selecting*>(&desk.tool());
    desk.edit([&](Workbench& bench) {
        if (selecting == nullptr || !desk.pointer || !selecting->delete_hovered_point()) delete_selection(bench);
    });
}

void give_up(Desk& desk) {
    if (desk.tool().stop(false)) return;
    if (desk.tool_name().empty()) desk.bench().selection.clear();
    desk.select();
}

std::vector<Command> file_commands() {
    return {
        {"File", "New", "Ctrl+N", [](Desk& desk) { desk.open({}); }},
        {"File", "Open...", "Ctrl+O", [](Desk& desk) { desk.shows_open = true; }},
        {"File", "Save", "Ctrl+S", [](Desk& desk) { desk.edit([&](Workbench&) { desk.level.save(); }); }},
        {"File", "Save as...", "Ctrl+Shift+S",
         [](Desk& desk) { desk.edit([&](Workbench&) { desk.level.ask_where_to_save(); }); }},
        {"File", "Leave the editor", "Ctrl+Q", &Desk::leave},
        {"Try", "Play from the pointer", "F2", [](Desk& desk) { desk.play(true); }},
        {"Try", "Play from the start", "Shift+F2", [](Desk& desk) { desk.play(false); }},
        {"Try", "Prove, or stop proving", "F5",
         [](Desk& desk) { desk.is_proving() ? desk.stop_proving() : desk.prove(); }},
        {"Try", "Store the run that it found", "", &Desk::keep_proof, {}, &Desk::has_proof},
        {"Try", "Wipe the trail and the dots", "", [](Desk& desk) { desk.trail = desk.reached = {}; }},
    };
}

std::vector<Command> edit_commands() {
    const auto redo = editing([](Workbench& bench) { bench.manuscript.redo(); });
    std::vector<Command> commands{
        {"Edit", "Undo", "Ctrl+Z", undo, {}, [](const Desk& desk) { return desk.bench().manuscript.can_undo(); }, true},
        {"Edit", "Redo", "Ctrl+Y", redo, {}, [](const Desk& desk) { return desk.bench().manuscript.can_redo(); }, true},
        {"", "", "Ctrl+Shift+Z", redo, {}, {}, true},
        {"Edit", "Cut", "Ctrl+X", cut, {}, has_selection},
        {"Edit", "Copy", "Ctrl+C", copy, {}, has_selection},
        {"Edit", "Paste at the pointer", "Ctrl+V", paste_at_the_pointer},
        {"Edit", "Duplicate", "Ctrl+D", editing(duplicate), {}, has_selection},
        {"Edit", "Delete", "Delete", delete_what_is_meant, {}, has_selection},
        {"", "", "Backspace", delete_what_is_meant},
        {"Edit", "Flip props", "X", editing(flip_selection), {}, has_selection},
        {"Edit", "Select all", "Ctrl+A", editing([](Workbench& bench) {
             bench.selection = bench.inside(Bounds::around({}, {1e6, 1e6}));
         })},
    };
    for (const auto& [keys, way] : {std::pair("Left", Vec2{-1, 0}), {"Right", {1, 0}}, {"Up", up}, {"Down", -up}}) {
        const auto nudge = [way = way](Desk& desk) {
            if (!has_selection(desk)) return desk.bench().lens.pan(Vec2{-way.x, way.y} * 60);
            desk.edit([&](Workbench& bench) { move_selection(bench, way * std::max(desk.snapping.grid_m, 0.05)); });
        };
        commands.push_back({.keys = keys, .run = nudge, .repeats = true});
    }
    return commands;
}

std::vector<Command> view_commands() {
    const auto zoom = [](int steps) {
        return [steps](Desk& desk) { desk.bench().lens.zoom_by(steps, desk.bench().lens.view().size_px() / 2); };
    };
    return {
        {"View", "Zoom in", "=", zoom(1), {}, {}, true},
        {"", "", "+", zoom(1), {}, {}, true},
        {"View", "Zoom out", "-", zoom(-1), {}, {}, true},
        {"View", "The game's scale", "Z",
         [](Desk& desk) { desk.bench().lens.zoom_to(0, desk.bench().lens.view().size_px() / 2); }},
        {"View", "The whole level", "F", [](Desk& desk) { desk.bench().lens.fit(desk.bench().survey().extent()); }},
        {"View", "The start", "Home", [](Desk& desk) { desk.look_at(the_level); }},
        toggle("Box2D's edges", "F1", &Desk::shows_edges),
        toggle("Jump and roll arcs", "J", &Desk::shows_arcs),
        toggle("Grid", "G", &Desk::shows_grid),
        toggle("Foreground", "", &Desk::shows_foreground),
        toggle("Help", "F3", &Desk::shows_help),
    };
}

std::vector<Command> tool_commands() {
    const auto tracing = [](const char* name, std::string_view keys, std::string_view type) {
        return Command{"Tools", name, keys, [type](Desk& desk) { desk.trace(piece_type_of(type)); },
                       [type](const Desk& desk) { return desk.tool_name() == type; }};
    };
    return {
        {"Tools", "Select", "V", &Desk::select, [](const Desk& desk) { return desk.tool_name().empty(); }},
        tracing("Hill", "H", "heightfield"),
        tracing("Platform", "P", "platform"),
        tracing("Polygon", "O", "polygon"),
        tracing("Backdrop", "B", "backdrop"),
        {"Tools", "Camera", "C", [](Desk& desk) { desk.place(Part::cameras, "frame"); },
         [](const Desk& desk) { return desk.tool_name() == "frame"; }},
        {"", "", "Return", [](Desk& desk) { desk.tool().stop(true); }},
        {"", "", "Escape", give_up},
    };
}

}  // namespace

const std::vector<Command>& all_commands() {
    static const std::vector<Command> all = [] {
        std::vector<Command> commands;
        for (const auto& group : {file_commands(), edit_commands(), view_commands(), tool_commands()})
            commands.insert(commands.end(), group.begin(), group.end());
        return commands;
    }();
    return all;
}

const Command* command_for(std::string_view keys) {
    const auto found = std::ranges::find(all_commands(), keys, &Command::keys);
    return found == all_commands().end() ? nullptr : &*found;
}

}  // namespace fox
