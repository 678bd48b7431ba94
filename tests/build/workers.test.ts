import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const ASSETS = 'dist/app/assets';

test('no chunk imports a worker’s entry, which WebKit would then run twice', () => {
  const scripts = readdirSync(ASSETS).filter((name) => name.endsWith('.js'));
  const entries = scripts.filter((name) => /^(judge|sandbox|import)\.worker-/.test(name));
  expect(entries.length).toBeGreaterThanOrEqual(3);
  const imported = scripts.flatMap((name) => {
    const text = readFileSync(`${ASSETS}/${name}`, 'utf8');
    return entries.filter((entry) => text.includes(`from"./${entry}"`));
  });
  expect([...new Set(imported)]).toEqual([]);
});

test('a worker starts from a few files, however many problems there are', () => {
  const importsOf = (name) =>
    [...readFileSync(`${ASSETS}/${name}`, 'utf8').matchAll(/(?:from|import)"\.\/([^"]+)"/g)].map(
      ([, other]) => other,
    );
  const needed = new Set(readdirSync(ASSETS).filter((name) => name.startsWith('judge.worker-')));
  for (const name of needed) for (const other of importsOf(name)) needed.add(other);
  expect(needed.size).toBeGreaterThan(1);
  expect(needed.size).toBeLessThan(5);
});
