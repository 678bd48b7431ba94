import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { listings, tracks } from '../../problems/listings.ts';

const html = readFileSync('dist/app/index.html', 'utf8');

test('the page has the listings as data, and the script that it starts with has none of them', () => {
  const [, data] = /id="listings">(.*?)<\/script>/s.exec(html);
  expect(JSON.parse(data)).toEqual({ listings, tracks });

  const scripts = [...html.matchAll(/"\.\/(assets\/[^"]+\.js)"/g)].map(([, path]) =>
    readFileSync(`dist/app/${path}`, 'utf8'),
  );
  expect(scripts.length).toBeGreaterThan(0);
  expect(listings.filter(({ summary }) => scripts.join().includes(summary))).toEqual([]);
});
