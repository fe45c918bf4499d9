// A picture that turns into a word as the page scrolls.
import { createStage } from 'sparkfield';
import { pointsFromImage, pointsFromText } from 'sparkfield/points';
import { mosaic } from 'sparkfield/presets';
import { find } from './find.js';

const count = 250_000;

/** Hills at sunset, in place of a photo. */
function paintLandscape() {
  const canvas = new OffscreenCanvas(750, 500);
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext('2d'));
  const sky = pen.createLinearGradient(0, 0, 0, 330);
  ['#2b2a7a', '#c94b8c', '#ffb347'].forEach((color, k) => sky.addColorStop(k / 2, color));
  pen.fillStyle = sky;
  pen.fillRect(0, 0, 750, 500);
  pen.fillStyle = '#fff3c4';
  pen.arc(480, 230, 56, 0, 7);
  pen.fill();
  ['#a2487f', '#6b3479', '#3d2463', '#1c1440'].forEach((color, ridge) => {
    pen.fillStyle = color;
    for (let x = 0; x < 750; x++) {
      const waves = [1, 2.3, 5.9, 14].map((pitch) => Math.sin((pitch * x) / 130 + 7 * pitch * ridge) / pitch);
      pen.fillRect(x, 270 + 55 * ridge + 26 * waves.reduce((sum, wave) => sum + wave), 1, 500);
    }
  });
  return canvas;
}

/** It waits until the picture is near, since making so many points takes a moment. */
export async function startStory() {
  const story = find('#story');
  await new Promise((near) => {
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && near(observer.disconnect()),
      { rootMargin: '200px' },
    );
    observer.observe(story);
  });
  const stage = await createStage(find('#picture'), { capacity: count + 1000 });
  const from = pointsFromImage(paintLandscape(), { count, width: 12 });
  const word = pointsFromText('Spark', {
    count,
    width: 11,
    spacing: from.spacing,
    colors: ['#5b4dff', '#e0218a', '#ff9d00'],
  });
  const fx = stage.play(mosaic, { params: { spacing: from.spacing } });
  const show = () => {
    const { top, height } = story.getBoundingClientRect();
    fx.morph(word, { from, progress: Math.min(1, Math.max(0, (-1.2 * top) / (height - innerHeight))) });
  };
  addEventListener('scroll', show);
  show();
}
