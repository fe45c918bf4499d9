// Keeps a browser of each kind for each of Jest's workers, from its first use to the end of the run.
//
// A test file's modules end with the file, so the browsers belong to Jest's main process, and a file asks it
// for one over HTTP. Workers share none, because a page that another covers gets no frames and no focus.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect, launch } from './launch.js';

/** @typedef {import('puppeteer-core').Browser} Browser */

/** Chromium would start these processes ahead of need, and each test's tab would pay for one. */
const noSpares = ['--disable-features=SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup'];

/** @param {Browser} browser */
const isRunning = (browser) => browser.process().exitCode === null && !browser.process().signalCode;

/** @param {string} name @param {Browser} browser */
async function close(name, browser) {
  if (!isRunning(browser)) return;
  const ended = once(browser.process(), 'exit');
  // Puppeteer cannot close what it has disconnected from. WebKit's driver would leave its browser behind.
  if (name === 'webkit') await browser.close().catch(() => {});
  else browser.process().kill();
  await ended;
}

/**
 * Serves the workers that start after it, and gives the function that closes every browser.
 * @param {NodeJS.ProcessEnv} variables For the browsers' environment.
 */
export async function startPool(variables) {
  /** @type {Map<string, { name: string, browser: Browser }>} */
  const running = new Map();

  /** @param {string} path Such as /chromium/1. @param {string} method */
  async function answer(path, method) {
    const [, name] = path.split('/');
    const kept = running.get(path)?.browser;
    if (method === 'DELETE') return kept && close(name, kept);
    if (kept && isRunning(kept)) return kept.wsEndpoint();
    const browser = await launch(name, variables, noSpares);
    running.set(path, { name, browser });
    await browser.disconnect(); // Firefox takes one driver at a time.
    return browser.wsEndpoint();
  }

  const server = createServer(({ url, method }, response) =>
    answer(url, method).then(
      (endpoint) => response.end(endpoint),
      (error) => response.writeHead(500).end(error.stack),
    ),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  process.env.SPARKFIELD_POOL = `http://127.0.0.1:${server.address().port}`;
  return async () => {
    server.close();
    server.closeAllConnections();
    await Promise.all([...running.values()].map(({ name, browser }) => close(name, browser)));
  };
}

/** @param {string} name @param {string} method */
async function ask(name, method) {
  const url = `${process.env.SPARKFIELD_POOL}/${name}/${process.env.JEST_WORKER_ID}`;
  const response = await fetch(url, { method, headers: { connection: 'close' } });
  if (!response.ok) throw new Error(await response.text());
  return response.text();
}

/** Connects to this worker's browser. Disconnect from it when done. @param {string} name */
export const borrow = async (name) => connect(name, await ask(name, 'GET'));

/** Closes this worker's browser, so that the next file gets a new one. @param {string} name */
export const discard = (name) => ask(name, 'DELETE');
