// A vortex in the plane y = 0. Its stars are born along the arms and flow down them, so it needs no prewarm.

/** Seconds that a play takes to reach its count, and that a star lives. */
export const fillTime = 0.8;
const life = 8;
/** The flow's speed along the arms and toward the middle. Their ratio is how tightly the arms wind. */
const [around, inward] = [0.5, 0.16];
const drag = 2;

const formula = (/** @type {string} */ text) => ({ formula: text });
const bell = '(random() + random() + random() - 1.5)';
/** A number from 0 to 1 that all the stars of a nursery share. */
const shared = (/** @type {number} */ salt) => `fract(437.5 * sin(nursery * ${salt}))`;

const params = { count: 0, stars: 1, pointer: [0, 0, 0], sweep: [0, 0, 0], stir: 0 };

const forces = [
  { type: 'vortex', swirl: drag * around, pull: drag * inward },
  { type: 'attractor', strength: 0.4, falloff: 0.6 },
  { type: 'turbulence', strength: 0.16, size: 1.3, speed: 0.06 },
  { type: 'drag', rate: drag },
  {
    // Near the pointer, stars are swept along with it and whirled around it.
    type: 'field',
    acceleration: formula(`exp(-0.4 * distance(position, params.pointer) ** 2)
      * (params.sweep + params.stir * cross(vec3(0, 1, 0), position - params.pointer))`),
  },
];

/**
 * A type that is born in the arms. Each of some thousands of nurseries trails a thread, which more stars resolve.
 * @param {import('sparkfield').Effect['particles'][string]['look']} look
 */
const inArms = (look) => ({
  // The first stars start part way through their lives, and die as evenly as if they had been born in turn.
  life: formula(`mix(${fillTime}, ${life}, min(time / ${fillTime}, 1))`),
  variables: { nursery: formula('floor(2400 * random())'), radius: 0, angle: 0, hue: 0 },
  birth: [
    `hue = ${shared(1.37)}`,
    `radius = 0.5 + 10 * ${shared(2.11)} ** 0.85 * ${shared(3.73)} ** 0.25`,
    // Two arms and two fainter ones between, each with a sharp edge and a long skirt.
    `angle = PI * (mod(nursery, 2) + (mod(nursery, 7) < 2 ? 0.5 : 0)) + 1.3 * ${shared(5.19)} ** 2.4`,
    `radius = max(radius - ${inward} * (${life} - life), 0.4 * radius)`,
    `angle -= ${around / inward} * log(radius)`,
    'position = radius * vec3(cos(angle), 0, -sin(angle))',
    `velocity = ${around} * vec3(-sin(angle), 0, -cos(angle))`,
    `position += (0.025 + 0.7 * random() ** 4 + 0.6 * exp(-0.7 * radius * radius)) * vec3(${bell}, 0.6 * ${bell}, ${bell})`,
  ],
  forces,
  look: { blend: 'add', ...look },
});

/** Fades in and out, by the share of a whole life that is left. */
const glow = `sin(PI * (life - age) / ${life})`;
/** Gold in the middle, through rose to blue, with a few pink threads. Stirred stars burn orange. */
const color = formula(`mix(mix(
  mix(rgb(1, 0.74, 0.46), rgb(0.86, 0.5, 0.78), smoothstep(0.8, 3.6, length(position))),
  hue > 0.93 ? rgb(1, 0.36, 0.62) : mix(rgb(0.26, 0.36, 1), rgb(0.42, 0.78, 1), hue),
  smoothstep(2.2, 5.2, length(position) + hue)), rgb(1, 0.62, 0.3), smoothstep(0.7, 2.2, speed))`);

/** Streams that bring a type to `count` within the fill time, and keep it there. */
const keep = (/** @type {string} */ particle, /** @type {string | number} */ count) => [
  { particle, rate: formula(`${count} / ${fillTime}`), duration: fillTime },
  { particle, rate: formula(`${count} / ${life}`), delay: fillTime },
];

/**
 * `count` stars, out of the `stars` of all plays, which share a fixed sum of light. A star is dimmed by its size:
 * below a pixel the renderer turns that into faintness as a float, where an opacity would round to 8 bits.
 * A disc touches fewer pixels than a glow, which keeps each star's light large enough for half floats to add up.
 * @type {import('sparkfield').Effect}
 */
export const stars = {
  version: 1,
  start: 'source',
  params,
  particles: {
    source: { emit: keep('star', 'params.count') },
    star: inArms({
      sprite: 'disc',
      size: formula(`(2.2 + 3 * random() ** 6) * sqrt(${glow} / params.stars)`),
      color,
      intensity: 6.5,
    }),
  },
};

/**
 * What stays the same at every count: the core, the brightest stars and the sky.
 * @type {import('sparkfield').Effect}
 */
export const lights = {
  version: 1,
  start: 'core',
  params,
  particles: {
    core: {
      look: { size: 3.6, aspect: 0.8, color: '#ffd4a0', blend: 'add', intensity: 4 },
      emit: [
        ...keep('giant', 500),
        { particle: 'distant', count: 4000, shape: { type: 'sphere', radius: 70, surface: true } },
      ],
    },
    giant: inArms({ size: formula(`(0.04 + 0.14 * random() ** 5) * ${glow}`), color, intensity: 7 }),
    distant: { look: { size: formula('0.1 + 0.25 * random() ** 6'), color: ['#9bf', '#fdb'], blend: 'add' } },
  },
};
