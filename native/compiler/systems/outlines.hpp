// Places on and in the figures that lie in x and y of a play: an effect's paths, and the play's target.
#pragma once

#include "format/context.hpp"
namespace sparkfield {

struct EdgePoint {
  Number3 place, outward;
};

// A figure is a path by its place in the effect, or with none the target.
using FigureName = std::optional<std::size_t>;

// `share` is of the edge's length, and repeats.
EdgePoint on_edge(Context& context, FigureName figure, Number share);
// Spread evenly over the area, if the three are from 0 to 1.
Number3 in_area(Context& context, FigureName figure, const Number3& draws);
EdgePoint nearest_edge(const EffectScope& scope, std::size_t path, const Number3& place);

}  // namespace sparkfield
