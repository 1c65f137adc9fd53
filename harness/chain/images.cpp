#include "harness/chain/image_size.hpp"
#include "harness/chain/textures.hpp"
#include "harness/image/png.hpp"
#include "harness/system/files.hpp"
#include "harness/system/memory.hpp"
#include "omwfx/limits.hpp"
#include "omwfx/text.hpp"

#include <fmt/format.h>
#include <osgDB/Registry>

#include <sstream>

namespace harness {
namespace {

namespace limits = omwfx::limits;

/// Why the engine would draw magenta instead.
struct Unreadable : std::runtime_error {
    using std::runtime_error::runtime_error;
};

osg::ref_ptr<osg::Image> magentaSquare() {
    osg::ref_ptr image = new osg::Image;
    image->allocateImage(8, 8, 1, GL_RGB, GL_UNSIGNED_BYTE);
    for (unsigned byte = 0; byte < image->getTotalSizeInBytes(); ++byte)
        image->data()[byte] = byte % 3 == 1 ? 0 : 255;
    return image;
}

/// Morrowind ignores the alpha bit of a 16-bit TGA, and so does the engine.
void dropOneBitAlpha(osg::ref_ptr<osg::Image>& image, std::string_view tga) {
    constexpr std::size_t headerBytes = 18;
    const bool hasPalette = tga.size() >= headerBytes && (tga[2] & ~8) == 1;
    if (tga.size() < headerBytes || tga[hasPalette ? 7 : 16] != 16 || (tga[17] & 15) != 1)
        return;
    const osg::ref_ptr opaque = new osg::Image;
    opaque->allocateImage(image->s(), image->t(), 1, GL_RGB, GL_UNSIGNED_BYTE);
    for (int y = 0; y < image->t(); ++y)
        for (int x = 0; x < image->s(); ++x)
            opaque->setColor(image->getColor(x, y), x, y);
    image = opaque;
}

osg::ref_ptr<osg::Image> decode(const std::string& extension, const std::string& bytes, bool isVolume,
                                omwfx::Engine engine) {
    const osgDB::ReaderWriter* reader = osgDB::Registry::instance()->getReaderWriterForExtension(extension);
    if (!reader) {
        throwIfShortOfMemory();
        throw std::runtime_error(fmt::format("OpenSceneGraph's plugin for .{} files is not installed", extension));
    }
    // OSG gives DDS top row first and the rest bottom row first. Up to 0.50 the engine turns DDS over, and from
    // 0.51 the rest. It never turns a volume.
    const bool topRowFirst = engine >= omwfx::Engine::V051;
    const osg::ref_ptr options = new osgDB::Options(
        fmt::format("dds_dxt1_detect_rgba ignoreTga2Fields{}", topRowFirst || isVolume ? "" : " dds_flip"));
    std::istringstream stream(bytes);
    osg::ref_ptr image = reader->readImage(stream, options).takeImage();
    if (!image || !image->data()) {
        throwIfShortOfMemory();
        throw Unreadable("is damaged, or is of a kind that OpenSceneGraph cannot read");
    }
    if (extension == "tga")
        dropOneBitAlpha(image, bytes);
    if (topRowFirst && !isVolume && extension != "dds")
        image->flipVertical();
    return image;
}

/// How OpenSceneGraph, and so the engine, goes wrong with a file that other programs show well. Empty if it does not.
std::string_view misreading(const std::string& extension, std::string_view bytes, const osg::Image& image,
                            bool turnsDds) {
    constexpr int fromTheRight = 0x10;
    if (extension == "tga" && (bytes[17] & fromTheRight) != 0 && (bytes[2] & ~8) != 1)
        return "starts at the right, which OpenMW ignores, so it is mirrored; save it with its origin at the left";
    if (image.isCompressed() && (image.s() % 4 != 0 || image.t() % 4 != 0))
        return "is compressed but a side is no multiple of 4, so it is black; resize it, or save it uncompressed";
    const GLenum format = image.getPixelFormat();
    if (turnsDds && (format == GL_COMPRESSED_RED_RGTC1_EXT || format == GL_COMPRESSED_RED_GREEN_RGTC2_EXT))
        return "is ATI1 or ATI2 (BC4 or BC5), which OpenMW before 0.51 scrambles unless it was built with its own "
               "OpenSceneGraph; save it in another format";
    return {};
}

class ImageLoader {
public:
    ImageLoader(const omwfx::Source& source, const omwfx::DataDirectories& data, omwfx::Engine engine)
        : mSource(source), mData(data), mEngine(engine) {}

    /// A file is read once, so its first sampler decides whether it is turned, as in the engine.
    osg::ref_ptr<osg::Image> load(const omwfx::Sampler& sampler, std::vector<omwfx::Diagnostic>& warnings) {
        const std::optional file = mData.find(sampler.source.value);
        if (!file)
            throw Unreadable("is in no data directory");
        if (!mData.holds(*file))
            throw Unreadable("is a link that leads out of the data directories");
        if (const auto found = mLoaded.find(*file); found != mLoaded.end())
            return found->second;

        const std::string extension = omwfx::lowerCase(file->extension().string()).erase(0, 1);
        if (!claimedImageSize(extension, ""))
            throw Unreadable("is not a PNG, DDS, TGA, JPEG or BMP file");
        spend(sampler, static_cast<double>(std::filesystem::file_size(*file)), mFileBytes);
        const std::string bytes = readFile(*file, limits::imageBytes);
        if (isLfsPointer(bytes))
            throw Unreadable("is a Git LFS pointer; run 'git lfs pull'");
        const auto [width, height, depth] = *claimedImageSize(extension, bytes);
        if (width == 0 || height == 0)
            throw Unreadable(fmt::format("does not start as a .{} file should", extension));
        if (std::max({width, height, depth}) > limits::side)
            mSource.fail(sampler.source.offset, fmt::format("this image is {}x{}, and a side is limited to {} pixels",
                                                            width, height, limits::side));
        spend(sampler, 4.0 * width * height * depth, mDecodedBytes);
        const bool isVolume = sampler.dimensions == 3;
        const osg::ref_ptr image = decode(extension, bytes, isVolume, mEngine);
        if (const auto fault = misreading(extension, bytes, *image, !isVolume && mEngine < omwfx::Engine::V051);
            !fault.empty())
            warnings.push_back(mSource.diagnose(sampler.source.offset,
                                                fmt::format("texture '{:.200}' {}", sampler.source.value, fault)));
        return mLoaded[*file] = image;
    }

private:
    void spend(const omwfx::Sampler& sampler, double bytes, double& total) const {
        if ((total += bytes) > limits::imageBytes)
            mSource.fail(sampler.source.offset, fmt::format("a technique's textures are limited to {} MiB together",
                                                            limits::imageBytes / limits::mebibyte));
    }

    const omwfx::Source& mSource;
    const omwfx::DataDirectories& mData;
    omwfx::Engine mEngine;
    std::map<std::filesystem::path, osg::ref_ptr<osg::Image>> mLoaded;
    double mFileBytes = 0;
    double mDecodedBytes = 0;
};

} // namespace

std::vector<osg::ref_ptr<osg::Image>> loadImages(const omwfx::Technique& technique, const omwfx::DataDirectories& data,
                                                 omwfx::Engine engine, std::vector<omwfx::Diagnostic>& warnings) {
    ImageLoader loader(technique.source, data, engine);
    std::vector<osg::ref_ptr<osg::Image>> images;
    for (const omwfx::Sampler& sampler : technique.samplers) {
        try {
            images.push_back(loader.load(sampler, warnings));
        } catch (const Unreadable& cause) {
            warnings.push_back(technique.source.diagnose(
                sampler.source.offset, fmt::format("texture '{:.200}' {}, so {} is a magenta square",
                                                   sampler.source.value, cause.what(), sampler.name.value)));
            images.push_back(magentaSquare());
        }
    }
    return images;
}

} // namespace harness
