// The one maker of code to copy. Each snippet is a whole page that gives the picture that was seen.
import { literal } from './literal.js';

export const SCRIPT_FILE = 'sparkfield.min.js';

/** Where the script file's global keeps the exports of each entry of the package. */
const IN_SCRIPT = new Map([
  ['sparkfield', 'Sparkfield'],
  ['sparkfield/presets', 'Sparkfield.presets'],
  ['sparkfield/points', 'Sparkfield'],
]);

/**
 * @typedef {object} Scene
 * @property {import('sparkfield').Effect} effect What plays, as data.
 * @property {Recipe} [recipe] A shorter way to make it.
 * @property {string[]} [props] Lines of HTML for the inside of the stage's element.
 * @property {string[]} [setup] Lines to run before it plays, which may use `stage`.
 * @property {string} background Any CSS `background`.
 * @property {import('sparkfield').StageOptions} [stage]
 * @property {import('sparkfield').StagePlayOptions} [play]
 * @property {import('sparkfield').CameraView} [view] To frame, if the effect has none of its own.
 * @property {import('sparkfield').CameraOptions} [moved] What the visitor did to the camera once it was framed.
 * @property {Record<string, string[]>} [imports] The names that the lines use, by entry of the package.
 * @property {string[]} [after] Lines for the end, which may use `element`, `stage` and `fx`.
 *
 * @typedef {object} Recipe
 * @property {string[]} lines Run first.
 * @property {string} effect An expression.
 *
 * @typedef {{ text: string, note: string, file?: string }} Snippet
 *   The note says what must lie beside the page, and the site has that file in `download/`.
 */

/** Leaves nothing that could end a `<script>`, or that a page in another encoding would garble. @param {string} code */
const escapeScript = (code) =>
  code.replace(
    /<(?=\/?script|!--)|[\u007f-\uffff]/gi,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** @param {string} text */
const escapeAttribute = (text) => text.replace(/[&"<]/g, (character) => `&#${character.charCodeAt(0)};`);

/** A last argument, unless it would be empty. @param {object} [options] */
const optional = (options = {}) => (literal(options) === '{}' ? '' : `, ${literal(options)}`);

/** Whether a finger moves something, and so must not scroll the page. @param {Scene} scene */
const takesDrags = ({ effect, play, after }) =>
  /\bpointer\b|pointermove/.test(JSON.stringify([effect.particles, play?.follow, after]));

/** @param {Scene} scene @param {string} loader HTML. @param {string[]} imports Lines. */
function page(scene, loader, imports) {
  const { lines, effect } = scene.recipe ?? {
    lines: [`const effect = ${literal(scene.effect)};`],
    effect: 'effect',
  };
  const moved = literal(scene.moved ?? {});
  const script = [
    ...imports,
    '',
    'const element = document.querySelector("#stage"); // Any element with a size.',
    `const stage = await createStage(element${optional(scene.stage)});`,
    ...(scene.setup ?? []),
    ...lines,
    `const fx = stage.play(${effect}${optional(scene.play)});`,
    ...(scene.view ? [`stage.camera.frame(${literal(scene.view)});`] : []),
    ...(moved === '{}' ? [] : [`stage.camera.set(${moved});`]),
    ...(scene.after ?? []),
  ];
  const touch = takesDrags(scene) ? '; touch-action: none' : '';
  const props = (scene.props ?? []).map((line) => `\n  ${line}\n`).join('');
  return `<!doctype html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<body style="margin: 0">
<div id="stage" style="height: 100dvh; background: ${escapeAttribute(scene.background)}${touch}">${props}</div>
${loader}
<script type="module">
${escapeScript(script.join('\n'))}
</script>
`;
}

/** @param {Scene} scene @returns {[entry: string, names: string][]} */
function importsOf({ imports: { sparkfield = [], ...others } = {} }) {
  return Object.entries({ sparkfield: ['createStage', ...sparkfield], ...others }).map(([entry, names]) => [
    entry,
    `{ ${[...new Set(names)].join(', ')} }`,
  ]);
}

/** @param {Scene} scene @returns {Snippet} */
function asScriptTag(scene) {
  const wanted = importsOf(scene);
  const found = wanted.filter(([entry]) => IN_SCRIPT.has(entry));
  const lines = found.map(([entry, names]) => `const ${names} = ${IN_SCRIPT.get(entry)};`);
  // A recipe that needs more than the script file holds gives way to the data.
  const recipe = found.length === wanted.length ? scene.recipe : undefined;
  return {
    text: page({ ...scene, recipe }, `<script src="${SCRIPT_FILE}"></script>`, lines),
    note: 'Put this file beside the page:',
    file: SCRIPT_FILE,
  };
}

/** @param {Scene} scene @returns {Snippet} */
function asModule(scene) {
  const wanted = importsOf(scene);
  const files = wanted.map(([entry]) => [
    entry,
    `./node_modules/sparkfield/dist/${entry.split('/')[1] ?? 'index'}.js`,
  ]);
  const map = JSON.stringify({ imports: Object.fromEntries(files) }, null, 2);
  const lines = wanted.map(([entry, names]) => `import ${names} from "${entry}";`);
  return {
    text: page(scene, `<script type="importmap">\n${map}\n</script>`, lines),
    note: 'Install sparkfield beside the page, and serve the folder. A bundler needs no import map.',
  };
}

/** @param {Scene} scene @returns {Record<string, Snippet>} By the name of the form. */
export const snippetsOf = (scene) => ({ 'Script tag': asScriptTag(scene), Module: asModule(scene) });

/**
 * The angles of a camera that differ from those that it began with.
 * @param {import('sparkfield').Camera} camera
 * @param {import('sparkfield').CameraOptions} [start]
 * @returns {import('sparkfield').CameraOptions}
 */
export function turnOf({ yaw, pitch }, start = {}) {
  if (yaw === (start.yaw ?? 0) && pitch === (start.pitch ?? 0)) return {};
  return { yaw: Number(yaw.toFixed(2)), pitch: Number(pitch.toFixed(2)) };
}
