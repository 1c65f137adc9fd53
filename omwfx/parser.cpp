#include "omwfx/parser.hpp"

#include "omwfx/blocks.hpp"
#include "omwfx/limits.hpp"
#include "omwfx/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace omwfx {
namespace {

/// The first six are in the order of ValueType, and the next three in that of their dimensions.
constexpr auto blockKinds = std::to_array<std::string_view>(
    {"uniform_bool", "uniform_int", "uniform_float", "uniform_vec2", "uniform_vec3", "uniform_vec4", "sampler_1d",
     "sampler_2d", "sampler_3d", "render_target", "vertex", "fragment", "compute", "shared", "technique"});
constexpr int firstSampler = 6;

class Parser {
public:
    Parser(Technique& technique, Engine engine) : mTechnique(technique), mReader(technique.source, engine) {}

    void readFile() {
        for (std::size_t count = 0; mReader.peek().kind != Token::Kind::End; ++count) {
            if (count == limits::blocks)
                fail(mReader.peek().offset, fmt::format("a file is limited to {} blocks", limits::blocks));
            readBlock();
        }
    }

private:
    [[noreturn]] void fail(std::size_t offset, std::string_view message) const {
        mTechnique.source.fail(offset, message);
    }

    void readBlock() {
        const Token kind = mReader.peek();
        const auto index = std::find(blockKinds.begin(), blockKinds.end(), kind.text) - blockKinds.begin();
        if (kind.kind == Token::Kind::Name)
            fail(kind.offset, fmt::format("unknown block '{:.40}'{}", kind.text, didYouMean(kind.text, blockKinds)));
        if (index == std::ssize(blockKinds))
            mReader.unexpected("a block, such as 'fragment' or 'technique'");
        mReader.next();

        Text name;
        if (kind.text != "shared" && kind.text != "technique") {
            name = mReader.name();
            // Any named block may have a header. It always applies to the pass of that name.
            if (mReader.accept("("))
                blocks::readHeader(mReader, mTechnique.passes[name.value]);
        }
        mReader.expect("{");

        if (index < firstSampler)
            mTechnique.uniforms.push_back(blocks::readUniform(mReader, declare(name), static_cast<ValueType>(index)));
        else if (kind.text.starts_with("sampler"))
            mTechnique.samplers.push_back(
                blocks::readSampler(mReader, declare(name), static_cast<int>(index) - firstSampler + 1));
        else if (kind.text == "render_target")
            readTarget(name);
        else if (kind.text == "shared")
            readShared(kind);
        else if (kind.text == "technique")
            readTechnique(kind);
        else
            readStage(kind.text, name);
        mReader.expect("}");
    }

    const Text& declare(const Text& name) {
        if (!mUniformNames.insert(name.value).second)
            fail(name.offset, fmt::format("there is already a uniform or sampler named '{}'", name.value));
        return name;
    }

    void readTarget(const Text& name) {
        if (!mTechnique.targets.emplace(name.value, blocks::readTarget(mReader, name)).second)
            fail(name.offset, fmt::format("there is already a render target named '{}'", name.value));
    }

    void readShared(const Token& kind) {
        if (mTechnique.shared)
            fail(kind.offset, "a file can have only one shared block; join the two");
        mTechnique.shared = mReader.glsl();
    }

    void readTechnique(const Token& kind) {
        if (!mTechnique.passOrder.empty())
            fail(kind.offset, "a file can have only one technique block");
        blocks::readTechnique(mReader, mTechnique);
        if (mTechnique.passOrder.empty())
            fail(kind.offset, "the technique has no passes; add passes = NAME;");
    }

    void readStage(std::string_view kind, const Text& name) {
        Pass& pass = mTechnique.passes[name.value];
        pass.name = name;
        std::optional<Text>& stage = kind == "vertex" ? pass.vertex : kind == "fragment" ? pass.fragment : pass.compute;
        if (stage && kind != "compute")
            fail(name.offset, fmt::format("there is already a {} block named '{}'", kind, name.value));
        stage = mReader.glsl();
        if (pass.compute && (pass.vertex || pass.fragment))
            fail(name.offset, fmt::format("'{}' cannot be both a compute pass and a drawn one", name.value));
    }

    Technique& mTechnique;
    Reader mReader;
    std::set<std::string> mUniformNames;
};

void checkPassOrder(const Technique& technique) {
    const Source& source = technique.source;
    if (technique.passOrder.empty())
        source.fail(source.text.find_last_not_of(" \t\n") + 1,
                    "the file has no technique block; add technique { passes = NAME; }");
    if (technique.passOrder.size() > limits::passes)
        source.fail(technique.passOrder[limits::passes].offset,
                    fmt::format("a technique is limited to {} passes", limits::passes));

    for (const Text& name : technique.passOrder) {
        const auto found = technique.passes.find(name.value);
        if (found == technique.passes.end())
            source.fail(name.offset, fmt::format("there is no fragment block named '{}'{}", name.value,
                                                 didYouMeanKey(name.value, technique.passes)));
        const Pass& pass = found->second;
        if (!pass.fragment && !pass.compute)
            source.fail(name.offset, fmt::format("pass '{}' has no fragment block, which crashes OpenMW", name.value));
        if (!pass.target.value.empty() && !technique.targets.contains(pass.target.value))
            source.fail(pass.target.offset, fmt::format("there is no render_target named '{}'{}", pass.target.value,
                                                        didYouMeanKey(pass.target.value, technique.targets)));
    }
}

std::string withUnixLineEnds(const std::string& text) {
    std::string result;
    result.reserve(text.size());
    for (std::size_t at = 0; at < text.size(); ++at)
        if (text[at] != '\r' || text[at + 1] != '\n')
            result += text[at];
    return result;
}

} // namespace

Technique parse(Source source, Engine engine) {
    if (source.text.size() > limits::textBytes)
        source.fail(0, fmt::format("a technique is limited to {} MiB", limits::textBytes / limits::mebibyte));
    Technique technique{.source = {std::move(source.path), withUnixLineEnds(source.text)}};
    Parser(technique, engine).readFile();
    checkPassOrder(technique);
    return technique;
}

} // namespace omwfx
