// A program over the particles of one kind, with the part of it that runs once for each play.
#pragma once

#include <memory>

#include "program/program.hpp"
#include "runtime/plays/play_table.hpp"

namespace sparkfield {

class KindProgram : public program::Program {
 public:
  // `per_play` is what `hoist_by_index` took out of `extract`.
  KindProgram(const program::Extract& extract, const program::Extract& per_play);

  // Brings the tables of bank::per_play up to date. False when memory has run out.
  bool update_tables(PlayTable& plays) { return !per_play_ || per_play_->update(plays); }
  float* table(std::size_t index) { return per_play_->table(index); }

 private:
  struct PerPlay {
    explicit PerPlay(const program::Extract& extract)
        : program(extract), table_count(extract.outputs.size()) {}

    program::Program program;
    std::size_t table_count;
    List<float> tables{};
    std::size_t pitch = 0;
    // Of the play table, and of its fields that are read, when the tables were filled.
    std::uint64_t stamp = 0, revisions = 0;

    bool update(PlayTable& plays);
    float* table(std::size_t index) { return tables.data() + index * pitch; }
  };

  std::unique_ptr<PerPlay> per_play_;
};

}  // namespace sparkfield
