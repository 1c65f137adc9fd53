#include "omwfx/materials.hpp"

#include <gmock/gmock.h>

namespace omwfx {

using testing::HasSubstr;

TEST(MaterialRewriting, TurnsTheSwitchOnAndWrapsTheLastPassAlone) {
    const std::string source =
        "shared {\n#define MIRRORWIND_MATERIALS 0\n}\nfragment b { void main(void) { /* b */ } }\n"
        "fragment a { void main() { /* a */ } }\ntechnique { passes = a, b; }";
    const std::string rewritten = rewriteForMaterials(source);
    EXPECT_THAT(rewritten, HasSubstr("#define MIRRORWIND_MATERIALS 1\n"));
    EXPECT_THAT(rewritten, HasSubstr("void mirrorwindPlayMain(void) { /* b */ }"));
    EXPECT_THAT(rewritten, HasSubstr("fragment a { void main() { /* a */ } }"));
    EXPECT_EQ(std::ranges::count(rewritten, '\n'), std::ranges::count(source, '\n'));
    EXPECT_EQ(rewriteForMaterials(rewritten), rewritten);
}

TEST(MaterialRewriting, LeavesAPassThatUsesItsOwnAlphaAndWhatDoesNotParse) {
    for (const std::string source :
         {"fragment a(blend = (add, src_alpha, one)) { void main() {} } technique { passes = a; }",
          "render_target t { } fragment a(target = t) { void main() {} } technique { passes = a; }",
          "fragment a { void main() {} } technique { passes = a, a; }", "fragment a { void main() {} } technique {"})
        EXPECT_EQ(rewriteForMaterials(source), source);
}

} // namespace omwfx
