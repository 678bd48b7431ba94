import { catalogue } from '../../problems/index.ts';
import { ms, repeated, report } from './measure.ts';

const SUBMISSIONS = 10_000;

export async function withLongHistory(_browser, page) {
  await page.goto('');
  await page.locator('[aria-busy=false]').waitFor();
  await page.evaluate(
    async ([catalogue, count]) => {
      const db = await new Promise(
        (resolve) =>
          (indexedDB.open('frontier').onsuccess = (event) => resolve(event.target.result)),
      );
      const transaction = db.transaction(['submissions', 'submissionDetails'], 'readwrite');
      for (let i = 0; i < count; i++) {
        const { id: problemId, suiteHash } = catalogue[i % catalogue.length];
        const [id, at] = [`bench-${i}`, Date.now() - i * 3_600_000];
        const verdict = i % 7 < 2 ? 'accepted' : 'wrong-answer';
        const figures = { passed: 9, total: 200, gas: 5e9 + i * 1e5, memory: 1e6 };
        transaction
          .objectStore('submissions')
          .put({ id, problemId, at, language: 'js', verdict, suiteHash, ...figures });
        transaction.objectStore('submissionDetails').put({ id, source: 'x'.repeat(1500) });
      }
      await new Promise((resolve) => (transaction.oncomplete = resolve));
    },
    [catalogue, SUBMISSIONS],
  );

  await page.addInitScript(() => {
    window.opened = new Promise((resolve) => {
      new MutationObserver(() => {
        if (document.querySelector('[aria-busy=false]'))
          requestAnimationFrame(() => resolve(performance.now()));
      }).observe(document, { subtree: true, attributes: true, childList: true });
    });
  });
  for (const [name, hash] of Object.entries({ list: '#/', 'progress page': '#/progress' })) {
    await page.goto(hash);
    const time = await repeated(
      () => page.reload().then(() => page.evaluate(() => window.opened)),
      7,
    );
    report(`Chromium: loading the ${name} with 10,000 submissions`, ms(time));
  }
}
