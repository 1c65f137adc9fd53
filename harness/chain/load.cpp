#include "harness/chain/load.hpp"

#include "embedded/chain_glsl.hpp"
#include "harness/chain/compile.hpp"
#include "harness/chain/settings.hpp"
#include "harness/chain/textures.hpp"
#include "omwfx/materials.hpp"
#include "omwfx/packed_normals.hpp"
#include "omwfx/parser.hpp"

#include <fmt/format.h>

namespace harness {
namespace {

std::shared_ptr<Effect> distortion(const omwfx::Variant& variant) {
    const std::string name = "internal_distortion";
    return std::make_shared<Effect>(name,
                                    omwfx::parse({name, std::string(embedded::chain_glsl::text("distortion.omwfx"))}),
                                    variant, std::vector<osg::ref_ptr<osg::Image>>());
}

omwfx::Technique read(const std::filesystem::path& file, omwfx::Engine engine, bool packedNormals) {
    // Parsed as it stands first, so that an error shows the author's own text.
    omwfx::Technique technique = omwfx::parse(omwfx::readSource(file), engine);
    if (!packedNormals)
        return technique;
    try {
        return omwfx::parse({file.string(), omwfx::rewriteForPackedNormals(technique.source.text)}, engine);
    } catch (const omwfx::CannotRewrite& reason) {
        throw omwfx::CannotRewrite(fmt::format("{}: {}", file.string(), reason.what()));
    }
}

} // namespace

LoadedChain loadChain(const ChainSetup& setup, bool packedNormals) {
    const omwfx::DataDirectories data(setup.dataDirectories);
    const omwfx::Variant& variant = setup.variant;
    LoadedChain chain{.effects = {distortion(variant)}};
    std::map<std::filesystem::path, std::shared_ptr<Effect>> loaded;
    for (const std::string& spelling : setup.techniques) {
        if (spelling.empty())
            continue;
        const std::filesystem::path file = data.technique(spelling);
        if (!loaded.contains(file)) {
            omwfx::Technique technique = read(file, variant.engine, packedNormals);
            if (setup.materials)
                technique =
                    omwfx::parse({file.string(), omwfx::rewriteForMaterials(technique.source.text)}, variant.engine);
            // Settings are saved under the chain's spelling of the name in 0.49, and under the file's since.
            const std::string name = variant.engine == omwfx::Engine::V049 ? spelling : file.stem().string();
            std::vector<SettingChange> changes = applySettings(technique, name, setup, chain.warnings);

            std::vector<omwfx::Diagnostic> problems;
            const auto images = loadImages(technique, data, variant.engine, problems);
            for (const omwfx::Diagnostic& problem : problems)
                chain.omissions.push_back({Omission::Kind::Texture, name, describe(problem, "warning")});
            const std::optional unsupported = unsupportedGlsl(technique, variant);
            if (unsupported)
                chain.omissions.push_back({Omission::Kind::Technique, name, describe(*unsupported, "warning")});
            loaded[file] =
                unsupported ? nullptr
                            : std::make_shared<Effect>(name, std::move(technique), variant, images, std::move(changes));
        }
        if (loaded[file])
            chain.effects.push_back(loaded[file]);
    }

    // A setting for a technique that is turned off is harmless, but one for a misspelt name is a mistake.
    for (const Setting& setting : setup.settings) {
        try {
            std::ignore = data.technique(setting.technique);
        } catch (const omwfx::TechniqueError& error) {
            throw std::runtime_error(fmt::format("cannot set {}: {}", setting.name, error.what()));
        }
    }
    return chain;
}

} // namespace harness
