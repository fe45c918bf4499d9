// Joins the meshes of a host's object into one list of triangles.
import { refuse } from '../../check.js';
import { checkTriangleCount, type CheckedTriangles } from '../../effect/triangles.js';
import type { Matrix } from '../../world/parents.js';

export interface MeshPart {
  readonly positions: ArrayLike<number>;
  readonly indices: ArrayLike<number> | null | undefined;
  /** Whether the front of a triangle is the side from which its corners go clockwise. */
  readonly isClockwise: boolean;
}

/** A part, to be read only once all are known to be within the limit, and where it lies. */
export interface PlacedPart {
  readonly triangles: number;
  readonly matrices: readonly Matrix[];
  read(): MeshPart;
}

const cornersOf = ({ positions, indices }: MeshPart) =>
  3 * Math.floor((indices?.length ?? positions.length / 3) / 3);

function isMirror(m: Matrix): boolean {
  const minor = (a: number, b: number) => m[4 + a]! * m[8 + b]! - m[4 + b]! * m[8 + a]!;
  return m[0]! * minor(1, 2) + m[1]! * minor(2, 0) + m[2]! * minor(0, 1) < 0;
}

/** Writes a part's triangles anticlockwise, with corners counted from `first`. Gives where the next go. */
export function writeIndices(
  part: MeshPart,
  isFlipped: boolean,
  first: number,
  into: Uint32Array,
  at: number,
): number {
  const count = cornersOf(part);
  const swaps = part.isClockwise !== isFlipped;
  for (let i = 0; i < count; i++) {
    const corner = swaps ? i + 2 - 2 * (i % 3) : i;
    into[at + i] = first + (part.indices?.[corner] ?? corner);
  }
  return at + count;
}

export function joinParts(placed: readonly PlacedPart[]): CheckedTriangles {
  checkTriangleCount(
    placed.reduce((sum, { triangles, matrices }) => sum + triangles * matrices.length, 0),
    'object',
  );
  const copies = placed.flatMap((each) => {
    const part = each.read();
    return each.matrices.map((matrix) => ({ part, matrix }));
  });
  const positions = new Float32Array(copies.reduce((sum, { part }) => sum + part.positions.length, 0));
  const indices = new Uint32Array(copies.reduce((sum, { part }) => sum + cornersOf(part), 0));
  if (!indices.length) refuse('object', 'a mesh with triangles, or an object that holds some', 'none');

  let [next, nextIndex] = [0, 0];
  for (const { part, matrix: m } of copies) {
    nextIndex = writeIndices(part, isMirror(m), next / 3, indices, nextIndex);
    const from = part.positions;
    for (let i = 0; i < from.length; i += 3) {
      for (let row = 0; row < 3; row++)
        positions[next++] =
          m[row]! * from[i]! + m[row + 4]! * from[i + 1]! + m[row + 8]! * from[i + 2]! + m[row + 12]!;
    }
  }
  return { positions, indices };
}
