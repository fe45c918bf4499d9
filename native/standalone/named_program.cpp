#include "standalone/named_program.hpp"

namespace sparkfield::standalone {

Slot NamedProgram::slot_of(const Expression& name) {
  for (const Slot slot : read_) {
    if (names_[slot].text == name.text) return slot;
  }
  read_.push_back(static_cast<Slot>(names_.size()));
  names_.push_back(name);
  return read_.back();
}

Number NamedProgram::read(const Expression& source, program::Rate rate) {
  return program::load(slot_of(source), rate, source.type);
}

void NamedProgram::write(Expression target, Number value) {
  extract_.outputs.push_back(program::store(static_cast<Slot>(names_.size()), value));
  names_.push_back(std::move(target));
}

Expression NamedProgram::entry_of(Slot table, const std::string& index) const {
  return {fill_in(names_[table].text.c_str(), {index}), names_[table].type};
}

program::JsStatements NamedProgram::in_js() const {
  return emit_js(
      schedule(in_order_of_need(extract_)), [&](Slot slot) { return names_[slot]; },
      [&](Slot table, const std::string& index) { return entry_of(table, index); });
}

std::string NamedProgram::in_glsl() const {
  const program::Code code = schedule(in_order_of_need(extract_));
  List<Expression> constants(code.uniforms);
  for (const program::Instruction& constant : code.once) constants[constant.result].literal = constant.detail;
  return write_statements(
      code, program::glsl,
      {[&](program::Register r) { return constants[r]; }, [&](Slot slot) { return names_[slot]; },
       [&](Slot table, const std::string& index) { return entry_of(table, index); }, false});
}

}  // namespace sparkfield::standalone
