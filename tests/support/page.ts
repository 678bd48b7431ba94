import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect } from './expect.ts';

export function shown(id, name = 'bfs', language = 'js') {
  const paths = readdirSync('problems').map(
    (track) => `problems/${track}/${id}/solutions/${name}.${language}`,
  );
  return readFileSync(paths.find(existsSync), 'utf8');
}

/** For tests to which any problem will do: it has the smallest suite. */
export const STAIRS = {
  id: 'climbing-stairs',
  right: shown('climbing-stairs', 'two-counts'),
  python: shown('climbing-stairs', 'two-counts', 'py'),
  wrong: 'const climbStairs = () => -1;',
};

// These two are asked for most, and finding a role goes through the whole page.
export const editor = (page) => page.locator('section[aria-label=Editor] .view-lines:visible');
export const status = (page) => page.locator('[role=status]');
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const tab = (page, name) => page.getByRole('tab', { name });
export const value = (page, name) => page.getByRole('group', { name, exact: true }).locator('pre');

export const examplesOn = (page) =>
  page.locator('article section').filter({ has: page.getByRole('heading', { name: /^Example/ }) });

export async function openProblem(page, id) {
  await page.goto(`#/problems/${id}`);
  await expect(editor(page)).toBeVisible();
}

/** Adds a problem from its JSON, and waits for its page. */
export async function bring(page, problem) {
  await page.goto('#/new');
  const buffer = Buffer.from(JSON.stringify(problem));
  await page
    .locator('input[type=file][multiple]')
    .setInputFiles({ name: 'p.json', mimeType: 'application/json', buffer });
  await expect(editor(page)).toBeVisible();
}

export async function paste(page, source) {
  await editor(page).click();
  await page.evaluate((text) => navigator.clipboard.writeText(text), source);
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('ControlOrMeta+v');
}

/** What Ctrl+C takes from a selection of the whole element. */
export async function copy(page, element) {
  await element.selectText();
  await page.keyboard.press('ControlOrMeta+c');
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Pastes a solution, presses Run or Submit, and waits for the verdict. */
export async function judge(page, action, source, verdict) {
  await paste(page, source);
  await button(page, action).click();
  await expect(status(page)).toContainText(verdict);
}

/** A solve is stored again once its growth is measured. This waits for that. */
export async function untilMeasured(page) {
  await expect(page.getByRole('region', { name: 'Growth' })).toContainText('Your time');
  await expect(button(page, 'Stop measuring')).toHaveCount(0);
}

/** Calls a method of an IndexedDB store, apart from the app's own code. */
export const inStore = (page, store, method, ...args) =>
  page.evaluate(
    async ([store, method, args]) => {
      const done = (request) =>
        new Promise((resolve, reject) => {
          request.onsuccess = () => resolve(request.result);
          request.onerror = () => reject(request.error);
        });
      const db = await done(indexedDB.open('frontier'));
      const result = await done(
        db
          .transaction(store, 'readwrite')
          .objectStore(store)
          [method](...args),
      );
      db.close();
      return result;
    },
    [store, method, args],
  );

/** Keeps the page's messages from its workers, until the function that this gives is called. */
export async function holdJudge(page) {
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    const held = [];
    Worker.prototype.postMessage = function (...args) {
      held.push(() => postMessage.apply(this, args));
    };
    window.release = () => {
      Worker.prototype.postMessage = postMessage;
      for (const send of held) send();
    };
  });
  return () => page.evaluate(() => window.release());
}

/** Restores the newest entry of the open problem's History whose row matches. */
export async function restore(page, row) {
  await tab(page, 'History').click();
  await page.getByRole('button', { name: row }).first().click();
  await button(page, 'Restore').click();
}

/** Opens an interview on one problem, as if it had been drawn. */
export async function storeInterview(page, problemId) {
  await page.goto('#/');
  await page.evaluate((problemId) => {
    const [startedAt, help] = [Date.now(), { hintsSeen: 0, editorialSeen: false }];
    const times = { startedAt, deadline: startedAt + 1_800_000, activeMs: 0 };
    const session = { id: 'one', kind: 'interview', problemId, failures: 0, ...times, ...help };
    localStorage.setItem('frontier/interview', JSON.stringify(session));
  }, problemId);
  await page.goto('#/interview');
}

/** Presses a session's end button, and confirms. */
export async function endSession(page, label = 'End the interview') {
  await button(page, label).click();
  await button(page.getByRole('dialog'), label).click();
}

/** Opens the bug finder's steps as far as the reason. */
export async function showReason(page) {
  const findings = page.getByRole('region', { name: 'Findings' });
  while (!(await findings.getByText('Why', { exact: true }).isVisible())) {
    await findings.getByRole('button', { name: /^Show the (line|reason)$/ }).click();
  }
}

/** From the page's next load on, its clock runs from this time. Unlike Playwright's clock, it leaves the profile as it was. */
export const setDate = (page, time) =>
  page.addInitScript(
    (ahead) => {
      const Real = (window.RealDate ??= Date);
      window.Date = class extends Real {
        static now = () => Real.now() + ahead;
        constructor(...parts) {
          super(...(parts.length > 0 ? parts : [Real.now() + ahead]));
        }
      };
    },
    new Date(time) - Date.now(),
  );
