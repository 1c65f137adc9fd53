#include "harness/suite/shot_options.hpp"

#include "harness/chain/names.hpp"
#include "harness/scene/scene.hpp"
#include "harness/suite/values.hpp"
#include "harness/system/files.hpp"
#include "omwfx/text.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace harness {
namespace {

namespace fs = std::filesystem;
using namespace values;
using omwfx::lowerCase;
using Value = const OptionValue&;

constexpr bool repeats = true;
constexpr int maxSide = 8192;
constexpr int maxFrames = 10000;
constexpr double maxDistance = 1e7;

/// As in "plain|shader|refraction".
template <typename Enum>
std::string_view choices() {
    static const std::string joined = [] {
        std::string text;
        for (const Named<Enum>& each : namesOf<Enum>)
            text.append(text.empty() ? "" : "|").append(each.name);
        return text;
    }();
    return joined;
}

template <typename Enum>
Enum chosen(std::string_view text) {
    return namesOf<Enum>.at(choice(text, choices<Enum>())).value;
}

/// A suite written on Windows has backslashes.
fs::path pathOf(Value value) {
    std::string text(omwfx::trim(value.text));
    std::replace(text.begin(), text.end(), '\\', '/');
    const fs::path path = value.base / text;
    // Messages name files by this path. Past a symbolic link, its short form would be another place.
    std::error_code absent;
    return fs::equivalent(path, path.lexically_normal(), absent) ? path.lexically_normal() : path;
}

fs::path existing(Value value, fs::file_type type) {
    fs::path path = pathOf(value);
    if (fs::status(path).type() != type)
        throw std::invalid_argument(
            fmt::format("there is no {} '{}'", type == fs::file_type::directory ? "directory" : "file", path.string()));
    return path;
}

template <typename Number, std::size_t Count>
std::array<Number, Count> arrayOf(Value value) {
    std::array<Number, Count> array{};
    std::copy_n(numbers(value.text, Count).begin(), Count, array.begin());
    return array;
}

void setScene(Shot& shot, Value value) {
    const std::vector<std::string> names = sceneNames();
    shot.scene = lowerCase(omwfx::trim(value.text));
    if (std::find(names.begin(), names.end(), shot.scene) != names.end())
        return;
    if (!pathOf({value.text}).has_extension())
        throw std::invalid_argument(
            fmt::format("expected a model file or one of {}, not '{}'", fmt::join(names, ", "), value.text));
    shot.scene = existing(value, fs::file_type::regular).string();
}

void setSize(Shot& shot, Value value) {
    const std::vector<std::string> sides = split(value.text, "xX,");
    if (sides.size() != 2)
        throw std::invalid_argument(fmt::format("expected a size such as 640x360, not '{}'", value.text));
    shot.width = wholeNumber(sides[0], 1, maxSide);
    shot.height = wholeNumber(sides[1], 1, maxSide);
}

void setCamera(Shot& shot, Value value) {
    const auto [x, y, z, yaw, pitch] = arrayOf<double, 5>(value);
    shot.camera = Pose{{x, y, z}, yaw, pitch};
    shot.path.clear();
    shot.conditions.hasOwnCamera = true;
}

void setPath(Shot& shot, Value value) {
    shot.path.clear();
    for (const std::vector<double>& row : rows(value.text, 5))
        shot.path.push_back({{row[0], row[1], row[2]}, row[3], row[4]});
    shot.conditions.hasOwnCamera = true;
}

void setChain(Shot& shot, Value value) {
    shot.chain.techniques = split(value.text);
    std::erase(shot.chain.techniques, "");
}

/// 0.52 stores its normals as half floats. An engine is set before the normals, which can still say otherwise.
void setEngine(Shot& shot, Value value) {
    omwfx::Engine& engine = shot.chain.variant.engine;
    if (engine == omwfx::Engine::V052)
        shot.normals = NormalFormat::Rgb8;
    // TOML reads an unquoted 0.50 as the number 0.5.
    engine = chosen<omwfx::Engine>(value.text == "0.5" ? "0.50" : value.text);
    if (engine == omwfx::Engine::V052)
        shot.normals = NormalFormat::Rgb16f;
}

void addSetting(Shot& shot, Value value, std::optional<int> frame) {
    const std::size_t equals = value.text.find('=');
    const std::vector<std::string> names = split(value.text.substr(0, equals), ":");
    if (equals == std::string_view::npos || names.size() != 2 || names[0].empty() || names[1].empty())
        throw std::invalid_argument(fmt::format("expected technique:name=value, not '{}'", value.text));
    std::erase_if(shot.chain.settings, [&](const Setting& old) {
        return omwfx::equalIgnoringCase(old.technique, names[0]) && old.name == names[1] && old.frame == frame;
    });
    shot.chain.settings.push_back({names[0], names[1], std::string(omwfx::trim(value.text.substr(equals + 1))), frame});
}

void setUniform(Shot& shot, Value value) {
    addSetting(shot, value, std::nullopt);
}

void setFromFrame(Shot& shot, Value value) {
    if (split(value.text.substr(0, value.text.find('=')), ":").size() != 3)
        throw std::invalid_argument(fmt::format("expected frame:technique:name=value, not '{}'", value.text));
    const std::size_t colon = value.text.find(':');
    addSetting(shot, {value.text.substr(colon + 1)}, wholeNumber(value.text.substr(0, colon), 0, maxFrames - 1));
}

void setOmwField(Shot& shot, Value value) {
    const std::vector<std::string> sides = split(value.text, "=");
    if (sides.size() != 2)
        throw std::invalid_argument(fmt::format("expected field=value, not '{}'", value.text));
    std::string text = lowerCase(sides[1]);
    std::erase_if(text, [](char letter) { return letter == '[' || letter == ']'; });
    shot.chain.omwFields[sides[0]] = numbers(text == "true" ? "1" : text == "false" ? "0" : text, 0);
}

// clang-format off
const ShotOption options[] = {
    {"Picture", "scene", "NAME|FILE", "A built-in scene, a model, or a screenshot of mirrorwind_capture", setScene},
    {"Picture", "size", "WxH", "In pixels (640x360)", setSize},
    {"Picture", "frames", "N", "The picture is the last of these (8)",
     [](Shot& shot, Value value) { shot.frames = wholeNumber(value.text, 1, maxFrames); }},
    {"Picture", "film", "N", "The picture holds the last N frames, each below the one before (1)",
     [](Shot& shot, Value value) { shot.film = wholeNumber(value.text, 1, maxFrames); }},
    {"Picture", "camera", "X,Y,Z,YAW,PITCH", "At the last frame; degrees clockwise from +y, and downwards", setCamera},
    {"Picture", "path", "POSE;POSE;...", "Cameras to pass through, evenly from the first frame to the last", setPath},
    {"Picture", "turn", "DEGREES", "Yaw a frame, on the way there",
     [](Shot& shot, Value value) { shot.turn = number(value.text, -360, 360); }},
    {"Picture", "move", "X,Y,Z", "World units a frame, on the way there",
     [](Shot& shot, Value value) { shot.move = arrayOf<double, 3>(value); }},
    {"Picture", "time", "SECONDS", "Simulation time at the last frame (0)",
     [](Shot& shot, Value value) { shot.time = number(value.text, 0, 1e9); }},
    {"Picture", "time-step", "SECONDS", "Simulation time a frame (0: paused)",
     [](Shot& shot, Value value) { shot.timeStep = number(value.text, 0, 3600); }},

    {"Techniques", "data", "DIR", "A data directory, with shaders/*.omwfx; later ones win",
     [](Shot& shot, Value value) { shot.chain.dataDirectories.push_back(existing(value, fs::file_type::directory)); },
     repeats},
    {"Techniques", "chain", "A,B", "The techniques to run, in order", setChain},
    {"Techniques", "uniform", "TECHNIQUE:NAME=VALUE", "A setting of the F2 menu", setUniform, repeats},
    {"Techniques", "from-frame", "N:TECHNIQUE:NAME=VALUE", "A setting that Lua changes in frame N, from 0",
     setFromFrame, repeats},
    {"Techniques", "shaders-yaml", "FILE", "The settings that the game saved",
     [](Shot& shot, Value value) { shot.chain.shadersYaml = existing(value, fs::file_type::regular); }},
    {"Techniques", "omw", "FIELD=VALUE", "Replaces a field of the omw block", setOmwField, repeats},
    {"Techniques", "nan-in-picture", "BOOL", "Always look for NaN in 8-bit targets and the picture, or never",
     [](Shot& shot, Value value) { shot.chain.watchEightBitPasses = truth(value.text); }},

    {"Player's machine", "engine", choices<omwfx::Engine>(), "The version of OpenMW to behave as (0.51)", setEngine},
    {"Player's machine", "normals", choices<NormalFormat>(), "How the scene stores normals (rgb8; rgb16f in 0.52)",
     [](Shot& shot, Value value) { shot.normals = chosen<NormalFormat>(value.text); }},
    {"Player's machine", "codec", "FILE", "GLSL that encodes oct24 normals in place of the pack's",
     [](Shot& shot, Value value) { shot.codec = readFile(existing(value, fs::file_type::regular), 1U << 20U); }},
    {"Player's machine", "materials", "BOOL", "Alpha holds each surface's material, as under mirrorwind play (false)",
     [](Shot& shot, Value value) { shot.chain.materials = truth(value.text); }},
    {"Player's machine", "antialiasing", "0|4", "Samples a pixel (0)",
     [](Shot& shot, Value value) { shot.samples = 4 * choice(value.text, "0|4"); }},
    {"Player's machine", "glsl", "330|120", "120 has no uniform block, as on macOS (330)",
     [](Shot& shot, Value value) { shot.chain.variant.uniformBlock = choice(value.text, "330|120") == 0; }},
    {"Player's machine", "reverse-z", "BOOL", "Reversed depth (true)",
     [](Shot& shot, Value value) { shot.chain.variant.reverseZ = truth(value.text); }},
    {"Player's machine", "has-normals", "BOOL", "False as on Android, where OMW_NORMALS is 0 (true)",
     [](Shot& shot, Value value) { shot.chain.variant.normals = truth(value.text); }},
    {"Player's machine", "live-settings", "BOOL", "Settings are uniforms, as while F2 is open (false)",
     [](Shot& shot, Value value) { shot.chain.variant.liveSettings = truth(value.text); }},
    {"Player's machine", "radial-fog", "BOOL", "Fog by distance, not depth (false)",
     [](Shot& shot, Value value) { shot.chain.variant.radialFog = truth(value.text); }},
    {"Player's machine", "exponential-fog", "BOOL", "Exponential fog (false)",
     [](Shot& shot, Value value) { shot.chain.variant.exponentialFog = truth(value.text); }},
    {"Player's machine", "fov", "DEGREES", "Vertical field of view (60)",
     [](Shot& shot, Value value) { shot.conditions.fieldOfView = number(value.text, 1, 179); }},
    {"Player's machine", "far", "UNITS", "Viewing distance (7168)",
     [](Shot& shot, Value value) { shot.conditions.farPlane = number(value.text, 2, maxDistance); }},

    {"World", "interior", "BOOL", "Indoors",
     [](Shot& shot, Value value) { shot.conditions.interior = truth(value.text); }},
    {"World", "weather", "NAME", choices<Weather>(),
     [](Shot& shot, Value value) { shot.conditions.weather = chosen<Weather>(value.text); }},
    {"World", "next-weather", "NAME", "The weather that is setting in",
     [](Shot& shot, Value value) { shot.conditions.nextWeather = chosen<Weather>(value.text); }},
    {"World", "weather-transition", "0..1", "How far it has set in",
     [](Shot& shot, Value value) { shot.conditions.weatherTransition = number(value.text, 0, 1); }},
    {"World", "hour", "0..24", "Time of day",
     [](Shot& shot, Value value) { shot.conditions.hour = number(value.text, 0, 24); }},
    {"World", "fog", "NEAR,FAR", "Where fog starts, and where it is complete",
     [](Shot& shot, Value value) { shot.conditions.fog = arrayOf<float, 2>(value); }},
    {"World", "fog-colour", "R,G,B", "From 0 to 1",
     [](Shot& shot, Value value) { shot.conditions.fogColour = arrayOf<float, 3>(value); }},
    {"World", "water", "BOOL", "Whether there is water",
     [](Shot& shot, Value value) { shot.conditions.water = truth(value.text); }},
    {"World", "water-height", "UNITS", "The height of its plane",
     [](Shot& shot, Value value) { shot.conditions.waterHeight = number(value.text, -maxDistance, maxDistance); }},
    {"World", "water-style", choices<WaterStyle>(), "Only refraction writes depth",
     [](Shot& shot, Value value) { shot.conditions.waterStyle = chosen<WaterStyle>(value.text); }},
};
// clang-format on

} // namespace

std::span<const ShotOption> shotOptions() {
    return options;
}

const ShotOption* findShotOption(std::string_view name) {
    for (const ShotOption& option : options)
        if (option.name == name)
            return &option;
    return nullptr;
}

} // namespace harness
