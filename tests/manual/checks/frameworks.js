/* global events, start */
import { compile } from 'svelte/compiler';
import { compileScript, parse } from 'vue/compiler-sfc';
import { belowControls, bundleScript, isBright, open, waitForPixels } from '../in-browser.js';
import { fieldOf } from './recipes.js';

async function vueApp({ code }) {
  const compilerOptions = { isCustomElement: (tag) => tag === 'spark-field' };
  const options = {
    id: 'a',
    inlineTemplate: true,
    genDefaultAs: 'App',
    templateOptions: { compilerOptions },
  };
  const app = `${compileScript(parse(code, { templateParseOptions: compilerOptions }).descriptor, options).content}
    import { createApp } from 'vue';
    (globalThis.app = createApp(App)).mount('main');`;
  return { code: await bundleScript(app), body: '<main></main>' };
}

async function playsPausesAndIsFreed(app) {
  const page = await open(app);
  const field = await fieldOf(page);
  await waitForPixels(page, belowControls, 100);
  await page.click('button');
  await page.waitForFunction((field) => field.stage.paused, {}, field);
  await page.evaluate(() => globalThis.app.unmount());
  await page.waitForFunction((field) => !field.stage, {}, field);
}

export default {
  async React(component, hook) {
    const weather = await open(component);
    await waitForPixels(weather, belowControls);
    await weather.close();
    const card = await open(hook);
    await (await card.waitForSelector('button:enabled')).click();
    await waitForPixels(card, belowControls);
  },

  async 'The element in a framework'(vue, react) {
    await playsPausesAndIsFreed(await vueApp(vue));
    await playsPausesAndIsFreed(react);
  },

  async 'Rendered on a server'({ code }) {
    const compiled = (generate) => compile(code, { generate, name: 'App' }).js.code;
    const server = await bundleScript(
      `${compiled('server')} import { render } from 'svelte/server'; export const { body } = render(App);`,
    );
    const client = await bundleScript(`${compiled('client')} import { hydrate } from 'svelte';
      globalThis.start = () => void hydrate(App, { target: document.querySelector('main') });`);
    const page = await open({ code: client, body: '<main></main>' }, { files: { '/server.js': server } });
    await page.evaluate(async () => {
      document.querySelector('main').innerHTML = (await import('/server.js')).body;
      await frames(10);
      start();
    });
    await waitForPixels(page, (pixel, x, y) => y < 120 && isBright(pixel), 5);
    await page.click('button');
    await page.waitForFunction(() => document.querySelector('spark-field').currentPlay.params.wind === -2);
    expect(await page.evaluate(() => events)).not.toContain('error');
  },
};
