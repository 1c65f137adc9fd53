#include "installer/play/core_shaders.hpp"
#include "tests/installer/player.hpp"

namespace installer {
namespace {

void expectRefusal(CoreShaders shaders, const std::string& reason) {
    shaders["compatibility/objects.frag"] = writingShader;
    EXPECT_THAT([&] { patchCoreShaders(shaders); }, ThrowsMessage<std::runtime_error>(HasSubstr(reason)));
}

} // namespace

class CorePatch : public Player {
protected:
    /// The main function that a driver would see in the patched shader, which must compile.
    std::string compiledMain(const std::string& shader, const std::string& library = "") {
        const CoreShaders patched = patchCoreShaders({{"compatibility/a.frag", shader},
                                                      {"lib/Normals.glsl", library},
                                                      {"compatibility/other.frag", std::string(writingShader)}});
        std::string text = patched.at("compatibility/a.frag");
        constexpr std::string_view include = "#include \"lib/normals.glsl\"";
        if (contains(text, include))
            text.replace(text.find(include), include.size(), patched.at("lib/Normals.glsl"));
        put(top / "a.frag", text);
        const std::string command = "cd '" + top.string() + "' && " GLSLANG " a.frag && " GLSLANG " -E a.frag >a.txt";
        EXPECT_EQ(std::system(command.c_str()), 0) << text;
        text = get(top / "a.txt");
        std::erase(text, ' ');
        return text.substr(text.rfind("voidmain("));
    }
};

TEST_F(CorePatch, PacksAfterEverySpellingOfTheWrite) {
    for (const auto& [declarations, body] : std::vector<std::pair<std::string, std::string>>{
             {"", "gl_FragData /* normal */ [\r\n 1 ] = vec4(0.5);"},
             {"", "if (gl_FragCoord.x > 1.0) gl_FragData[1].x = 1.0; else return; gl_FragData[1].rgb *= 0.5;"},
             {"#define OUT gl_FragData[1]", "OUT = vec4(0.5);"},
             {"#define ALL gl_FragData\n#define DATA ALL", "DATA[1] = vec4(0.5);"},
             {"#define SET(target) \\\n  target = vec4(0.5)", "SET(gl_FragData[1]);"},
             {"#define NORMALS 1", "gl_FragData[NORMALS] = vec4(0.5);"},
             {"const int normals = 1;", "gl_FragData[normals] = vec4(0.5);"},
             {"void set(out vec4 target) { target = vec4(0.5); }", "set(gl_FragData[1]);"},
             {"#include \"lib/normals.glsl\"", "writeNormal();"}}) {
        const std::string shader = join({"// Mine\n#version 120\n#extension GL_ARB_shading_language_420pack : enable",
                                         declarations, "void main(void) {", body, "} // End"},
                                        "\n");
        // Lines may be continued only from GLSL 4.20 on.
        const std::string versioned =
            contains(declarations, "\\") ? "#version 420 compatibility" + shader.substr(20) : shader;
        EXPECT_THAT(compiledMain(versioned, "void writeNormal() { gl_FragData[1] = vec4(0.5); }"),
                    HasSubstr("gl_FragData[1].xyz=mirrorwindEncodeNormal("))
            << shader;
    }
}

TEST_F(CorePatch, PacksADeclaredOutput) {
    EXPECT_THAT(
        compiledMain("#version 330\nlayout(location = 0) out vec4 colour;\nlayout (location=1) out vec3 normal;\n"
                     "void main() { colour = vec4(1.0); normal = vec3(0.5); }"),
        HasSubstr("normal.xyz=mirrorwindEncodeNormal("));
}

TEST_F(CorePatch, AVariantThatWritesNoNormalStillWritesNone) {
    EXPECT_THAT(compiledMain("#version 120\nvoid main() {\n#if 0\n    gl_FragData[1] = vec4(0.5);\n#endif\n}"),
                Not(HasSubstr("gl_FragData")));
}

TEST_F(CorePatch, OnlyWaterThatMixesAsThePackAssumesSendsItsReflection) {
    const std::string water = R"(#version 120
const float REFL_BUMP = 0.10;
uniform vec3 normal, refraction, waterColor;
uniform float fresnel;
vec4 sampleReflectionMap(vec2 uv);
void main(void) {
    vec2 screenCoords = gl_FragCoord.xy, screenCoordsOffset = normal.xy * REFL_BUMP;
    vec3 reflection = sampleReflectionMap( screenCoords+screenCoordsOffset ).rgb; // Its reflection
#if 1
    gl_FragData[0].rgb = mix(refraction, reflection, fresnel);
#else
    gl_FragData[0].rgb = mix(waterColor, reflection, (1.0 + fresnel) * 0.5);
#endif
    gl_FragData[1].rgb = normal;
})";
    EXPECT_THAT(compiledMain(water), ContainsRegex("mirrorwindEncodeNormal.*mirrorwindWriteMessage"));
    for (const auto& [stock, changed] :
         std::vector<std::pair<std::string, std::string>>{{"0.10", "0.15"},
                                                          {"normal.xy *", "normal.yx *"},
                                                          {"// Its reflection", "reflection *= 0.5;"},
                                                          {"reflection, fresnel)", "reflection, fresnel * 0.5)"},
                                                          {"* 0.5", "* 0.4"}}) {
        const std::string other = std::string(water).replace(water.find(stock), stock.size(), changed);
        EXPECT_THAT(compiledMain(other), AllOf(HasSubstr("mirrorwindEncodeNormal"), Not(HasSubstr("Message"))))
            << changed;
    }
}

TEST(CoreShaderPatch, LeavesOtherFilesAsTheyAre) {
    CoreShaders shaders{{"compatibility/sky.frag", "// gl_FragData[1]\nvoid main() { gl_FragData[0].x = 1.0; }"},
                        {"core/gui.frag", "out vec4 colour;\nvoid main() {}"},
                        {"core/misnamed.frag", "out vec4 a;\nout vec2 b;\nvoid main() { gl_Position = a; }"},
                        {"compatibility/objects.frag.bak", "gl_FragData[unused]"},
                        {"compatibility/objects.frag", std::string(writingShader)}};
    const CoreShaders patched = patchCoreShaders(shaders);
    shaders["compatibility/objects.frag"] = patched.at("compatibility/objects.frag");
    EXPECT_EQ(patched, shaders);
    expectRefusal({{"compatibility/a.frag", patched.at("compatibility/objects.frag")}}, "patched already");
}

TEST(CoreShaderPatch, RefusesWhatItCannotBeSureOf) {
    const auto shader = [](const std::string& text) { return CoreShaders{{"compatibility/a.frag", text}}; };
    for (const char* text :
         {"void main() { for (int i = 0; i < 2; ++i) gl_FragData[i] = vec4(0.0); }",
          "void main() { gl_FragData[@normalsIndex] = vec4(0.0); }", "void main() { gl_FragData[2 - 1] = vec4(0.0); }",
          "#if A\n#define N 1\n#else\n#define N 2\n#endif\nvoid main() { gl_FragData[N] = vec4(0.0); }",
          "void main() { fill(gl_FragData); }"})
        expectRefusal(shader(text), "a.frag writes an output whose number is not fixed");
    expectRefusal(shader("out vec4 colour;\nout vec4 normal;\nvoid main() {}"), "which is which");
    expectRefusal(shader("out vec4 outputs[2];\nvoid main() {}"), "which is which");
    expectRefusal(shader("void MAIN() { gl_FragData[1] = vec4(0.0); }"), "no main function");
    expectRefusal(shader("#include \"objects.frag\""), "another whole shader");
    expectRefusal({{"compatibility/a.frag", "@link \"lib/out.glsl\" if @x\nvoid main() { write(); }"},
                   {"lib/out.glsl", "void write() { gl_FragData[1] = vec4(0.0); }"}},
                  "lib/out.glsl writes normals, and is compiled apart");
    EXPECT_THROW(patchCoreShaders(shader("void main() {}")), std::runtime_error);
}

} // namespace installer
