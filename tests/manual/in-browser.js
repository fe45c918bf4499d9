// Runs an example on a page, with beside it the files that the manual speaks of.
import { snow } from 'sparkfield/presets';
import { bundleScript, isLit, openEmbedPage } from '../browser/embed/support.js';
import { read } from './pages.js';

export * from '../browser/embed/support.js';

export const isBright = (pixel) => Math.max(...pixel.slice(0, 3)) > 90;
export const belowControls = (pixel, x, y) => y > 40 && isLit(pixel);

/** Its root is the global `app`. */
function mounted(component) {
  const [, name] = /export (?:default )?function (\w+)/.exec(component);
  return `${component.replace(/import snow .*/, `const snow = ${JSON.stringify(snow)};`)}
    import { createRoot } from 'react-dom/client';
    (globalThis.app = createRoot(document.querySelector('main'))).render(<${name} />);`;
}

/** Opens HTML, a module or a React component. The options are those of `openPage`. */
export async function open({ language, code, body }, options) {
  if (language === 'jsx')
    return open({ code: await bundleScript(mounted(code)), body: '<main></main>' }, options);
  const files = {
    '/example.js': code,
    '/sparkfield.min.js': read('dist/sparkfield.min.js'),
    '/snow.json': JSON.stringify(snow),
    '/snow.png': '',
    ...options?.files,
  };
  const page =
    language === 'html'
      ? { body: code }
      : { body, head: '<script type="module" src="/example.js"></script>' };
  return openEmbedPage({ ...page, ...options, files });
}
