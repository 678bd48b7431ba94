/** Added to the app's page. It opens each shared solution, submits it, and tells the server what was stored. */

async function until(find) {
  for (;;) {
    const found = await find();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}

const button = (name) =>
  until(() =>
    [...document.querySelectorAll('button:enabled')].find((one) => one.textContent.trim() === name),
  );

const done = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function submissionIn(language) {
  const db = await done(indexedDB.open('frontier'));
  const all = await done(db.transaction('submissions').objectStore('submissions').getAll());
  db.close();
  return all.find((one) => one.language === language);
}

/** A fault of the judge stores nothing, and shows only on the page. */
function faultOnPage() {
  const shown = document.querySelector('[aria-label="Cases and results"]').textContent;
  return shown.includes('The judge failed') && { verdict: shown };
}

const results = {};
for (const { language, link } of await (await fetch('tasks')).json()) {
  location.hash = `#/shared/${link}`;
  (await button('Open')).click();
  // The language changes once the shared solution is the draft.
  await until(() => document.body.textContent.includes('The shared solution is in the editor.'));
  await until(() => document.querySelector('select[aria-label=Language]')?.value === language);
  (await button('Submit')).click();
  results[language] = await until(async () => (await submissionIn(language)) ?? faultOnPage());
}
await fetch('results', { method: 'POST', body: JSON.stringify(results) });
