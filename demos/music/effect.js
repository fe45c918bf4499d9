export const bandCount = 48;

/**
 * All that it knows of the sound is `bands`: how loud each is, from 0 to 1, low notes first.
 * @type {import('sparkfield').Effect}
 */
export const music = {
  version: 1,
  start: 'speaker',
  params: {
    bands: { numbers: Array(bandCount).fill(0.3) },
    reach: { default: 3, min: 1, max: 4 },
    hue: { default: 320, min: 0, max: 360 },
  },
  view: { size: [12, 12, 0] },
  particles: {
    // Each ring of the middle shows one band, so here each pixel reads the list.
    speaker: {
      look: {
        sprite: 'disc',
        size: { formula: '3.2 + 0.8 * params.bands[2]' },
        color: { formula: 'hsl(params.hue - 140 * length(2 * uv - 1), 1, 0.55)' },
        opacity: {
          formula:
            'params.bands[4 * floor(12 * length(2 * uv - 1))] ** 2 * sin(12 * PI * length(2 * uv - 1)) ** 4',
        },
        blend: 'add',
        intensity: 2,
      },
      emit: [
        { particle: 'bar', count: 2 * bandCount },
        { particle: 'spark', rate: 1500 },
      ],
    },
    // Two for each band, mirrored.
    bar: {
      variables: { band: { formula: 'abs(index + 0.5 - count / 2)' } },
      birth: [
        'rotation = 360 * (index + 0.5) / count',
        'position = 2.2 * vec3(-sin(radians(rotation)), cos(radians(rotation)), 0)',
      ],
      look: {
        sprite: 'square',
        size: 0.09,
        height: { formula: '1 + 11 * params.reach * params.bands[band] ** 2' },
        pivot: [0, -0.5, 0],
        color: { formula: 'hsl(params.hue - 3 * band, 1, 0.55, 1 - 0.7 * uv.y)' },
        blend: 'add',
        intensity: 2,
      },
    },
    // It leaves the tip of a bar, and lives only if that band is loud.
    spark: {
      variables: {
        angle: { formula: 'PI * (2 * random() - 1)' },
        level: { formula: 'params.bands[params.bands.length * abs(angle) / PI]' },
      },
      life: { formula: '2.5 * (level - 0.4) * random()' },
      birth: [
        'position = (2.2 + params.reach * level ** 2) * vec3(sin(angle), -cos(angle), 0)',
        'velocity = 1.5 * level * position',
      ],
      forces: [
        { type: 'drag', rate: 2 },
        { type: 'turbulence', strength: 4 },
      ],
      look: {
        size: { formula: '0.08 * (1 - progress)' },
        color: { formula: 'hsl(params.hue - 46 * abs(angle), 1, 0.6)' },
        stretch: 0.03,
        blend: 'add',
        intensity: 4,
      },
    },
  },
};
