// Starts Chromium or Firefox with WebGL2, on a machine with or without a GPU.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import puppeteer from 'puppeteer-core';
import { ensureChromium, ensureFirefox, ensureXvfb } from '../../../web/tools/setup/browsers.js';

const chromiumFlags = [
  '--no-first-run',
  '--disable-quic',
  '--disable-sync',
  '--disable-background-networking',
  '--disable-component-update',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
  '--js-flags=--expose-gc',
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

async function launchChromium() {
  for (const renderer of chromiumRenderers) {
    const browser = await puppeteer.launch({
      executablePath: ensureChromium(),
      args: [...chromiumFlags, ...renderer],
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

async function launchFirefox() {
  const xvfb = ensureXvfb();
  const display = xvfb && (await startDisplay(xvfb));
  try {
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath: ensureFirefox(),
      headless: !display,
      env: { ...process.env, ...(display && { DISPLAY: display.name, MOZ_ENABLE_WAYLAND: '0' }) },
      extraPrefsFirefox: { 'webgl.force-enabled': true, 'network.dns.disabled': true },
    });
    browser.process().once('exit', () => display?.stop());
    return browser;
  } catch (error) {
    display?.stop();
    throw error;
  }
}

/** @param {'chromium' | 'firefox'} name @returns {Promise<import('puppeteer-core').Browser>} */
export const launch = (name) => (name === 'firefox' ? launchFirefox() : launchChromium());
