import { expect, test } from 'vitest';
import { findListing, matches, suggest } from '../../problems/find.ts';
import { listings } from '../../problems/listings.ts';

const search = (query) => listings.filter((one) => matches(one, query)).map(({ id }) => id);

test.each([
  [' LOCK bfs', 'open-the-lock'],
  ['#752', 'open-the-lock'],
  ['leetcode 752', 'open-the-lock'],
  ['LC752', 'open-the-lock'],
  ['LeetCode #0752: Open the Lock', 'open-the-lock'],
  ['leet code problem no. 752', 'open-the-lock'],
  ['Open the Lock - LeetCode', 'open-the-lock'],
  ['https://leetcode.com/problems/swim-in-rising-water/description/?envType=a', 'rising-water'],
  ['leetcode.cn/problems/jump-game', 'jump-game'],
  ['http://localhost:4173/#/problems/rising-water', 'rising-water'],
  ['CSES 1646', 'range-sums'],
  ['cses-1730', 'nim'],
  ['https://cses.fi/problemset/task/1730/', 'nim'],
  ['1646', 'range-sums'],
  ['752. Open', 'open-the-lock'],
  ['Swim in Rising Water', 'rising-water'],
  ['1091. Shortest Path in Binary Matrix', 'binary-matrix-path'],
  ['traversal, level-order (binary tree)', 'level-order'],
  ['word ladder II', 'all-word-ladders'],
  ['“Jump Game IV”', 'jump-by-value'],
  ['jump game 4', 'jump-by-value'],
  ['lca bst', 'bst-common-ancestor'],
  ['NetworkDelayTime', 'network-delay'],
  ["caretaker's", 'collect-all-keys'],
])('a search for %s finds only %s', (query, id) => {
  expect(search(query)).toEqual([id]);
});

test('a marked number finds its own problem and no other', () => {
  const marks = ['leetcode ', 'LC', 'lc-', '#'];
  for (const { id, number } of listings.filter(({ number }) => number))
    expect(search(marks[number % marks.length] + number)).toEqual([id]);
  expect(['leetcode 75', '#9999', 'leetcode.com/problems/two'].flatMap(search)).toEqual([]);
});

test('a CSES number is kept apart from LeetCode’s', () => {
  expect(['cses 752', '#1646', 'leetcode 1730'].flatMap(search)).toEqual([]);
  const ids = ['cses-1646', '1646', 'cses-1091', '1091'].map((id) => findListing(listings, id)?.id);
  expect(ids).toEqual(['range-sums', undefined, 'ticket-sales', 'binary-matrix-path']);
});

test('a tag is found by its initials', () => {
  expect(search('lca')).toEqual(['bst-common-ancestor', 'tree-distances']);
  expect(search('DP')).toEqual(search('dynamic programming'));
});

test('no words find everything, and one wrong word finds nothing', () => {
  expect(search(' ')).toHaveLength(listings.length);
  expect(search('lock dijkstra')).toEqual([]);
  expect(search('A*')).toEqual(
    listings.filter(({ tags }) => tags.join().includes('A*')).map(({ id }) => id),
  );
});

test('every problem is the first suggestion for its commonly known title', () => {
  const first = listings.map(({ title, knownAs = title }) => suggest(listings, knownAs)[0]);
  expect(first).toEqual(listings);
});

test('a slip gets a suggestion, and nonsense gets none', () => {
  const texts = ['rotten-oranges', 'word-lader', 'sudoko-solver', 'bake-a-cake', '99999', '-'];
  expect(texts.map((text) => suggest(listings, text)[0]?.id)).toEqual([
    'rotting-oranges',
    'word-ladder',
    'sudoku',
    undefined,
    undefined,
    undefined,
  ]);
});
