/** Whatever users do, in whatever order, a text that was saved and then replaced can be found. */
import '../support/storage.ts';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { db } from '../../src/storage/database.ts';
import { codeName, earlierTexts, placeOf } from '../../src/storage/earlier-texts.ts';
import { newSubmission, saveSubmissions } from '../../src/storage/submissions.ts';
import { dismissSetAside, textsOf } from '../../src/storage/versions.ts';
import { emptyBrowser, exportText, historyOf, importText, openTab } from '../support/storage.ts';

const COSTS = { loadGas: 0, gas: [], memory: [] };
const REPORT = { verdict: 'accepted', passed: 1, total: 1, gas: 1, costs: COSTS };

/** Each new text is numbered, and typing only appends, so a text contains all that it grew from. */
function write(world, tab, name, text, cause) {
  const whole = `${text}<${world.written.length} of the texts written>`;
  world.written.push(whole);
  tab.set('p', name, whole, cause);
}

const nameIn = (tab, place) => (place === 'notes' ? place : codeName(place, tab.session));
const textIn = (tab, place) => tab.get('p', nameIn(tab, place))?.text ?? '';

const ACTIONS = {
  type: (world, tab, { place }) => write(world, tab, nameIn(tab, place), textIn(tab, place)),
  reset: (_, tab, { place }) => tab.set('p', nameIn(tab, place), 'starter', 'reset'),
  clear: (_, tab, { place }) => textIn(tab, place) && tab.set('p', nameIn(tab, place), ''),
  save: (_, tab) => tab.flush(),
  follow: (_, tab) => tab.follow(),
  submit(_, tab) {
    const solution = { source: textIn(tab, 'js'), language: 'js' };
    return saveSubmissions([newSubmission({ id: 'p', suiteHash: 'h' }, solution, REPORT)]);
  },
  sit: (world, tab) => (tab.session = tab.session ? undefined : `s${world.written.length}`),
  async restore(_, tab, { pick }) {
    const all = earlierTexts(await textsOf('p'), tab.session);
    const one = all[pick % all.length];
    if (one) tab.set('p', placeOf(one, tab.session), one.text, 'restore');
  },
  async dismiss() {
    for (const text of await db.setAside.toArray()) await dismissSetAside(text);
  },
  /** The tab dies with its keystrokes unsaved, and another opens. */
  async crash(world, tab) {
    tab.close();
    world.tabs[world.tabs.indexOf(tab)] = await openTab();
  },
  export: async (world) => world.files.push(await exportText()),
  import: ({ files }, _, { pick }) => files.length > 0 && importText(files[pick % files.length]),
  /** The user moves to a new browser, works there, and only then brings everything over. */
  async move(world, _, { place }) {
    for (const tab of world.tabs) await tab.flush().then(tab.close);
    const file = await exportText();
    await emptyBrowser();
    world.tabs = [await openTab(), await openTab()];
    write(world, world.tabs[0], nameIn(world.tabs[0], place), '');
    await world.tabs[0].flush();
    await importText(file);
  },
};

const step = fc.record({
  action: fc.oneof(fc.constant('type'), fc.constantFrom(...Object.keys(ACTIONS))),
  tab: fc.nat(1),
  place: fc.constantFrom('js', 'js', 'ts', 'notes'),
  pick: fc.nat(20),
});

test('no sequence of edits, resets, imports, sittings and tabs loses a text', async () => {
  const losesNothing = fc.asyncProperty(
    fc.array(step, { size: 'max', maxLength: 40 }),
    async (steps) => {
      await emptyBrowser();
      const world = { tabs: [await openTab(), await openTab()], written: [], files: [] };
      for (const one of steps) await ACTIONS[one.action](world, world.tabs[one.tab], one);
      for (const tab of world.tabs) await tab.flush().then(tab.close);

      const onShow = (await db.texts.toArray()).filter(({ name }) => !name.startsWith('sitting/'));
      const found = [...onShow.map(({ text }) => text), ...(await historyOf('p'))];
      expect(world.written.filter((text) => !found.some((one) => one.startsWith(text)))).toEqual(
        [],
      );
    },
  );
  await fc.assert(losesNothing, { seed: 1, numRuns: 150 });
});
