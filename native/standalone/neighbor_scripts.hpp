// A NeighborPlan as JavaScript. Its planes are the words of one record for each particle, after four of its
// place. web/src/standalone/neighbors.ts runs these.
#pragma once

#include "compiled/kind.hpp"
#include "compiled/neighbor_plan.hpp"
#include "standalone/record_layout.hpp"

namespace sparkfield::standalone {

constexpr std::size_t shared_word(std::size_t plane) { return plane == NeighborPlan::places ? 0 : 4 + plane; }

// From a kind's own records to the shared ones, and back.
std::string gather_script(const Kind& kind, const NeighborPlan& plan, const EntryPoint& pass,
                          RecordLayout& layout);
std::string deliver_script(const NeighborPlan::Member& member, RecordLayout& layout);
// Over the shared records.
std::string pass_script(const Kind& kind, const EntryPoint& pass);

}  // namespace sparkfield::standalone
