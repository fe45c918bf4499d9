// Particle Designer's equations, stepped as Cocos2D steps them. It shares nothing with the importer.
import { DT, rowOf } from './sampling.js';

/** Every number of a .plist or a .pex, under the .plist's key in lower case. */
function numbersOf(text) {
  const entries = [...text.matchAll(/<key>(\w+)<\/key>\s*<\w+>([^<]*)</g)].map(([, key, value]) => [
    key,
    value,
  ]);
  for (const [, tag, attributes] of text.matchAll(/<(\w+)\s([^>]*)\/>/g)) {
    for (const [, name, value] of attributes.matchAll(/(\w+)="([^"]*)"/g))
      entries.push([tag + name.replace('value', ''), value]);
  }
  return Object.fromEntries(entries.map(([key, value]) => [key.toLowerCase(), Number(value)]));
}

const radians = (degrees) => (degrees * Math.PI) / 180;

export const designerEngine =
  (text, random = Math.random) =>
  () => {
    const numbers = numbersOf(text);
    const get = (key) => numbers[key.toLowerCase()] ?? 0;
    const vary = (key, variance = `${key}Variance`) => get(key) + get(variance) * (2 * random() - 1);
    const colorOf = (key) =>
      ['Red', 'Green', 'Blue', 'Alpha'].map((part) =>
        Math.min(1, Math.max(0, vary(key + part, `${key}Variance${part}`))),
      );
    const up = text.includes('<plist') ? 1 : -1;
    // With these factors OpenGL never reads the colour's alpha.
    const isOpaque = get('blendFuncSource') === 1 && get('blendFuncDestination') === 1;

    function born() {
      const [angle, speed] = [radians(vary('angle')), vary('speed')];
      const [size, radius] = [Math.max(0, vary('startParticleSize')), vary('maxRadius')];
      return {
        ...{
          age: 0,
          life: vary('particleLifespan'),
          angle,
          vx: speed * Math.cos(angle),
          vy: speed * Math.sin(angle),
        },
        ...{ x: vary('', 'sourcePositionVariancex'), y: vary('', 'sourcePositionVariancey') },
        radial: vary('radialAcceleration', 'radialAccelVariance'),
        tangential: vary('tangentialAcceleration', 'tangentialAccelVariance'),
        turnRate: radians(vary('rotatePerSecond')),
        radius: [radius, get('minRadius') === -1 ? radius : vary('minRadius')],
        size: [size, get('finishParticleSize') === -1 ? size : Math.max(0, vary('finishParticleSize'))],
        rotation: [vary('rotationStart'), vary('rotationEnd')],
        colors: [colorOf('startColor'), colorOf('finishColor')],
      };
    }

    const now = ({ age, life }, [from, to]) => from + ((to - from) * age) / life;

    function move(p) {
      if (get('emitterType')) {
        const [angle, radius] = [p.angle + p.turnRate * p.age, now(p, p.radius)];
        [p.x, p.y] = [-radius * Math.cos(angle), -radius * Math.sin(angle)];
        return;
      }
      const distance = Math.hypot(p.x, p.y) || 1;
      p.vx += DT * (get('gravityx') + (p.radial * p.x - p.tangential * p.y) / distance);
      p.vy += DT * (get('gravityy') + (p.radial * p.y + p.tangential * p.x) / distance);
      [p.x, p.y] = [p.x + p.vx * DT, p.y + p.vy * DT];
    }

    let [particles, owed] = [[], 0];
    const gap = get('particleLifespan') / get('maxParticles');
    const hasRoom = () => particles.length < get('maxParticles');
    return {
      step(frame) {
        if (get('duration') < 0 || (frame - 1) * DT <= get('duration')) {
          if (hasRoom()) owed += DT;
          for (; hasRoom() && owed > gap; owed -= gap) particles.push(born());
        }
        particles = particles.filter((p) => (p.age += DT) < p.life);
        particles.forEach(move);
      },
      rows: () =>
        particles.map((p) => {
          const color = p.colors[0].map((from, i) =>
            i === 3 && isOpaque ? 1 : now(p, [from, p.colors[1][i]]),
          );
          return rowOf({
            x: p.x,
            y: up * p.y,
            size: now(p, p.size),
            color,
            rotation: -radians(now(p, p.rotation)),
          });
        }),
    };
  };
