// particles.js 2. It has its own defaults and equations, but is built of the same parts as tsParticles.
import { type Code, code, formula, product, sum } from '../code.js';
import type { Mapping } from '../mapping.js';
import type { Settings } from '../settings.js';
import { readBackground } from '../tsparticles/colors.js';
import { type Dot, screen, viewOf } from '../tsparticles/dot.js';
import { outQuad } from '../tsparticles/easings.js';
import { isMouse, mouseHover } from '../tsparticles/gestures.js';
import { checkDetection } from '../tsparticles/interactivity.js';
import { checkCrowding, linkColorOf, mostLinks } from '../tsparticles/links.js';
import { addBlast, addShove, nearness, swelling, toward } from '../tsparticles/pointer.js';
import { perArea, Scene } from '../tsparticles/scene.js';
import { clamp } from '../values.js';
import { addLook, addMove } from './dot.js';

/** The modes that an event sets off. The engine ignores any that it does not know. */
function modesOf(event: Settings, fallback: string): string[] {
  const mode = event.at('mode');
  return !event.enabled(true) ? [] : mode.given ? mode.items().map((item) => item.text()) : [fallback];
}

function addLinks(dot: Dot, links: Settings, grab?: Settings): void {
  const isLinked = links.enabled(true);
  if (!isLinked && !grab) return;
  const lengthOf = (setting: Settings, fallback: number) => setting.number(fallback, 0) * dot.pixel;
  const opacityOf = (setting: Settings) => clamp(setting.at('opacity').number(1));
  dot.links = {
    distance: isLinked ? lengthOf(links.at('distance'), 100) : 0,
    width: lengthOf(links.at('width'), 1),
    color: linkColorOf(dot, links.at('color')),
    ...(isLinked && { opacity: opacityOf(links), most: mostLinks }),
    pointer: grab && {
      distance: formula(code`${isMouse(dot)} ? ${lengthOf(grab.at('distance'), 100)} : 0`),
      opacity: opacityOf(grab.at('line_linked')),
    },
  };
}

function addBubble(dot: Dot, bubble: Settings, isHover: boolean): void {
  const distance = bubble.at('distance').number(200, 0) || 1e-3;
  const size = bubble.at('size').number(80, 0) * dot.pixel;
  const opacity = bubble.at('opacity').number(dot.topOpacity, 0);
  const near: Code = isHover
    ? nearness(dot, code`near`, mouseHover(dot, dot.pixel), distance)
    : swelling(dot, distance, bubble.at('duration').number(0.4, 0) || 1e-3, true);
  if (size !== dot.topRadius) {
    dot.radius =
      isHover && size > dot.topRadius ? sum(dot.radius, product(size, near)) : toward(dot.radius, size, near);
  }
  if (opacity === dot.topOpacity || !dot.color) return;
  const own = dot.hold(code`opacity`, dot.opacity);
  const faded = code`min(${own}, max(${opacity}, ${sum(own, product(opacity - dot.topOpacity, near))}))`;
  dot.opacity = !isHover
    ? toward(own, opacity, near)
    : opacity > dot.topOpacity
      ? code`max(${own}, ${opacity} * ${near})`
      : faded;
}

function addRepulse(dot: Dot, repulse: Settings, isHover: boolean): void {
  const distance = repulse.at('distance').number(200, 0) || 1e-3;
  if (isHover)
    addShove(dot, mouseHover(dot, dot.pixel), 1, {
      distance,
      easing: outQuad,
      speed: 100,
      least: 0,
      most: 50,
    });
  else addBlast(dot, distance, repulse.at('duration').number(0.4, 0), 1);
}

export const fromParticlesJs: Mapping = async (file, { pixel, pictures }) => {
  const [particles, interactivity] = [file.at('particles'), file.at('interactivity')];
  const [events, modes] = [interactivity.at('events'), interactivity.at('modes')];
  const scene = new Scene(pixel);
  const dot = scene.newDot();
  // With no movement the engine draws once, so nothing is animated and nothing answers to hovering.
  const moves = particles.at('move').enabled(true);
  const onClick = modesOf(events.at('onclick'), 'push');
  const onHover = modesOf(events.at('onhover'), 'grab').filter(() => moves);
  const isOn = (mode: string) => moves && (onHover.includes(mode) || onClick.includes(mode));

  await addLook(dot, particles, pictures, moves);
  if (moves) addMove(dot, particles);
  addLinks(dot, particles.at('line_linked'), onHover.includes('grab') ? modes.at('grab') : undefined);
  if (isOn('repulse')) addRepulse(dot, modes.at('repulse'), onHover.includes('repulse'));
  if (isOn('bubble')) addBubble(dot, modes.at('bubble'), onHover.includes('bubble'));
  const [particle] = scene.add('dot', dot);

  const number = particles.at('number');
  const count = number.at('value').number(400, 0);
  const area =
    number.at('density').enabled(true) && 1000 * number.at('density').at('value_area').number(800, 1e-3);
  scene.params.offer('count', count);
  const tuned = scene.params.scaled('count', count);
  const population = area ? perArea(tuned, area, pixel) : tuned;
  const perClick = (mode: string, fallback: number) =>
    onClick.includes(mode) ? Math.ceil(modes.at(mode).at('particles_nb').number(fallback, 0)) : 0;
  const pushed = perClick('push', 4);
  scene.fill(
    number,
    particle,
    sum(population, scene.clicksAdd(pushed - perClick('remove', 2), population)),
    true,
  );
  if (pushed) scene.emit(number, scene.onClick(particle, pushed));
  checkCrowding(particles.at('line_linked'), dot, area ? (count * screen[0] * screen[1]) / area : count);

  // The engine's own page saves its backdrop in `config_demo`.
  const demo = file.at('config_demo');
  const image = demo.at('background_image');
  if (image.text()) image.warn('A picture behind the particles is for the page to show.', '');
  const background = readBackground(demo.at('background_color'));
  checkDetection(interactivity.at('detect_on'), 'canvas', onHover.length + onClick.length > 0);
  for (const unused of [demo, modes, events.at('resize'), file.at('retina_detect')]) unused.ignore();
  return { view: viewOf(pixel, background), ...scene.finish(particles) };
};
