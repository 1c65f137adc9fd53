#include "omwfx/glsl.hpp"

#include "embedded/omwfx_glsl.hpp"
#include "omwfx/glsl_pruning.hpp"
#include "omwfx/omw_block.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace omwfx {
namespace {

constexpr int firstModernGlsl = 330;

class ShaderWriter {
public:
    void generate(std::size_t offset, std::string_view lines) { add({mLine, offset, false}, lines); }
    void copy(const Text& block) { add({mLine, block.offset, true}, block.value); }
    [[nodiscard]] const Shader& shader() const { return mShader; }

private:
    void add(Shader::Span span, std::string_view lines) {
        mShader.spans.push_back(span);
        mShader.text.append(lines).push_back('\n');
        mLine += static_cast<int>(std::count(lines.begin(), lines.end(), '\n')) + 1;
    }

    Shader mShader;
    int mLine = 1;
};

std::string switches(const Technique& technique, const Variant& variant) {
    const int apiVersion = variant.engine == Engine::V049 ? 2 : variant.engine == Engine::V050 ? 3 : 5;
    const std::pair<std::string_view, int> values[]{
        {"API_VERSION", apiVersion},
        {"REVERSE_Z", variant.reverseZ},
        {"RADIAL_FOG", variant.radialFog},
        {"EXPONENTIAL_FOG", variant.exponentialFog},
        {"HDR", technique.hdr},
        {"NORMALS", technique.passNormals && variant.normals},
        {"USE_BINDINGS", glslVersion(technique, variant) >= firstModernGlsl},
        {"MULTIVIEW", 0},
    };
    std::string lines;
    for (const auto& [name, value] : values)
        lines += fmt::format("#define OMW_{} {}\n", name, value);
    return lines;
}

std::string omwDeclaration(const Variant& variant) {
    std::string members;
    for (const OmwField& field : omwFields)
        if (field.since <= variant.engine)
            members += fmt::format(" {} {};", field.type, field.name);
    return fmt::format("struct _omw_data {{{} }};\n{}", members,
                       variant.uniformBlock ? "layout(std140) uniform _data { _omw_data omw; };"
                                            : "uniform _omw_data omw;");
}

/// The engine writes six decimals, so a constant can differ from the uniform that it is while F2 is open.
std::string constant(const Uniform& uniform) {
    if (uniform.type == ValueType::Bool)
        return uniform.value[0] != 0 ? "true" : "false";
    if (uniform.type == ValueType::Int)
        return fmt::to_string(static_cast<int>(uniform.value[0]));
    const std::string numbers = fmt::format("{:f}", fmt::join(uniform.value, ", "));
    return uniform.type == ValueType::Float ? numbers : fmt::format("{}({})", typeName(uniform.type), numbers);
}

std::string declaration(const Uniform& uniform, const Variant& variant) {
    const std::string typed = fmt::format("{} {}", typeName(uniform.type), uniform.name.value);
    if (uniform.arraySize > 0)
        return fmt::format("uniform {}[{}];", typed, uniform.arraySize);
    if (variant.liveSettings || !uniform.isStatic)
        return fmt::format("uniform {};", typed);
    return fmt::format("const {} = {};", typed, constant(uniform));
}

void declareInputs(const Pass& pass, ShaderWriter& writer) {
    for (const Text& input : pass.inputs)
        if (!input.value.empty())
            writer.generate(input.offset, fmt::format("uniform sampler2D {};", input.value));
}

/// Everything that a pass's two stages have in common.
ShaderWriter commonText(const Technique& technique, const Pass& pass, const Variant& variant) {
    ShaderWriter writer;
    writer.generate(technique.glslProfile.value.empty() ? technique.glslVersionOffset : technique.glslProfile.offset,
                    fmt::format("#version {} {}", glslVersion(technique, variant), technique.glslProfile.value));
    for (const Text& extension : technique.glslExtensions)
        writer.generate(extension.offset, fmt::format("#ifdef {0}\n#extension {0} : enable\n#endif", extension.value));
    writer.generate(pass.name.offset, switches(technique, variant) + omwDeclaration(variant));
    writer.generate(pass.name.offset, embedded::omwfx_glsl::text("prelude.glsl"));

    declareInputs(pass, writer);
    for (const Sampler& sampler : technique.samplers)
        writer.generate(sampler.name.offset,
                        fmt::format("uniform sampler{}D {};", sampler.dimensions, sampler.name.value));
    for (const Uniform& uniform : technique.uniforms)
        writer.generate(uniform.name.offset, declaration(uniform, variant));
    if (technique.shared)
        writer.copy(*technique.shared);
    return writer;
}

} // namespace

int glslVersion(const Technique& technique, const Variant& variant) {
    return std::max(technique.glslVersion, variant.uniformBlock ? firstModernGlsl : 120);
}

PassGlsl generateGlsl(const Technique& technique, const Pass& pass, const Variant& variant) {
    if (!pass.fragment)
        technique.source.fail(pass.name.offset, "OpenMW parses compute blocks but cannot compile them; use a "
                                                "fragment block that draws into a render target");
    ShaderWriter vertex = commonText(technique, pass, variant);
    ShaderWriter fragment = vertex;
    if (pass.vertex)
        vertex.copy(*pass.vertex);
    else
        vertex.generate(pass.name.offset, embedded::omwfx_glsl::text("default_vertex.glsl"));
    fragment.copy(*pass.fragment);
    return {pass.name.value, vertex.shader(), fragment.shader()};
}

std::string generateLibrary(const Technique& technique, const Variant& variant) {
    return commonText(technique, {}, variant).shader().text;
}

PassGlsl generatePrunedGlsl(const Technique& technique, const Pass& pass, const Variant& variant,
                            const GlslLibrary& library) {
    // A shader may write only one kind of output, even in a function that is never called.
    const auto names = [&](std::string_view word) { return technique.findWord(pass, word).has_value(); };
    // The engine declares the inputs before the shared block's macros.
    const auto isMacro = [&](const Text& input) { return library.definesMacro(input.value); };
    if (!pass.fragment || names("gl_FragColor") || names("gl_FragData") || std::ranges::any_of(pass.inputs, isMacro))
        return generateGlsl(technique, pass, variant);

    ShaderWriter inputs;
    declareInputs(pass, inputs);
    const auto pruned = [&](std::string_view block) -> Shader {
        const std::string own = fmt::format("{}{}\n", inputs.shader().text, block);
        return {library.partFor(own) + own};
    };
    return {pass.name.value,
            pruned(pass.vertex ? pass.vertex->value : embedded::omwfx_glsl::text("default_vertex.glsl")),
            pruned(pass.fragment->value)};
}

std::vector<PassGlsl> generateGlsl(const Technique& technique, const Variant& variant) {
    std::vector<PassGlsl> passes;
    passes.reserve(technique.passOrder.size());
    for (const Text& name : technique.passOrder)
        passes.push_back(generateGlsl(technique, technique.passes.at(name.value), variant));
    return passes;
}

} // namespace omwfx
