// Records what one kind shows to its neighbours, and its sums over them.
#pragma once

#include "compiler/builder.hpp"

namespace sparkfield {

class NeighborRecorder final : public Neighbors {
 public:
  // `context` is the particle at the start of its step, and gets its neighbours from this.
  NeighborRecorder(Builder& b, Context& context);

  Truth look_at(std::span<const std::string> types, Number reach) override;
  void extend(Number extent) override { draft_.extent = max(Number::of(draft_.extent), extent).id; }
  Number other(const std::string& name, Number own) override;
  Number sum(Number of_pair) override;
  std::optional<Term> other_variable(const std::string& name, const Term* own) override;
  std::optional<Truth> other_is(std::string_view type) override;
  using Neighbors::other;
  using Neighbors::sum;

 private:
  void show(const std::string& name, Number value);
  Number read(const std::string& name, const std::string& otherwise);
  Truth is_type(std::size_t type);
  std::optional<Term::Type> type_of_variable(const std::string& name) const;

  Builder& b_;
  NeighborDraft& draft_;
};

}  // namespace sparkfield
