// For radeon.py. Links each program that MESA_SHADER_CAPTURE_PATH saved, and names it before the driver speaks.

#include "harness/gl/context.hpp"
#include "harness/gl/name.hpp"

#include <fstream>
#include <iostream>
#include <span>
#include <vector>

namespace {

struct Shader {
    GLenum stage;
    std::string text;
};

std::vector<Shader> readShaders(const char* path) {
    std::vector<Shader> shaders;
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) {
        if (line == "[vertex shader]")
            shaders.push_back({GL_VERTEX_SHADER});
        else if (line == "[fragment shader]")
            shaders.push_back({GL_FRAGMENT_SHADER});
        else if (!shaders.empty())
            shaders.back().text += line + '\n';
    }
    return shaders;
}

bool links(const std::vector<Shader>& shaders) {
    const harness::GlName<glDeleteProgram> program(glCreateProgram());
    for (const auto& [stage, text] : shaders) {
        const harness::GlName<glDeleteShader> shader(glCreateShader(stage));
        const char* source = text.c_str();
        glShaderSource(shader, 1, &source, nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    return linked != GL_FALSE;
}

} // namespace

int main(int argc, char** argv) {
    const harness::GlContext context;
    for (const char* path : std::span(argv + 1, argc - 1)) {
        std::cerr << "Program " << path << '\n';
        if (!links(readShaders(path))) {
            std::cerr << path << " does not link\n";
            return 1;
        }
    }
}
