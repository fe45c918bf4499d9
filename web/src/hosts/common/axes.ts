/** An x axis, a y axis and an origin. */
export type Axes = Float64Array;

/** Takes axes through a column-major matrix, in place. */
export function transform(matrix: ArrayLike<number>, axes: Axes): Axes {
  for (let first = 0; first < 9; first += 3) {
    const x = axes[first]!;
    const y = axes[first + 1]!;
    const z = axes[first + 2]!;
    for (let row = 0; row < 3; row++) {
      const turned = matrix[row]! * x + matrix[row + 4]! * y + matrix[row + 8]! * z;
      axes[first + row] = first === 6 ? turned + matrix[row + 12]! : turned;
    }
  }
  return axes;
}
