#include "render/programs.hpp"

#include <algorithm>
#include <initializer_list>
#include <utility>

#include "render/uniform_blocks.hpp"
#include "shaders.hpp"

namespace sparkfield::render {
namespace {

constexpr GLenum completion_status = 0x91B1;  // Of KHR_parallel_shader_compile.

// Twice what an effect can need, with a sprite and a ribbon of its own for each of its types.
constexpr std::size_t most_programs = 1024;

void attach(GLuint program, GLenum stage, std::initializer_list<const char*> parts) {
  const GLuint shader = glCreateShader(stage);
  glShaderSource(shader, static_cast<GLsizei>(parts.size()), parts.begin(), nullptr);
  glCompileShader(shader);
  glAttachShader(program, shader);
  glDeleteShader(shader);  // It lives as long as the program.
}

GLuint start_linking(Program program, const char* sizes, const char* functions) {
  using namespace shaders;
  const GLuint name = glCreateProgram();
  const auto for_particles = [&](const char* vertex) {
    attach(name, GL_VERTEX_SHADER, {prelude_glsl, sizes, draw_glsl, functions, particle_vert, vertex});
    attach(name, GL_FRAGMENT_SHADER, {prelude_glsl, sizes, draw_glsl, particle_frag});
  };
  const auto for_screen = [&](const char* fragment) {
    attach(name, GL_VERTEX_SHADER, {prelude_glsl, screen_vert});
    attach(name, GL_FRAGMENT_SHADER, {prelude_glsl, fragment});
  };
  switch (program) {
    case Program::sprite:
      for_particles(sprite_vert);
      break;
    case Program::ribbon:
      for_particles(ribbon_vert);
      break;
    case Program::blur:
      for_screen(blur_frag);
      break;
    case Program::develop:
      for_screen(develop_frag);
      break;
    case Program::fill:
      for_screen(fill_frag);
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
bool connect(GLuint program) {
  if (query(program, GL_LINK_STATUS) == GL_FALSE) return false;
  glUseProgram(program);
  glUniformBlockBinding(program, 0, uniform_binding);  // Every program has one block.
  glUniform1i(glGetUniformLocation(program, "second"), 1);
  return true;
}

}  // namespace

Programs::~Programs() {
  for (const Entry& entry : entries_) glDeleteProgram(entry.name);
}

Programs::Entry& Programs::find(const ProgramKey& key) {
  auto found = std::ranges::find_if(entries_, [&](const Entry& entry) {
    return entry.program == key.program && entry.sizes == key.sizes && entry.functions == key.functions;
  });
  if (found == entries_.end()) {
    if (entries_.size() == most_programs) drop_stalest();
    entries_.push_back({key.program, std::string(key.sizes), std::string(key.functions)});
    found = entries_.end() - 1;
    found->name = start_linking(key.program, found->sizes.c_str(), found->functions.c_str());
  }
  found->last_wanted = ++look_ups_;
  return *found;
}

void Programs::drop_stalest() {
  Entry& stalest = *std::ranges::min_element(entries_, {}, &Entry::last_wanted);
  glDeleteProgram(stalest.name);
  std::swap(stalest, entries_.back());
  entries_.pop_back();
}

bool Programs::is_linking() {
  for (Entry& entry : entries_) {
    if (entry.progress != Progress::linking) continue;
    if (query(entry.name, completion_status) == GL_FALSE) return true;
    entry.progress = Progress::unchecked;
  }
  return false;
}

GLuint Programs::use(const ProgramKey& key) {
  Entry& entry = find(key);
  if (entry.progress < Progress::ready)
    entry.progress = connect(entry.name) ? Progress::ready : Progress::failed;
  if (entry.progress == Progress::failed) failed_ = entry.name;
  // With no program a draw call does nothing, where the last one would draw something else.
  glUseProgram(entry.progress == Progress::ready ? entry.name : 0);
  return entry.name;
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
