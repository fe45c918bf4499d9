#include "render/programs.hpp"

#include "shaders.hpp"

namespace sparkfield::render {
namespace {

using Parts = std::array<const char*, 4>;

struct Source {
  Parts vertex;
  Parts fragment;
};

using namespace shaders;
constexpr Parts particle_fragment{prelude_glsl, look_glsl, particle_frag, ""};
constexpr Parts screen_vertex{prelude_glsl, screen_vert, "", ""};

// In the order of Program.
constexpr std::array<Source, 5> sources{{
    {{prelude_glsl, look_glsl, particle_vert, sprite_vert}, particle_fragment},
    {{prelude_glsl, look_glsl, particle_vert, ribbon_vert}, particle_fragment},
    {screen_vertex, {prelude_glsl, blur_frag, "", ""}},
    {screen_vertex, {prelude_glsl, develop_frag, "", ""}},
    {screen_vertex, {prelude_glsl, fill_frag, "", ""}},
}};

void attach(GLuint program, GLenum stage, const Parts& parts) {
  const GLuint shader = glCreateShader(stage);
  glShaderSource(shader, static_cast<GLsizei>(parts.size()), parts.data(), nullptr);
  glCompileShader(shader);
  glAttachShader(program, shader);
  glDeleteShader(shader);  // It lives as long as the program.
}

}  // namespace

Programs::~Programs() {
  for (const Linked& program : linked_) glDeleteProgram(program.name);
}

void Programs::use(Program program, const float* uniforms, GLsizei vectors) {
  const auto index = static_cast<std::size_t>(program);
  Linked& linked = linked_[index];
  const bool fresh = linked.name == 0;
  if (fresh) {
    linked.name = glCreateProgram();
    attach(linked.name, GL_VERTEX_SHADER, sources[index].vertex);
    attach(linked.name, GL_FRAGMENT_SHADER, sources[index].fragment);
    glLinkProgram(linked.name);
  }
  glUseProgram(linked.name);
  if (fresh) {
    linked.uniforms = glGetUniformLocation(linked.name, "u");
    if (linked.uniforms < 0) failed_ = linked.name;  // Every program reads it.
    glUniform1i(glGetUniformLocation(linked.name, "second"), 1);
  }
  glUniform4fv(linked.uniforms, vectors, uniforms);
}

}  // namespace sparkfield::render
