// What a gallery page is showing just now, for the code to copy and the link to the playground.
import * as presets from 'sparkfield/presets';
import { literal } from './literal.js';
import { propsOf } from './props.js';
import { turnOf } from './snippets.js';

const PRESETS = 'sparkfield/presets';

/**
 * @param {string} name
 * @param {import('./demo.js').DemoOptions} options As the page began.
 * @param {import('./demo.js').Demo} demo
 * @returns {import('./snippets.js').Scene}
 */
export function sceneOf(name, options, { effect, element, params, stage }) {
  const { imports = {}, before = [], after = [], play, ...code } = options.code?.() ?? {};
  const expression = code.effect ?? (effect === presets[name] ? name : undefined);
  return {
    effect,
    recipe: expression && { lines: before, effect: expression },
    props: propsOf(element),
    setup: options.colliders?.map((collider) => `stage.addCollider(${literal(collider)});`),
    after,
    imports: Object.hasOwn(presets, name)
      ? { ...imports, [PRESETS]: [name, ...(imports[PRESETS] ?? [])] }
      : imports,
    background:
      getComputedStyle(element).getPropertyValue('--backdrop').trim() ||
      getComputedStyle(document.body).backgroundColor,
    stage: options.stage,
    play: {
      ...options.play,
      ...play,
      ...(Object.keys(params).length > 0 && { params: { ...options.play?.params, ...params } }),
    },
    moved: turnOf(stage.camera, options.stage?.camera),
  };
}

/**
 * The scene as the playground takes it: the visitor's values become the defaults of the parameters.
 * @param {import('./snippets.js').Scene} scene
 */
export function forPlayground({ effect, stage = {}, play = {}, moved }) {
  const params = Object.entries(effect.params ?? {}).map(([name, param]) => {
    const value = play.params?.[name];
    if (value === undefined) return [name, param];
    if (param.colors) return [name, { ...param, colors: value }];
    return [name, param.default === undefined ? value : { ...param, default: value }];
  });
  return {
    effect: {
      name: document.querySelector('h1')?.textContent,
      ...effect,
      ...(params.length > 0 && { params: Object.fromEntries(params) }),
    },
    preview: {
      bloom: stage.bloom,
      light: document.documentElement.classList.contains('light') || undefined,
      gpu: stage.simulate === 'gpu' || undefined,
      camera: { ...stage.camera, ...moved },
    },
  };
}
