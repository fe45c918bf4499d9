// A list of points is too long to edit by hand, so it is made from a word or a picture.
import { useState } from 'preact/hooks';
import { SparkfieldError } from 'sparkfield';
import { pointsFromImage, pointsFromText } from 'sparkfield/points';
import { draft } from '../model/draft.js';
import { decode } from '../model/image-files.js';
import { updateAt, withField, type Fields, type Path } from '../model/json.js';
import { tell } from '../model/store.js';
import { TextInput } from './inputs.js';
import { NumberInput } from './number.js';
import { PictureWell } from './picture.js';
import { Row } from './row.js';

interface Recipe {
  source?: string | HTMLImageElement;
  count: number;
  width: number;
}

/** What each list was made from, by some of its points, so that this outlasts undo and another selection. */
const recipes = new Map<string, Recipe>();
const markOf = (points: readonly unknown[]) =>
  JSON.stringify([points.length, points[0], points[points.length >> 1], points.at(-1)]);

/** `path` is that of the shape, which is a field of an emitter. */
export function PointList({ value, path }: { value: Fields; path: Path }) {
  const points = value.points as unknown[];
  const [unused, setUnused] = useState<Recipe>({ count: 1000, width: 8 });
  const recipe = recipes.get(markOf(points)) ?? { ...unused, source: undefined };

  function make(changes: Partial<Recipe>) {
    const changed = { ...recipe, ...changes };
    const { source, ...options } = changed;
    setUnused(changed);
    if (!source) return tell('That will count for the next points: type a text or choose a picture.');
    try {
      const made =
        typeof source === 'string'
          ? pointsFromText(source, { ...options, colors: /\p{Extended_Pictographic}/u.test(source) })
          : pointsFromImage(source, options);
      recipes.set(markOf(made.points), changed);
      const fill = (emitter: Fields) => ({
        ...emitter,
        ...(typeof emitter.count === 'number' && { count: made.points.length }),
        shape: { ...withField(emitter.shape as Fields, 'colors', undefined), ...made },
      });
      draft.edit((effect) => updateAt(effect, path.slice(0, -1), fill));
    } catch (error) {
      if (!(error instanceof SparkfieldError)) throw error;
      tell(error.message);
    }
  }

  return (
    <div class="set">
      <Row label="Points" help="A burst with this count puts one particle on each point.">
        {points.length}
      </Row>
      <Row label="From text" help="Type a word and press Enter.">
        <TextInput
          label="From text"
          value={typeof recipe.source === 'string' ? recipe.source : ''}
          onChange={(source) => source && make({ source })}
        />
      </Row>
      <Row label="From image" help="Its opaque pixels become points, with their colours.">
        <PictureWell
          label="From image"
          onPick={(file) => void decode(file).then((source) => source && make({ source }))}
        >
          Choose…
        </PictureWell>
      </Row>
      <Row label="At most" help="The most points to make.">
        <NumberInput
          label="At most"
          node={{ type: 'integer', minimum: 1, maximum: 20000 }}
          value={recipe.count}
          onChange={(count) => make({ count })}
        />
      </Row>
      <Row label="Width" help="The width of what is made, in world units.">
        <NumberInput
          label="Width"
          node={{ minimum: 0.01, maximum: 1000 }}
          value={recipe.width}
          onChange={(width) => make({ width })}
        />
      </Row>
    </div>
  );
}
