#include "webgl/programs.hpp"

#include <array>
#include <initializer_list>
#include <utility>

#include "base/list.hpp"
#include "shaders.hpp"
#include "webgl/uniform_blocks.hpp"

namespace sparkfield::render {
namespace {

constexpr GLenum completion_status = 0x91B1;  // Of KHR_parallel_shader_compile.

// Past this many, the longest unwanted lasts only while someone holds it.
constexpr std::size_t most_programs = 1024;

void attach(GLuint program, GLenum stage, std::initializer_list<const char*> parts) {
  const GLuint shader = glCreateShader(stage);
  glShaderSource(shader, static_cast<GLsizei>(parts.size()), parts.begin(), nullptr);
  glCompileShader(shader);
  glAttachShader(program, shader);
  glDeleteShader(shader);  // It lives as long as the program.
}

void keep_varyings(GLuint program, std::size_t count) {
  static constexpr std::array names{"o0", "o1", "o2",  "o3",  "o4",  "o5",  "o6", "o7",
                                    "o8", "o9", "o10", "o11", "o12", "o13", "o14"};
  glTransformFeedbackVaryings(program, static_cast<GLsizei>(count), names.data(), GL_INTERLEAVED_ATTRIBS);
}

GLuint start_linking(const ShaderProgram& shader, std::size_t varyings) {
  using namespace shaders;
  const GLuint name = glCreateProgram();
  const char* const functions = shader.functions.c_str();
  const auto for_screen = [&](const char* fragment) {
    attach(name, GL_VERTEX_SHADER, {prelude_glsl, screen_vert});
    attach(name, GL_FRAGMENT_SHADER, {prelude_glsl, color_glsl, fragment});
  };
  switch (shader.program) {
    case Program::look:
      attach(name, GL_VERTEX_SHADER, {prelude_glsl, functions});
      attach(name, GL_FRAGMENT_SHADER, {prelude_glsl, shader.fragment_functions.c_str()});
      break;
    case Program::blur:
      for_screen(blur_frag);
      break;
    case Program::composite:
      for_screen(composite_frag);
      break;
    case Program::fill:
      for_screen(fill_frag);
      break;
    case Program::bend:
      for_screen(bend_frag);
      break;
    case Program::feedback:
      attach(name, GL_VERTEX_SHADER, {prelude_glsl, feedback_vert, functions});
      attach(name, GL_FRAGMENT_SHADER, {prelude_glsl, "void main() {}"});
      keep_varyings(name, varyings);
      break;
  }
  glLinkProgram(name);
  return name;
}

GLint query(GLuint program, GLenum parameter) {
  GLint answer = 0;
  glGetProgramiv(program, parameter, &answer);
  return answer;
}

// Gives a program its bindings. False if it did not link.
bool connect(ShaderProgram& shader) {
  const GLuint program = shader.name;
  if (query(program, GL_LINK_STATUS) == GL_FALSE) return false;
  glUseProgram(program);
  if (shader.program == Program::feedback) {
    shader.numbers = glGetUniformLocation(program, "run_uniforms");
  } else {
    // Every other program has one block.
    if (shader.program != Program::bend) glUniformBlockBinding(program, 0, uniform_binding);
    glUniform1i(glGetUniformLocation(program, "second"), 1);
  }
  for (std::size_t unit = 1; unit < shader.textures; ++unit)
    glUniform1i(glGetUniformLocation(program, ("texture" + std::to_string(unit)).c_str()),
                static_cast<GLint>(unit));
  return true;
}

}  // namespace

ShaderProgram::ShaderProgram(const ProgramKey& key)
    : program(key.program),
      functions(key.functions),
      fragment_functions(key.fragment_functions),
      textures(key.textures),
      name(start_linking(*this, key.varyings)) {}

std::shared_ptr<ShaderProgram> Programs::link(const ProgramKey& key) {
  std::size_t found = 0;
  const auto is_wanted = [&](const ShaderProgram& known) {
    return known.program == key.program && known.functions == key.functions &&
           known.fragment_functions == key.fragment_functions;
  };
  while (found < all_.size() && !is_wanted(*all_[found])) ++found;
  if (found == all_.size()) {
    if (found != most_programs) all_.emplace_back();
    found %= most_programs;
    all_[found] = std::make_shared<ShaderProgram>(key);
  }
  for (; found + 1 < all_.size(); ++found) std::swap(all_[found], all_[found + 1]);
  return all_.back();
}

bool Programs::is_linking() {
  for (const std::shared_ptr<ShaderProgram>& shader : all_) {
    if (shader->progress != ShaderProgram::Progress::linking) continue;
    if (query(shader->name, completion_status) == GL_FALSE) return true;
    shader->progress = ShaderProgram::Progress::unchecked;
  }
  return false;
}

bool Programs::is_usable(ShaderProgram& shader) {
  using enum ShaderProgram::Progress;
  if (shader.progress < ready) shader.progress = connect(shader) ? ready : failed;
  return shader.progress == ready;
}

void Programs::use(ShaderProgram& shader) {
  const bool is_ready = is_usable(shader);
  if (!is_ready) failed_ = shader.name;
  // With no program a draw call does nothing, where the last one would draw something else.
  glUseProgram(is_ready ? shader.name : 0);
}

std::optional<std::string> Programs::take_failure() {
  if (failed_ == 0) return {};
  std::string log(4096, '\0');
  GLsizei length = 0;
  glGetProgramInfoLog(std::exchange(failed_, 0), static_cast<GLsizei>(log.size()), &length, log.data());
  log.resize(length);
  return log;
}

}  // namespace sparkfield::render
