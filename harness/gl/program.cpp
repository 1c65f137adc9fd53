#include "harness/gl/program.hpp"

namespace harness {
namespace {

constexpr std::string_view fullScreenVertex = R"(#version 120
varying vec2 uv;
void main()
{
    gl_Position = vec4(gl_Vertex.xy, 0.0, 1.0);
    uv = gl_Vertex.xy * 0.5 + 0.5;
})";

/// Shaders and programs are asked the same questions through different functions.
void requireSuccess(GLuint object, GLenum status, GlslError::Stage stage, PFNGLGETSHADERIVPROC get,
                    PFNGLGETSHADERINFOLOGPROC getLog) {
    GLint succeeded = GL_FALSE;
    get(object, status, &succeeded);
    if (succeeded)
        return;
    GLint length = 0;
    get(object, GL_INFO_LOG_LENGTH, &length);
    std::string log(length, '\0');
    getLog(object, length, &length, log.data());
    log.resize(length);
    throw GlslError(stage, log);
}

void attach(GLuint program, GlslError::Stage stage, std::string_view source) {
    const GlName<glDeleteShader> shader(
        glCreateShader(stage == GlslError::Stage::Vertex ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER));
    const char* text = source.data();
    const auto length = static_cast<GLint>(source.size());
    glShaderSource(shader, 1, &text, &length);
    glCompileShader(shader);
    requireSuccess(shader, GL_COMPILE_STATUS, stage, glGetShaderiv, glGetShaderInfoLog);
    glAttachShader(program, shader);
}

} // namespace

Program::Program(std::string_view vertex, std::string_view fragment) {
    attach(mName, GlslError::Stage::Fragment, fragment);
    attach(mName, GlslError::Stage::Vertex, vertex);
    glBindAttribLocation(mName, 0, "_omw_Vertex");
    glLinkProgram(mName);
    requireSuccess(mName, GL_LINK_STATUS, GlslError::Stage::Link, glGetProgramiv, glGetProgramInfoLog);
}

Program::Program(std::string_view fragment) : Program(fullScreenVertex, fragment) {}

} // namespace harness
