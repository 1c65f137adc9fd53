#include "harness/capture/capture.hpp"

#include "harness/capture/damage.hpp"
#include "harness/image/png.hpp"
#include "harness/system/files.hpp"
#include "omwfx/text.hpp"

#include <fmt/core.h>
#include <osg/Matrixd>

#include <bit>
#include <cmath>

namespace harness {
namespace {

constexpr int mostCapturedLights = 40;
/// Rows of four floats, which take two cells each.
constexpr int headerCells = (36 + 3 * mostCapturedLights) * 4 * 2;

/// Hands out the header's floats in order.
class Header {
public:
    explicit Header(const Tiles& tiles) : mTiles(tiles) {}

    float next() {
        const std::uint32_t upper = mTiles.numberIn(mCell++, 0);
        return std::bit_cast<float>(upper << 16U | mTiles.numberIn(mCell++, 0));
    }

    std::vector<double> next(int count) {
        std::vector<double> numbers(count);
        for (double& number : numbers)
            number = next();
        return numbers;
    }

    bool nextTruth() { return next() != 0; }
    Triple nextTriple() { return {next(), next(), next()}; }

private:
    const Tiles& mTiles;
    int mCell = 0;
};

/// The format fixes this order, whatever later engines add to their block.
void readFields(Header& header, Capture& capture) {
    for (const char* name :
         {"projectionMatrix", "invProjectionMatrix", "viewMatrix", "prevViewMatrix", "invViewMatrix"})
        capture.fields[name] = header.next(16);
    for (const char* name :
         {"eyePos", "eyeVec", "fogColor", "ambientColor", "skyColor", "sunColor", "sunPos", "sunVec"})
        capture.fields[name] = header.next(4);
    for (const char* name : {"fogNear", "fogFar", "near", "far", "fov", "gameHour", "sunVis", "waterHeight",
                             "isWaterEnabled", "simulationTime", "deltaSimulationTime", "frameNumber", "windSpeed",
                             "weatherTransition", "weatherID", "nextWeatherID", "isUnderwater", "isInterior"})
        capture.fields[name] = header.next(1);
}

void readSetup(Header& header, Capture& capture) {
    using omwfx::Engine;
    omwfx::Variant& variant = capture.variant;
    const float apiVersion = header.next();
    variant.engine = apiVersion < 3 ? Engine::V049 : apiVersion < 5 ? Engine::V050 : Engine::V051;
    if (header.nextTruth())
        capture.normalFormat = NormalFormat::Oct24;
    for (bool* flag :
         {&variant.reverseZ, &variant.normals, &variant.uniformBlock, &variant.radialFog, &variant.exponentialFog})
        *flag = header.nextTruth();
}

/// Gives the scene its size, and makes the ray through each of its pixels that of the game's pixel that it came from.
void fitProjection(Header& header, const Tiles& tiles, Capture& capture) {
    const double step = header.next();
    const int shrinking = step == 3 ? 3 : 2;
    capture.width = tiles.screen.width / shrinking;
    capture.height = tiles.screen.height / shrinking;
    const auto fit = [&](int side, int screenSide) {
        const double first = header.next();
        return std::pair{step * side / screenSide, (2 * first + step * (side - 1) + 1) / screenSide - 1};
    };
    const auto [scaleX, shiftX] = fit(capture.width, tiles.screen.width);
    const auto [scaleY, shiftY] = fit(capture.height, tiles.screen.height);
    const osg::Matrixd toScreen = osg::Matrixd::scale(scaleX, scaleY, 1) * osg::Matrixd::translate(shiftX, shiftY, 0);

    std::vector<double>& forwards = capture.fields["projectionMatrix"];
    std::vector<double>& backwards = capture.fields["invProjectionMatrix"];
    std::copy_n((osg::Matrixd(forwards.data()) * osg::Matrixd::inverse(toScreen)).ptr(), 16, forwards.begin());
    std::copy_n((toScreen * osg::Matrixd(backwards.data())).ptr(), 16, backwards.begin());
    double& fov = capture.fields["fov"][0];
    fov = 2 * osg::RadiansToDegrees(std::atan(scaleY * std::tan(osg::DegreesToRadians(fov / 2))));
}

void readLights(Header& header, Capture& capture) {
    const double count = header.next(3)[0];
    for (int index = 0; index < mostCapturedLights && index < count; ++index) {
        PointLight& light = capture.lights.emplace_back();
        light.position = header.nextTriple();
        header.next();
        light.colour = header.nextTriple();
        header.next();
        light.attenuation = header.nextTriple();
        light.radius = header.next();
    }
}

void readBuffers(const Tiles& tiles, Capture& capture) {
    constexpr std::uint32_t leastDepthBits = 96U << 23U;
    constexpr int noRemainder = 62; // 222 in base 5.
    const std::size_t pixels = std::size_t(capture.width) * capture.height;
    capture.colour.reserve(4 * pixels);
    capture.normals.reserve(3 * pixels);
    capture.depth.reserve(pixels);
    for (int y = 0; y < capture.height; ++y) {
        for (int x = 0; x < capture.width; ++x) {
            const std::uint8_t* colour = tiles.at(Tiles::Colour, x, y);
            const std::uint8_t* normal = tiles.at(Tiles::Normals, x, y);
            const std::uint8_t* depth = tiles.at(Tiles::Depth, x, y);
            const std::uint8_t* extras = tiles.at(Tiles::Extras, x, y);
            for (const std::uint8_t level : {colour[0], colour[1], colour[2], extras[0]})
                capture.colour.push_back(level);

            const std::uint32_t code = ((depth[0] * 256U + depth[1]) * 256U + depth[2]) * 16U + extras[1] / 16U;
            capture.depth.push_back(code == 0 ? 0 : std::bit_cast<float>(leastDepthBits + code));

            const int remainder = extras[2] % 128;
            if (remainder != noRemainder && capture.normalFormat == NormalFormat::Rgb8)
                capture.normalFormat = NormalFormat::Rgb16f;
            for (const int fifths : {remainder / 25, remainder / 5 % 5, remainder % 5})
                capture.normals.push_back(static_cast<float>(5 * *normal++ + fifths - 2) / (5 * 255));
        }
    }
}

} // namespace

bool isCapture(const std::filesystem::path& scene) {
    const std::string extension = omwfx::lowerCase(scene.extension().string());
    return extension == ".png" || extension == ".jpg" || extension == ".jpeg" || extension == ".tga";
}

Capture readCapture(const std::filesystem::path& file) {
    const auto refuse = [&](std::string_view cause) {
        return std::runtime_error(fmt::format("{}: {}", file.string(), cause));
    };
    const std::string bytes = readFile(file, maxPngBytes);
    if (bytes.starts_with("\xFF\xD8\xFF"))
        throw refuse("this is a JPEG, which cannot hold a capture. Set 'screenshot format = png' under [General] in "
                     "settings.cfg, and use the file that the game saves");
    const Image screen = decodePng(bytes, file.string());
    const Tiles tiles{screen};
    if (const std::string damage = findDamage(tiles); !damage.empty())
        throw refuse(damage);
    if (tiles.cells() < headerCells)
        throw refuse(fmt::format("a screen of {}x{} is too small to hold a capture. Take it at 320x180 or more",
                                 screen.width, screen.height));

    Capture capture;
    Header header(tiles);
    readFields(header, capture);
    readSetup(header, capture);
    fitProjection(header, tiles, capture);
    capture.hasMaterials = header.nextTruth();
    readLights(header, capture);
    readBuffers(tiles, capture);
    // Only its float normals tell 0.52 from 0.51.
    if (capture.variant.engine == omwfx::Engine::V051 && capture.normalFormat == NormalFormat::Rgb16f)
        capture.variant.engine = omwfx::Engine::V052;
    return capture;
}

} // namespace harness
