/**
 * Compiling the editor and the engines is most of a short test. So tests share a browser profile, whose
 * storage is wiped for each, and a page that stays open there keeps what has been compiled.
 */
import { readdirSync } from 'node:fs';
import { test as base } from '@playwright/test';

export { expect } from './expect.ts';

const ENGINES = readdirSync('dist/app/assets').filter((name) =>
  /^(quickjs|python)-.*wasm$/.test(name),
);

/** Gives the editor a language service that never answers, unless a cookie asks for the real one. */
function silenceTypeChecker() {
  const Real = Worker;
  window.Worker = new Proxy(Real, {
    construct: (_, [url, options]) =>
      /ts\.worker/.test(url) && !document.cookie.includes('checks-types')
        ? Object.assign(new EventTarget(), { postMessage() {}, terminate() {} })
        : new Real(url, options),
  });
}

async function holdEngines(names) {
  const compile = async (name) =>
    WebAssembly.compile(await (await fetch(`assets/${name}`)).bytes());
  window.engines = await Promise.all(names.map(compile));
}

async function newContext(browser) {
  const context = await browser.newContext();
  await context.addInitScript(silenceTypeChecker);
  return context;
}

async function openProfile(browser) {
  const context = await newContext(browser);
  const keeper = await context.newPage();
  await keeper.goto('icon.svg');
  await keeper.evaluate(holdEngines, ENGINES);
  const origins = new Set();
  context.on('page', (page) =>
    page.on('framenavigated', (frame) => origins.add(new URL(frame.url()).origin)),
  );
  return { context, keeper, origins, session: await context.newCDPSession(keeper) };
}

async function wipe({ context, keeper, origins, session }) {
  for (const page of context.pages()) if (page !== keeper) await page.close();
  await Promise.all([context.unrouteAll(), context.clearCookies(), context.setOffline(false)]);
  await keeper.evaluate(() => localStorage.clear());
  for (const origin of origins)
    await session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
  origins.clear();
}

export const test = base.extend({
  /** Starting TypeScript in the editor is slow, so a test that needs it asks for it. */
  checksTypes: [false, { option: true }],

  /** By whether they allow service workers. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads what a fixture needs from this pattern.
  profiles: [({}, use) => use({}), { scope: 'worker' }],

  async context({ browser, profiles, serviceWorkers, checksTypes, baseURL }, use) {
    const profile = (profiles[serviceWorkers] ??= await openProfile(browser));
    if (checksTypes)
      await profile.context.addCookies([{ name: 'checks-types', value: '1', url: baseURL }]);
    await use(profile.context);
    await (profiles[serviceWorkers] ? wipe(profile) : profile.context.close());
  },

  /** A page of another profile, which is empty. */
  async elsewhere({ browser }, use) {
    const context = await newContext(browser);
    await use(await context.newPage());
    await context.close();
  },

  /** A clock belongs to the profile and cannot be taken out, so the next test gets a new profile. */
  async clock({ context, profiles, serviceWorkers }, use) {
    delete profiles[serviceWorkers];
    await use(context.clock);
  },
});
