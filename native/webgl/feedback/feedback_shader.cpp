#include "webgl/feedback/feedback_shader.hpp"

#include "compiled/material_source.hpp"
#include "program/backends/glsl.hpp"

namespace sparkfield::render {
namespace {

// Appends `pattern`, with each `$` replaced by the next of the numbers.
void write(std::string& text, const char* pattern, std::initializer_list<std::size_t> numbers = {}) {
  for (const std::size_t* number = numbers.begin(); *pattern != 0; ++pattern) {
    text += *pattern == '$' ? std::to_string(*number++) : std::string(1, *pattern);
  }
}

}  // namespace

// Words cross as whole numbers, which no GPU rounds, and four to a vector, since a device may have as few as
// 16 attributes and 15 varyings.
std::shared_ptr<ShaderProgram> link_pass(Programs& programs, const gpu::Pass& pass) {
  const program::Code& code = pass.program.code();
  const std::size_t varyings = (pass.words_out + 3) / 4;
  std::string text;
  write(text, "uniform uvec4 run_uniforms[$];\n", {code.loop_uniforms / 4 + 1});
  if (pass.is_counted) text += "#define i0 uvec4(gl_VertexID)\n";
  for (std::size_t k = 0; 4 * k < pass.words_in && !pass.is_counted; ++k)
    write(text, "layout(location=$) in uvec4 i$;\n", {k, k});
  for (std::size_t k = 0; k < pass.fields.size(); ++k) {
    write(text, "uint run_table_$(uint play) { return fromTable(int(play) * $ + $); }\n",
          {gpu::Pass::first_table + k, pass.fields.size(), k});
  }
  // The play table has the first unit.
  for (std::size_t k = 0; k < pass.other_tables.size(); ++k) {
    text += with_number(glsl_table, k + 1);
    write(text, "#define run_table_$ table$\n", {gpu::Pass::first_other_table + k, k + 1});
  }
  const List<program::Type> words(pass.words_in + pass.words_out, program::Type::bits);
  text += emit_glsl(code, {"run", words, static_cast<Slot>(pass.words_in)});

  std::string results;
  for (std::size_t k = 0; k < varyings; ++k) {
    const std::size_t size = std::min<std::size_t>(4, pass.words_out - 4 * k);
    std::string type;
    write(type, size == 1 ? "uint" : "uvec$", {size});
    write(text.append("flat out ").append(type), " o$;\nuvec4 r$;\n", {k, k});
    write(results, "o$ = ", {k});
    write(results.append(type), "(r$);\n", {k});
  }
  text += "void main() {\nrun(";
  for (std::size_t k = 0; k < pass.words_in; ++k) write(text, k == 0 ? "i$[$]" : ", i$[$]", {k / 4, k % 4});
  for (std::size_t k = 0; k < pass.words_out; ++k) write(text, ", r$[$]", {k / 4, k % 4});
  text.append(");\n").append(results).append("}\n");
  return programs.link({.program = Program::feedback,
                        .functions = text,
                        .varyings = varyings,
                        .textures = 1 + pass.other_tables.size()});
}

}  // namespace sparkfield::render
