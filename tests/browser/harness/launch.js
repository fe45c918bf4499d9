// Starts Chromium, Firefox or WebKit with WebGL2, on a machine with or without a GPU.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import puppeteer from 'puppeteer-core';
import {
  ensureChromium,
  ensureFirefox,
  ensureWebKit,
  ensureXvfb,
} from '../../../web/tools/setup/browsers.js';
import { connectWebDriver, launchWebDriver } from './webdriver.js';

const chromiumFlags = [
  '--no-first-run',
  '--disable-quic',
  '--disable-sync',
  '--disable-background-networking',
  '--disable-component-update',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
  '--js-flags=--expose-gc',
  '--enable-unsafe-webgpu', // A software adapter, for the hosts' WebGPU renderers.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []), // As root, it starts no other way.
];

// Mesa draws several times faster than SwiftShader, which is built in and always works.
const chromiumRenderers = [
  ['--use-angle=gl-egl', '--ignore-gpu-blocklist'],
  ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
];

async function hasWebGL2(browser) {
  const [page] = await browser.pages();
  return page.evaluate(() => Boolean(new OffscreenCanvas(1, 1).getContext('webgl2')));
}

async function launchChromium(env, flags) {
  for (const renderer of chromiumRenderers) {
    const browser = await puppeteer.launch({
      executablePath: ensureChromium(),
      args: [...chromiumFlags, ...renderer, ...flags],
      env,
    });
    if (await hasWebGL2(browser)) return browser;
    await browser.close();
  }
  throw new Error('Chromium has no WebGL2, with Mesa or with SwiftShader.');
}

/** Starts an X server on a free display. It ends by itself when its last client has left. */
async function startDisplay(xvfb) {
  const args = ['-displayfd', '1', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp', '-terminate', '3'];
  const server = spawn(xvfb, args, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(server.stdout, 'data');
  return { name: `:${String(number).trim()}`, stop: () => server.kill() };
}

/** Gives `start` the environment for a display that lasts as long as its browser, where one is needed. */
async function withDisplay(env, start) {
  const xvfb = ensureXvfb();
  if (!xvfb) return start(env, false);
  const display = await startDisplay(xvfb);
  try {
    const browser = await start(
      { ...env, DISPLAY: display.name, GDK_BACKEND: 'x11', MOZ_ENABLE_WAYLAND: '0' },
      true,
    );
    browser.process().once('exit', display.stop);
    return browser;
  } catch (error) {
    display.stop();
    throw error;
  }
}

const launchers = {
  chromium: launchChromium,
  firefox: (env) =>
    withDisplay(env, (env, hasDisplay) =>
      puppeteer.launch({
        browser: 'firefox',
        executablePath: ensureFirefox(),
        headless: !hasDisplay,
        env,
        extraPrefsFirefox: { 'webgl.force-enabled': true, 'network.dns.disabled': true },
      }),
    ),
  webkit: (env) => withDisplay(env, (env) => launchWebDriver(ensureWebKit(), env)),
};

/**
 * @param {keyof typeof launchers} name
 * @param {NodeJS.ProcessEnv} [variables] More for its environment.
 * @param {string[]} [flags] More for Chromium.
 * @returns {Promise<import('puppeteer-core').Browser>}
 */
export const launch = (name, variables, flags = []) =>
  launchers[name]({ ...process.env, ...variables }, flags);

/**
 * Drives a browser that another process launched, and has disconnected from.
 * @param {keyof typeof launchers} name
 * @param {string} endpoint Its `wsEndpoint()`.
 * @returns {Promise<import('puppeteer-core').Browser>}
 */
export async function connect(name, endpoint) {
  if (name === 'webkit') return connectWebDriver(endpoint);
  return puppeteer.connect({
    browserWSEndpoint: endpoint,
    protocol: name === 'firefox' ? 'webDriverBiDi' : 'cdp',
  });
}
