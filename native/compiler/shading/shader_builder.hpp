// What the systems share while they record one material. They write its vertices and its pixels as one graph,
// and stages.hpp then splits that by rate.
#pragma once

#include "compiler/builder.hpp"
#include "compiler/shading/camera.hpp"
#include "compiler/systems/look.hpp"

namespace sparkfield::shading {

class ShaderBuilder {
 public:
  // The material's graph is the current one while this lives.
  ShaderBuilder(Builder& b, const Look& look, const ShaderWork& work, Drawable& drawable, Material& material);

  // A number of the look. It is a uniform, so that it is no part of the structure.
  Number number(float value);
  Number3 vector(const Vec3& value) { return {number(value[0]), number(value[1]), number(value[2])}; }

  bool packs(Attribute attribute) const { return drawable_.packs(attribute); }
  // One that is the same for all particles and all time is a uniform. See MaterialInput for `shift`.
  Number attribute(Attribute attribute, std::size_t part = 0, int shift = 0);
  Number3 attribute3(Attribute attribute, int shift = 0);
  Number mesh_vertex(std::size_t vector, std::size_t part);
  // One of shader::Index.
  Bits index(std::uint8_t which) const;

  // Gives its number in the shader.
  std::uint32_t texture(const MaterialTexture& texture);
  // Likewise, of one of the effect's images.
  std::uint32_t image_texture(std::size_t image);
  // One number of a texture's shader::Sheet: of its heading, or of the frame of a picture.
  Number sheet(std::uint32_t texture, std::uint8_t field) const;
  Number frame(std::uint32_t texture, Number picture, std::uint8_t field) const;

  // Records a field of the look in the kind's graph, where it may read the names of a pixel.
  Term record_in_kind(const Value& value, Term::Type type);
  // These bring values in from the kind's graph. Those of a curve are worked out at `phase`.
  Appearance follow(const Shading& curves, Number phase);
  // Whatever of the value differs by particle is packed for the purpose.
  Number import(Number value);
  // `add` copies the rest, and so can give the leaves of a pixel their values.
  Number import_for_pixels(Number value, FunctionRef<Number(const program::Node&)> add);

  bool is(Material::Form form) const { return material.form == form; }
  const Mesh& mesh() const { return look.mesh_at(mesh_option); }

  const Effect& effect;
  const Look& look;
  const ShaderWork& work;
  std::size_t mesh_option = 0;
  Material& material;
  program::Graph graph;
  List<MaterialInput> inputs;  // All that were named, of which the programs may need only some.
  bool has_too_many_values = false;

 private:
  Number input(const MaterialInput& input, std::size_t part);
  Number import(Number value, FunctionRef<Number(Number)> carry,
                FunctionRef<Number(const program::Node&)> add);
  Number packed_value(Number value);
  std::size_t sheet_start(std::uint32_t texture) const;

  KindDraft& kind_;
  Drawable& drawable_;
  program::Recording recording_;
  std::uint32_t numbers_ = 0;
};

}  // namespace sparkfield::shading
