// A list of points is too long to edit by hand, so it is made from a word or a picture.
import { useState } from 'preact/hooks';
import { pointsFromImage, pointsFromText, type Points } from 'sparkfield/points';
import { draft } from '../model/draft.js';
import { updateAt, withField, type Fields, type Path } from '../model/json.js';
import { tell } from '../model/store.js';
import { NumberInput, TextInput } from './inputs.js';

/** `path` is that of the shape, which is a field of an emitter. */
export function PointList({ value, path }: { value: Fields; path: Path }) {
  const [word, setWord] = useState('');
  const [options, setOptions] = useState({ count: 1000, width: 8 });

  async function make(points: () => Points | Promise<Points>) {
    try {
      const made = await points();
      const fill = (emitter: Fields) => ({
        ...emitter,
        ...(typeof emitter.count === 'number' && { count: made.points.length }),
        shape: { ...withField(value, 'colors', undefined), ...made },
      });
      draft.edit((effect) => updateAt(effect, path.slice(0, -1), fill));
    } catch (error) {
      tell((error as Error).message);
    }
  }
  function write(text: string, changed = options) {
    setWord(text);
    setOptions(changed);
    if (text)
      void make(() => pointsFromText(text, { ...changed, colors: /\p{Extended_Pictographic}/u.test(text) }));
  }
  const row = (label: string, help: string, control: preact.ComponentChildren) => (
    <div class="row" data-help={help}>
      <span class="label">{label}</span>
      <span class="value">{control}</span>
      <span class="actions" />
    </div>
  );

  return (
    <div class="set">
      {row(
        'Points',
        'A burst with this count puts one particle on each point.',
        (value.points as unknown[]).length,
      )}
      {row(
        'From text',
        'Type a word and press Enter.',
        <TextInput label="From text" value={word} onChange={write} />,
      )}
      {row(
        'From image',
        'Its opaque pixels become points, with their colours.',
        <input
          type="file"
          accept="image/*"
          aria-label="From image"
          onChange={({ currentTarget: { files } }) => {
            setWord('');
            if (files?.[0])
              void make(async () => pointsFromImage(await createImageBitmap(files[0]!), options));
          }}
        />,
      )}
      {row(
        'At most',
        'The most points to make.',
        <NumberInput
          label="At most"
          node={{ type: 'integer', minimum: 1, maximum: 20000 }}
          value={options.count}
          onChange={(count) => write(word, { ...options, count })}
        />,
      )}
      {row(
        'Width',
        'The width of what is made, in world units.',
        <NumberInput
          label="Width"
          node={{ minimum: 0.01, maximum: 1000 }}
          value={options.width}
          onChange={(width) => write(word, { ...options, width })}
        />,
      )}
    </div>
  );
}
