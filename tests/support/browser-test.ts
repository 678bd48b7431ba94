import { test as base } from '@playwright/test';

export { expect } from '@playwright/test';

/** Gives the editor a language service that never answers. */
function silenceTypeChecker() {
  const Real = Worker;
  window.Worker = new Proxy(Real, {
    construct: (_, [url, options]) =>
      /ts\.worker/.test(url)
        ? Object.assign(new EventTarget(), { postMessage() {}, terminate() {} })
        : new Real(url, options),
  });
}

/** Starting TypeScript in the editor is a third of a short test, so a test that needs it asks for it. */
export const test = base.extend({
  checksTypes: [false, { option: true }],
  async context({ context, checksTypes }, use) {
    if (!checksTypes) await context.addInitScript(silenceTypeChecker);
    await use(context);
  },
});
