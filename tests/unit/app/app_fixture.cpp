#include "unit/app/app_fixture.hpp"

#include <fmt/format.h>

#include "formats/art/asset_lookup.hpp"

namespace fox::test {
namespace {

constexpr double fixture_frame_s = 1.0 / 60;

}  // namespace

TestLevel short_level(std::string_view name) {
    return {.objects = {object("checkpoint", {15, 0}), object("golden_leaf", {20, 0}), object("gem", {23, 0}),
                        object("goal", {40, 0})},
            .more = R"("name": ")" + std::string(name) + '"'};
}

void write_campaign_manifest(const std::filesystem::path& levels) {
    Pack pack{.id = "test", .name = "Test", .map = "map.json"};
    const auto add = [&](const std::string& path, const std::string& world) -> PackLevel& {
        std::string id = load_level_summary(levels / (path + ".json")).id;
        if (id.empty()) id = path.ends_with("/1-first-steps") ? "first-steps" : id_from_name(path);
        return pack.levels.emplace_back(PackLevel{id, path + ".json", world});
    };
    for (const std::string& world : file_names_in(levels / "campaign", "")) {
        for (const std::string& name : file_names_in(levels / "campaign" / world, ".json"))
            add(fmt::format("campaign/{}/{}", world, name), world);
        if (!std::filesystem::exists(levels / "bonus" / (world + ".json"))) continue;
        PackLevel& bonus = add("bonus/" + world, world);
        bonus.is_bonus = true;
        bonus.after = {PackLink{.leaves = 8}};
    }
    std::filesystem::copy(source_folder / "levels/map.json", levels, std::filesystem::copy_options::skip_existing);
    if (Diagnostics diagnostics; !save_manifest(pack, levels, diagnostics))
        throw std::runtime_error(diagnostics.report());
}

std::shared_ptr<const PlayablePack> campaign_in(const std::filesystem::path& levels) {
    write_campaign_manifest(levels);
    Diagnostics diagnostics;
    auto campaign = PlayablePack::open(levels, PlayablePack::Role::campaign, diagnostics);
    if (!campaign) throw std::runtime_error(diagnostics.report());
    return campaign;
}

AppFixture::AppFixture() {
    write(first_level, short_level("First").json());
    write("data/levels/campaign/1-meadow/2.json", short_level("Second").json());
    write("data/levels/bonus/1-meadow.json", short_level("Bonus").json());
    write("data/levels/lab/a.json", short_level("Room A").json());
    write("data/levels/lab/b.json", short_level("Room B").json());
    for (const char* shared : {"assets", "fonts"})
        std::filesystem::create_directory_symlink(std::filesystem::path(TUMBLEFOX_DATA) / shared,
                                                  folder.path() / "data" / shared);
}

std::filesystem::path AppFixture::write(const std::string& name, std::string_view text) const {
    std::filesystem::create_directories((folder.path() / name).parent_path());
    return folder.write(name, text);
}

void AppFixture::start(const ScreenRequest& request) {
    create_app();
    open_first_screen(request);
}

void AppFixture::start_first_level() {
    create_app();
    open_first_screen(app->campaign_request(0));
}

void AppFixture::create_app() {
    if (!keeps_manifest) write_campaign_manifest(folder.path() / "data/levels");
    const DataFolder data(folder.path() / "data");
    Diagnostics diagnostics;
    screens.reset();
    app.reset();
    app = std::make_unique<AppContext>(data, player, *this, load_bundle(data.first_level(), data.assets(), diagnostics),
                                       diagnostics);
    screens = std::make_unique<ScreenManager>(*app);
    if (diagnostics.errors() > 0) throw std::runtime_error(diagnostics.report());
}

void AppFixture::open_first_screen(const ScreenRequest& request) {
    Diagnostics diagnostics;
    if (!screens->go_to(request, diagnostics)) throw std::runtime_error(diagnostics.report());
    wait(0.1);
}

void AppFixture::send_events(const InputEvents& events) {
    app->output = {};
    if (!screens->is_over()) screens->advance(events, fixture_frame_s);
    if (waits_for_writes) app->profile.finish_writing();
}

void AppFixture::wait(double seconds) {
    for (long frames = std::lround(seconds / fixture_frame_s); frames > 0; --frames)
        send_events(devices.poll(app->size_px, {1, 1}));
}

void AppFixture::wait_until(const std::function<bool()>& condition) {
    for (int frames = 0; !condition(); ++frames) {
        if (frames * fixture_frame_s > 60) throw std::runtime_error("it did not happen");
        wait(fixture_frame_s);
    }
}

void AppFixture::press(const std::string& name) {
    for (const bool is_down : {true, false}) key(name, is_down);
}

void AppFixture::hold_until(const std::string& name, const std::function<bool()>& condition) {
    key(name, true);
    wait_until(condition);
    key(name, false);
}

void AppFixture::choose(std::initializer_list<std::string_view> labels) {
    for (const std::string_view label : labels) {
        const std::vector<std::string> all = this->labels();
        const auto line = std::ranges::find(all, label);
        if (line == all.end())
            throw std::runtime_error(std::string(label) + " is not in " + testing::PrintToString(all));
        while (page().focus != line - all.begin()) press("Down");
        press("Return");
    }
}

void AppFixture::win(const std::string& way) {
    hold_until(way, [&] { return play().run().is_won(); });
    wait_until([&] { return app->menus.depth() > 0; });
    wait(0.7);  // The results take no presses at first.
}

const PlayController& AppFixture::play() const {
    if (screen<LevelScreen>() == nullptr) throw std::runtime_error("no level is being played");
    return screen<LevelScreen>()->play();
}

std::string AppFixture::fact(std::string_view label) const {
    for (const MenuLine& line : page().info_lines) {
        if (line.label == label) return line.value;
    }
    return "";
}

bool AppFixture::draws(std::string_view file_ending) const {
    return std::ranges::any_of(screens->draw().draws, [&](const DrawCommand& draw) {
        const auto* sprite = std::get_if<SpriteDraw>(&draw);
        return sprite != nullptr && sprite->sprite->file.ends_with(file_ending);
    });
}

std::vector<std::string> AppFixture::labels() const {
    std::vector<std::string> all;
    for (const MenuLine& line : page().lines) all.push_back(line.label);
    return all;
}

}  // namespace fox::test
