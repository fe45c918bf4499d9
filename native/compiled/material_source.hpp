// A material's programs as the text of a shader. Whoever draws it puts a frame around them:
//
//   Corner vertex(mat4 view, mat4 projection, Attributes attributes)
//   Surface surface(mat4 view, mat4 projection, Varyings varyings)
//   vec4 blend(Surface shaded, vec4 fog)
//
#pragma once

#include <string>

#include "compiled/material.hpp"
#include "program/backends/shader.hpp"

namespace sparkfield {

enum class Language : std::uint8_t { glsl, wgsl };

struct MaterialSource {
  std::string declarations;  // Both stages need them.
  std::string vertex;
  std::string surface;  // With `blend`.
};

// Names a slot of Bank::draw, number or picture.
using UniformNames = FunctionRef<program::Expression(shader::Bank, std::size_t index)>;

// The functions and their types alone. They read texture k as `texturek`, with `samplerk` in WGSL, or through
// `tablek` or `screenk`, and the sheets through `picture`.
MaterialSource functions_of(const Material& material, Language language, UniformNames names);

// The same in GLSL with all that they read, for our own renderer: the uniform block `draw`, and the textures.
// Unless it `may_have_depth`, the code has no use for the scene's depth: a software renderer pays for a
// branch that it does not take.
MaterialSource source_of(const Material& material, bool may_have_depth = true);

// How many vectors an array of the block takes. None may be empty.
constexpr std::size_t vectors_for(std::size_t numbers) { return numbers / 4 + 1; }

// A texture of whole numbers, and the function that reads it as a table.
inline constexpr char glsl_table[] = R"(uniform highp usampler2D texture$;
uint table$(uint index) { return texelFetch(texture$, ivec2(index % 2048u, index / 2048u), 0).r; }
)";

// The pattern with a number in place of every `$`, and the same for each number below `count` in turn.
std::string with_number(std::string_view pattern, std::size_t number);
std::string for_each_number(std::string_view pattern, std::size_t count);
// The pattern with the vector that holds a number, and then that number's axis.
std::string in_vector(const char* pattern, std::size_t index);

}  // namespace sparkfield
