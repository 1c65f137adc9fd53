#include "omwfx/glsl_pruning.hpp"

#include <gmock/gmock.h>

namespace omwfx {
namespace {

std::string withoutUnused(const std::string& library, std::string_view user) {
    return GlslLibrary(library).partFor(user);
}

TEST(Pruning, KeepsWhatIsNamedThroughFunctionsConstantsAndMacros) {
    EXPECT_EQ(withoutUnused("#version 120\n"
                            "const float a = max(1.0, 2.0); const float b = 2.0;\n"
                            "uniform float c[2]; uniform float d;\n"
                            "#define E c[0]\n#define F d\n"
                            "float g() { return a * E; } // b\n"
                            "float g(int x) { return 0.0; }\n"
                            "float h() { return b * F; }\n",
                            "void main() { g(); /* h() */ }"),
              "#version 120\nconst float a = max(1.0, 2.0);\nuniform float c[2];\n#define E c[0]\n"
              "float g() { return a * E; }\nfloat g(int x) { return 0.0; }\n");
}

TEST(Pruning, KeepsAConditionAndItsMacroOnlyWhileSomethingStandsUnderIt) {
    const std::string library = "#define A 1\n#if A\n#ifdef B\nvoid f() {}\n#endif\n#else\nvoid g() {}\n#endif\n";
    EXPECT_EQ(withoutUnused(library, ""), "");
    EXPECT_EQ(withoutUnused(library, "g"), "#define A 1\n#if A\n#else\nvoid g() {}\n#endif\n");
}

TEST(Pruning, KeepsWhatMayActWithoutBeingNamed) {
    for (const std::string library :
         {"float f() { return 1.0; }\nfloat global = f();\n", "const float a = 1.0, b = 2.0;\n",
          "const ivec2[1] a = ivec2[1](ivec2(0));\n", "uniform Block { float a; };\n", "struct S { float a; };\n",
          "void main() {}\n", "#define NAME mix\nfloat NAME(float a) { return a; }\n", "#define A 1\n#undef A\n"})
        EXPECT_EQ(withoutUnused(library, ""), library);
}

TEST(Pruning, LeavesAloneWhatThePreprocessorCouldReadOtherwise) {
    for (const std::string tail :
         {"#define JOIN(a, b) a##b\n", "#define OPEN {\n", "void f() {\n#define A 1\n}\n", "int line = __LINE__;\n",
          "#if A\nvoid f() {\n#else\nvoid g() {\n#endif\n}\n", "void f() {\n#if A\n}\n#else\n}\n#endif\n", "#endif\n",
          "void f() {", "// \\\nvoid f() {}\n", "// \r#define A\n"})
        EXPECT_EQ(withoutUnused("void unused() {}\n" + tail, ""), "void unused() {}\n" + tail);
    EXPECT_EQ(withoutUnused("void ab() {}\n", "#define CALL(x) a##x()\n"), "void ab() {}\n");
}

} // namespace
} // namespace omwfx
