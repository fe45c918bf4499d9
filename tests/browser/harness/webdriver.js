// Drives WebKitGTK, which Puppeteer cannot, through the part of Puppeteer's interface that the tests use.
//
// Its window cannot be as small as a test's viewport, so the page under test is a frame in the corner of it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { PNG } from 'pngjs';

/** WebDriver runs no script ahead of a page's own, and reports no errors. So the page loads this first. */
function keepErrors() {
  const errors = (globalThis.harnessErrors = []);
  console.error = (...parts) => errors.push(parts.join(' '));
  window.onerror = (message) => void errors.push(message);
  window.onunhandledrejection = ({ reason }) => void errors.push(String(reason));
}

class WebDriverPage {
  #closed = false;
  #onError = () => {};
  #viewport;
  /** The source of the script that the page must load before any other. */
  firstScript = `(${keepErrors})();`;

  constructor(send) {
    this.send = send;
  }

  on(event, listener) {
    if (event === 'pageerror') this.#onError = listener;
  }

  setViewport(viewport) {
    if ((viewport.deviceScaleFactor ?? 1) !== 1) throw new Error('WebKit runs at a pixel ratio of 1 only.');
    this.#viewport = viewport;
  }

  evaluateOnNewDocument(script) {
    this.firstScript += typeof script === 'string' ? `${script};` : `(${script})();`;
  }

  async goto(url) {
    await this.send('url', { url: new URL('/harness/window.html', url).href });
    await this.evaluate(
      (src, { width, height }) => {
        const frame = Object.assign(document.createElement('iframe'), { src, width, height });
        frame.style.cssText = 'position: fixed; inset: 0; border: 0';
        document.body.append(frame);
        return new Promise((done) => (frame.onload = () => done()));
      },
      url,
      this.#viewport,
    );
    await this.send('frame', { id: 0 });
  }

  async evaluate(work, ...args) {
    // As text, since WebDriver's own copying turns undefined into null and sorts keys.
    const call = typeof work === 'string' ? work : `(${work})(...${JSON.stringify(args)})`;
    const script = `return (async () => ${call})()
      .then((value) => ({ value }), (error) => ({ thrown: error + '\\n' + error?.stack }))
      .then((outcome) => JSON.stringify({ ...outcome, errors: globalThis.harnessErrors?.splice(0) }))`;
    const { value, thrown, errors } = JSON.parse(await this.send('execute/sync', { script, args: [] }));
    errors?.forEach(this.#onError);
    if (thrown) throw new Error(thrown);
    return value;
  }

  $eval(selector, work) {
    return this.evaluate(`(${work})(document.querySelector(${JSON.stringify(selector)}))`);
  }

  async waitForFunction(work) {
    while (!(await this.evaluate(work))) await sleep(20);
  }

  async screenshot() {
    const whole = PNG.sync.read(Buffer.from(await this.send('screenshot'), 'base64'));
    const corner = new PNG(this.#viewport);
    PNG.bitblt(whole, corner, 0, 0, corner.width, corner.height);
    return PNG.sync.write(corner);
  }

  mouse = {
    move: (x, y, ...then) => {
      const actions = [{ type: 'pointerMove', x, y }, ...then];
      return this.send('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
    click: (x, y, options) => {
      const button = options?.button === 'right' ? 2 : 0;
      return this.mouse.move(x, y, { type: 'pointerDown', button }, { type: 'pointerUp', button });
    },
  };

  isClosed() {
    return this.#closed;
  }

  async close() {
    this.#closed = true;
    await this.mouse.move(0, 0); // A move to where the pointer is would be no event for the next page.
    await this.send('url', { url: 'about:blank' });
  }
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function request(url, body, method = body ? 'POST' : 'GET') {
  const response = await fetch(url, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebDriver: ${value.error}. ${value.message}`);
  return value;
}

/** Gives a browser with one window, so a new page replaces the last. @param {string} session Its URL. */
export const connectWebDriver = (session) => ({
  wsEndpoint: () => session,
  version: () => 'WebKit',
  newPage: () => new WebDriverPage((path, body) => request(`${session}/${path}`, body)),
  disconnect() {}, // Each command is a request of its own.
});

export async function launchWebDriver({ driver, browser }, env) {
  const port = await freePort();
  const child = spawn(driver, [`--port=${port}`, '--host=127.0.0.1'], { env, stdio: 'ignore' });
  const origin = `http://127.0.0.1:${port}`;
  try {
    while (child.exitCode === null && !(await request(`${origin}/status`).catch(() => false)))
      await sleep(50);
    const options = { binary: browser, args: ['--automation'] };
    const alwaysMatch = { 'webkitgtk:browserOptions': options, timeouts: { script: 60_000 } };
    const { sessionId } = await request(`${origin}/session`, { capabilities: { alwaysMatch } });
    const session = `${origin}/session/${sessionId}`;
    await request(`${session}/window/rect`, { width: 480, height: 520 }); // Screenshots cost by the pixel.
    return {
      ...connectWebDriver(session),
      process: () => child,
      close: () => request(session, undefined, 'DELETE').finally(() => child.kill()),
    };
  } catch (error) {
    child.kill();
    throw error;
  }
}
