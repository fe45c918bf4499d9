// What is measured, and on which scenes.
const both = ['fountain', 'fireworks'];

/** Sparkfield's timed scenes, by their names in sparkfield/scenes.js. */
export const SCENES = {
  fountain: 'Fountain',
  fireworks: 'Fireworks',
  kinds: '64 kinds',
  aged: '64 kinds after ten minutes',
  plays: '1,000 plays',
  level: 'Fountain on a floor, among four turned boxes',
  million: 'Fountain of 1,000,000',
  spikes: 'Pulses of 60,000',
  alpha: 'Fountain, alpha blending (birth order)',
  advance: 'Fountain through `advance` (interpolated)',
  vortexPreset: 'The `vortex` preset',
  fireworksPreset: 'The `fireworks` preset',
  forces: 'A step under a vortex, an attractor and drag',
  field: 'A step in a field from a formula',
};

/**
 * One with no `module` is a build of Sparkfield.
 * A peer's `emitters` share its fountain, where that is faster than one emitter.
 * The fastest peer is the one to beat, so it is `thorough`: timed for longer, and well into its steady state.
 */
export const SUBJECTS = {
  sparkfield: { title: 'Sparkfield', scenes: Object.keys(SCENES) },
  beside: { title: 'The other build', scenes: Object.keys(SCENES) },
  scalar: { title: 'Sparkfield, scalar build', scenes: both },
  'field-loop': {
    title: 'Fused JavaScript loop',
    module: './loops/field.js',
    scenes: ['field'],
    sine: 'Math.sin',
  },
  'field-table': { title: 'That loop with a table of sines', module: './loops/field.js', scenes: ['field'] },
  loop: { title: 'Tuned JavaScript loop', module: './loops/tuned.js', scenes: both },
  'loop-no-curves': { title: 'The loop with no curves', module: './loops/no-curves.js', scenes: both },
  babylon: {
    title: 'Babylon.js',
    package: '@babylonjs/core',
    module: './peers/babylon.js',
    thorough: true,
    scenes: both,
  },
  quarks: {
    title: 'three.quarks',
    package: 'three.quarks',
    module: './peers/quarks.js',
    scenes: both,
    emitters: 50,
  },
  nebula: {
    title: 'three-nebula',
    package: 'three-nebula',
    module: './peers/nebula.js',
    scenes: both,
    emitters: 50,
  },
  pixi: {
    title: 'Pixi, ParticleContainer',
    package: '@pixi/particle-emitter',
    module: './peers/pixi.js',
    scenes: ['fountain'],
    emitters: 50,
  },
  'pixi-list': {
    title: 'Pixi, LinkedListContainer',
    package: '@pixi/particle-emitter',
    module: './peers/pixi-list.js',
    optional: true, // It is the slower of Pixi's two.
    scenes: ['fountain'],
    emitters: 50,
  },
};

export const PEERS = Object.keys(SUBJECTS).filter((name) => SUBJECTS[name].package);
