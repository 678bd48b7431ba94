import { expect as usual } from '@playwright/test';

const NEEDS_AN_ELEMENT =
  /^to(Be(Visible|InViewport|Enabled|Disabled|Focused)|ContainText|Have(Text|Value|Attribute))$/;

const PATIENCE = 60_000;

/**
 * Playwright's own, which first waits quietly for the element. Otherwise it describes the whole page
 * each time that it finds none. If the element never comes, the assertion itself says so.
 */
export const expect = new Proxy(usual, {
  apply: (_, __, [subject, message]) =>
    new Proxy(usual(subject, message), {
      get: (matchers, name) =>
        subject?.waitFor && NEEDS_AN_ELEMENT.test(String(name))
          ? async (...args) => {
              await subject
                .first()
                .waitFor({ state: 'attached', timeout: PATIENCE })
                .catch(() => {});
              return matchers[name](...args);
            }
          : matchers[name],
    }),
});
