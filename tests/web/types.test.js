// What the package's types take, refuse and offer. An unused @ts-expect-error is an error too.
import * as presets from 'sparkfield/presets';
import { openProject } from './typescript.js';

const names = Object.keys(presets);

/** Each way to hand over an effect, with `$` in its place. */
const takers = [
  'world.play($)',
  'world.load($)',
  'stage.play($)',
  'burst($)',
  'useSparkField($)',
  '<SparkField effect={$} />',
];
const setUp = `
  import { burst, type Effect, type Stage, type World } from 'sparkfield';
  import { SparkField, useSparkField } from 'sparkfield/react';
  declare const world: World, stage: Stage;
`;
const handOver = (effect, before = '') =>
  takers.map((call) => `${before}${call.replace('$', effect)};\n`).join('');
const literal = (type) => `{ version: 1, start: 'p', particles: { p: ${type} } }`;
const refused = '// @ts-expect-error\n';
const mistakes = [
  `{ look: { blend: 'ad' } }`,
  `{ lief: 1 }`,
  `{ life: [1, 2, 3] }`,
  `{ forces: [{ type: 'drag', speed: 1 }] }`,
];

const project = openProject({
  ...Object.fromEntries(names.map((name) => [`${name}.json`, JSON.stringify(presets[name])])),
  'wrong.json': '{ "version": 1, "start": "p", "particles": { "p": { "life": "long" } } }',
  'other.json': '{ "version": 1, "name": "no particles" }',

  'files.tsx': `${setUp}
    import 'sparkfield/element/jsx';
    ${names.map((name) => `import ${name} from './${name}.json'; world.play(${name});`).join('\n')}
    import wrong from './wrong.json';
    import other from './other.json';
    ${handOver('fireworks')}
    ${handOver("{ ...snow, name: 'Flurry' }")}
    document.createElement('spark-field').effect = fireworks;
    ${handOver('wrong', refused)}
    ${handOver('other', refused)}`,

  'literals.tsx': `${setUp}
    declare const typed: Effect;
    ${handOver('typed')}
    ${handOver(literal(`{ life: [1, 2], look: { blend: 'add' } }`))}
    ${mistakes.map((type) => handOver(literal(type), refused)).join('')}
    ${handOver(`{ version: 2, start: 'p', particles: {} }`, refused)}
    export const play: (effect: Effect) => unknown = world.play;`,

  'element.tsx': `
    import type { Effect } from 'sparkfield';
    import 'sparkfield/element/jsx';
    import 'sparkfield/element/vue';
    import type { GlobalComponents } from 'vue';
    import snow from './snow.json';

    const field = document.createElement('spark-field');
    Object.assign<typeof field, Partial<typeof field>>(field, { camera: { fit: 'cover' }, maxFps: 30, src: null });
    field.paused = !field.paused;
    export const read: Effect | string | null | undefined = field.effect;
    ${refused} field.maxFps = true;

    <spark-field effect={snow} camera={{ fit: 'cover' }} paused max-fps="30" ref={(it) => it?.restart()} />;
    <spark-field effect="snow" bloom="" params='{ "wind": 1 }' maxFps={30} onerror={(event) => event.error} />;
    ${refused} <spark-field camera={{ fit: 'all' }} />;
    ${refused} <spark-field max-fps="fast" />;
    ${refused} <spark-field clock="wall" />;

    type InVue = InstanceType<GlobalComponents['spark-field']>['$props'];
    export const good: InVue = { effect: snow, bloom: { strength: 1 }, class: 'hero', onError: (event) => event.error };
    ${refused} export const bad: InVue = { bloom: { strenght: 1 } };`,

  'typing.tsx': `${setUp} world.play(${literal(`{ look: { blend: 'add', /**/ } }`)});`,
});

test('effects from .json files are taken, mistakes in literals are refused, and templates know the element', () => {
  expect(project.errors()).toEqual([]);
}, 180_000);

test("a literal's fields and words are completed", () => {
  expect(project.completions('typing.tsx', "blend: '")).toEqual(expect.arrayContaining(['add', 'alpha']));
  expect(project.completions('typing.tsx', '/**/ ')).toEqual(expect.arrayContaining(['size', 'sprite']));
});
