#include "program/number3.hpp"

namespace sparkfield::program {

Number3 load3(Slot first) { return {load(first), load(first + 1), load(first + 2)}; }

Number3 operator+(const Number3& a, const Number3& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
Number3 operator-(const Number3& a, const Number3& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
Number3 operator*(const Number3& a, Number k) { return {a.x * k, a.y * k, a.z * k}; }
Number dot(const Number3& a, const Number3& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
Number length(const Number3& a) { return sqrt(dot(a, a)); }

Number3 cross(const Number3& a, const Number3& b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

Number3 mix(const Number3& a, const Number3& b, Number t) { return a + (b - a) * t; }

Number3 clamp(const Number3& a, Number low, Number high) {
  return {clamp(a.x, low, high), clamp(a.y, low, high), clamp(a.z, low, high)};
}

Number3 select(Truth condition, const Number3& yes, const Number3& no) {
  return {select(condition, yes.x, no.x), select(condition, yes.y, no.y), select(condition, yes.z, no.z)};
}

Number3 rarely(Truth condition, const Number3& yes, const Number3& no) {
  return {rarely(condition, yes.x, no.x), rarely(condition, yes.y, no.y), rarely(condition, yes.z, no.z)};
}

Number3 unit_or_up(const Number3& a) {
  const Number size = length(a);
  return select(size > tiny, a * (1 / size), {0, 1, 0});
}

}  // namespace sparkfield::program
