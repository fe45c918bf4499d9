#include "math/decay.hpp"

namespace sparkfield {

Decay large_decay(Float4 x) {
  // exp(-x) = 2^-n exp(-r), with |r| <= ln(2) / 2. Past 40 it is nothing beside 1, yet not denormal.
  const Float4 bounded = min(40, x);
  const Float4 n = round(bounded * 1.44269504F);
  const Float4 power = as_floats((Word4(127U) - round_to_int(n)) << 23);
  const Float4 kept = small_decay(bounded - n * 0.693147181F).kept * power;
  const Float4 first = (1 - kept) / x;
  return {kept, first, (1 - first) / x};
}

}  // namespace sparkfield
