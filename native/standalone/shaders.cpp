#include "standalone/shaders.hpp"

#include <bit>
#include <cmath>

#include "standalone/named_program.hpp"

namespace sparkfield::standalone {
namespace {

using shader::Bank;
using TextureSource = MaterialTexture::Source;

// A float of some vectors of four. The pattern takes the vector's number, and then the part.
Expression in_vectors(const char* pattern, std::size_t index) {
  return {fill_in(pattern, {std::to_string(index / 4), std::string_view("xyzw").substr(index % 4, 1)}),
          Type::number};
}

// For each vector that so many floats take. Each `$` of the pattern takes its number.
std::string declare(const char* pattern, std::size_t floats) {
  std::string text;
  for (std::size_t k = 0; 4 * k < floats; ++k)
    text += fill_in(pattern, {std::to_string(k), std::to_string(k)});
  return text;
}

class ShaderWriter {
 public:
  ShaderWriter(const Drawable& look, std::size_t list_numbers)
      : material_(look.materials[0]), has_color_(look.packs(Attribute::color)) {
    const bool reads_lists =
        std::ranges::count(material_.textures, TextureSource::lists, &MaterialTexture::source) != 0;
    shaders_.first_list = block::sheets + material_.sheets_size();
    shaders_.first_number = shaders_.first_list + (reads_lists ? list_numbers : 0);
    for (int axis = 0; axis < 3; ++axis) shaders_.instance.push_back({Attribute::position, axis});
  }

  // The pixels say which varyings there are, and the vertices what an instance holds.
  Shaders write() && {
    const std::string fragment = fragment_statements();
    const std::string vertex = vertex_statements();
    const std::string shared = declarations();
    shaders_.fragment = fill_in("$$out vec4 color; void main() {$}",
                                {shared, declare("in vec4 w$;", varyings_.size()), fragment});
    shaders_.vertex = fill_in(
        "$$$void main() {vec3 corner; bool isHidden; $"
        "gl_Position = isHidden ? vec4(2, 2, 2, 1) : mat4(u[4], u[5], u[6], u[7]) * vec4(corner, 1);}",
        {shared, declare("layout(location = $) in vec4 a$;", shaders_.instance.size()),
         declare("out vec4 w$;", varyings_.size()), vertex});
    return std::move(shaders_);
  }

 private:
  std::string fragment_statements() {
    NamedProgram p;
    replay(p, material_.surface);
    replay(p, material_.blending);
    for (std::size_t c = 0; c < 4; ++c) p.write(in_vectors("color.`$", c), given(Bank::result, c));
    return p.in_glsl();
  }

  std::string vertex_statements() {
    NamedProgram p;
    replay(p, material_.vertex);
    for (std::size_t axis = 0; axis < 3; ++axis)
      p.write(in_vectors("corner.`$", axis), given(Bank::corner, shader::Corner::position + axis));
    p.write({"isHidden", Type::truth}, given(Bank::corner, shader::Corner::is_hidden));
    for (std::size_t k = 0; k < varyings_.size(); ++k)
      p.write(in_vectors("w$.$", k), given(Bank::varying, varyings_[k]));
    return p.in_glsl();
  }

  std::string declarations() const {
    const std::size_t floats = shaders_.first_number + shaders_.numbers.size();
    std::string text =
        fill_in("layout(std140) uniform Block {vec4 u[$];};", {std::to_string((floats + 3) / 4)});
    if (!material_.textures.empty()) text += "float at(uint k) {return u[k >> 2u][k & 3u];}";
    for (std::size_t unit = 0; unit < material_.textures.size(); ++unit) {
      if (material_.textures[unit].pictures != 0)
        text += fill_in("uniform highp sampler2D texture$;", {std::to_string(unit)});
    }
    return text;
  }

  // Records a stage's code again, with what is known put in.
  void replay(NamedProgram& p, const program::Code& code) {
    using program::Op;
    List<program::NodeId> registers(code.registers);
    for (const program::Instruction& constant : code.once)
      registers[constant.result] = program::constant_node(constant.type, constant.detail);
    for (const auto& [op, type, result, operands, detail] : code.loop) {
      program::Node node{op, type, program::rate::constant, {}, detail};
      for (std::size_t k = 0; k < operand_count(op); ++k) node.operands[k] = registers[operands[k]];
      if (op == Op::lookup) node.detail = p.table(table_in_block(code.planes[detail]));
      // No CPU can fold these, whatever their operands.
      if (op == Op::lookup || is_for_shaders(op)) node.rate = program::rate::per_draw;
      if (op == Op::store) outputs_.push_back({op, code.planes[detail], {node.operands[0]}});
      if (!has_result(op)) continue;
      registers[result] = op == Op::load   ? leaf(p, code.planes[detail], type).id
                          : op == Op::copy ? node.operands[0]
                                           : program::Graph::current().add(node);
    }
  }

  Number given(Bank bank, std::size_t index) const {
    return Number::of(
        std::ranges::find(outputs_, shader::slot_in(bank, index), &program::Output::plane)->values[0]);
  }

  Expression table_in_block(Slot table) const {
    const std::size_t first = shader::bank_of(table) == Bank::picture ? block::sheets : shaders_.first_list;
    return {"at(" + std::to_string(first) + "u + $)", Type::number};
  }

  static Number in_block(NamedProgram& p, std::size_t index) {
    return p.read(in_vectors("u[$].$", index), program::rate::per_draw);
  }

  static Number of_draw(NamedProgram& p, std::size_t which) {
    using shader::Draw;
    if (which == Draw::viewport_height) return in_block(p, block::height);
    if (which == Draw::is_light_pass) return in_block(p, block::is_light_pass);
    const bool is_tint = which - Draw::tint < 4;
    return is_tint || which == Draw::extras || which == Draw::light_alpha || which == Draw::gain ? 1 : 0;
  }

  // A 0 switches a term off. Looks that differ only in their other numbers share a shader, which takes long
  // to link.
  Number of_look(NamedProgram& p, std::size_t index, Type type) {
    const auto number = std::bit_cast<float>(material_.numbers[index]);
    if (type != Type::number || number == 0 || !std::isfinite(number))
      return Number::of(program::constant_node(type, material_.numbers[index]));
    const std::size_t place = numbers_.find_or_add(index);
    if (place == shaders_.numbers.size()) shaders_.numbers.push_back(number);
    return in_block(p, shaders_.first_number + place);
  }

  Number leaf(NamedProgram& p, Slot slot, Type type) {
    const std::size_t index = shader::index_in_bank(slot);
    const bool is_diagonal = index % 5 == 0;
    switch (shader::bank_of(slot)) {
      case Bank::view:
        return is_diagonal ? 1 : index >= 12 ? in_block(p, block::view + index) : 0;
      case Bank::projection:
        return is_diagonal || index == 11 || index == 14 ? in_block(p, block::projection + index) : 0;
      case Bank::draw:
        return of_draw(p, index);
      case Bank::number:
        return of_look(p, index, type);
      case Bank::picture:
        return in_block(p, block::sheets + index);
      case Bank::attribute: {
        const InstanceValue value{material_.inputs[index / 4].attribute, static_cast<int>(index % 4)};
        if (value.attribute == Attribute::color && !has_color_) return 1;
        return p.read(in_vectors("a$.$", shaders_.instance.find_or_add(value)), program::rate::per_vertex);
      }
      case Bank::index:
        return p.read({index == shader::Index::vertex ? "uint(gl_VertexID)" : "uint(gl_InstanceID)"},
                      program::rate::per_vertex);
      case Bank::varying:
        return p.read(in_vectors("w$.$", varyings_.find_or_add(index)), program::rate::per_pixel);
      case Bank::surface:
        return given(Bank::surface, index);
      default:
        return 0;  // There is no fog.
    }
  }

  const Material& material_;
  const bool has_color_;
  Shaders shaders_;
  List<program::Output> outputs_;         // Of the stages so far.
  List<std::size_t> varyings_, numbers_;  // Of the material's, those that are read.
};

}  // namespace

Shaders shaders_of(const Drawable& look, std::size_t list_numbers) {
  return ShaderWriter(look, list_numbers).write();
}

}  // namespace sparkfield::standalone
