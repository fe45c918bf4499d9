// Splits a material's graph into its programs. Rates decide: what is the same for all becomes a uniform, and
// a vertex's value that a pixel needs becomes a varying.
#pragma once

#include "compiler/shading/shader_builder.hpp"

namespace sparkfield::shading {

// The outputs of `vertex`, `surface` and `blend`, each by its place in its bank.
struct Stages {
  std::array<Number, 4> corner;
  std::span<const Number> surface;
  Color result;
};

// Gives the material its programs, with their inputs, varyings and numbers.
void split_into_stages(ShaderBuilder& s, const Stages& stages);

}  // namespace sparkfield::shading
