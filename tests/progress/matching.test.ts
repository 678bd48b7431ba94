import fc from 'fast-check';
import { expect, test } from 'vitest';
import { listings } from '../../problems/listings.ts';
import { matchFiles, matchText } from '../../src/progress/matching/match.ts';

const numbersOf = ({ matched }) =>
  matched.map(({ listing, isUnsolved }) => (isUnsolved ? -listing.number : listing.number));
const read = (text) => numbersOf(matchText(text, listings));
const file = (path, text = '') => ({
  path,
  size: text.length,
  read: async () => new TextEncoder().encode(text),
});
const readPaths = async (paths) =>
  numbersOf(
    await matchFiles(
      paths.map((path) => file(`repo/${path}`)),
      listings,
    ),
  );

// A negative number is a problem that the input calls unsolved.
test.each([
  ['two sum\r\n\r\nCOIN  CHANGE\r\n3 Sum\nhouse robber 2\n01 Matrix', [1, 322, 15, 213, 542]],
  ['\uFEFF1, 200; #752, LC 322 and 70', [1, 200, 752, 322, 70]],
  ['1 20 21\n53 70', [1, 20, 21, 53, 70]],
  ['[1, 200, "coin-change"]', [1, 200, 322]],
  ['1\n3\n5', [1, 3, 5]],
  ['Two Sum, 200, https://leetcode.cn/problems/word-ladder/description/?a=1', [1, 200, 127]],
  ['Two Sum\n200\nleetcode 752\nGraphs: 133, 207', [1, 200, 752, 133, 207]],
  ['1. Coin Change\n2. Add Two Numbers\n3. LRU Cache\n4. 200. Number of Islands', [322, 200]],
  ['1. 200\n2. 752\n3) 9999', [200, 752]],
  ['1.\tCoin Change\n2.\t752\n3.\tLRU Cache', [322, 752]],
  ['1 200\n2 752\n3 9999', [200, 752]],
  ['1\nCoin Change\n2\nLRU Cache\n3\nMax Stack', [322]],
  ['1,Coin Change\n2,LRU Cache\n3,Max Stack', [322]],
  ['Coin Change,3\nLRU Cache,1', [322]],
  ['01. Matrix\n3. Sum\n1. Two Sum II\nTwo Sum (II)\nJump Game - II\n3Sum Closest', []],
  ['200. Islands\n208 - Implement Trie\nWord Ladder #127', [200, 208, 127]],
  ['Day 3: Two Sum (hash map) - easy\nWeek 1 - Coin Change ✅\n**Same Tree**', [1, 322, 100]],
  ['2026-01-03: 200\n3/5/2026 752\n5 Mar 2026, 322\nMay 11, 70', [200, 752, 322, 70]],
  ['- [x] Two Sum\n- [ ] [Coin Change](https://leetcode.com/problems/coin-change/)', [1, -322]],
  ['## Merge Intervals\n* Insert Interval\n## 70. Climbing Stairs', [57, 70]],
  ['[Combination Sum](https://leetcode.com/problems/combination-sum-iv/)', []],
  [
    'https://neetcode.io/problems/duplicate-integer/question?list=blind75 neetcode.io/problems/coin-change',
    [217, 322],
  ],
  ['| # | Title | Similar |\n|--|--|--|\n| 1 | LRU Cache | Two Sum |\n| 2 | 3Sum | |', [15]],
  ['Problem,Done,Attempts\n200,yes,3\n752,,1\n"322",TRUE,5', [200, -752, 322]],
  ['1\t200\tMedium\n2\t752\tMedium\n3\t146\tMedium', [200, 752]],
  ['200\t3\t2026-01-05\n752\t1\t2026-01-06', []],
  ['Number,Remarks\n"1,143",checked\n200.0,checked\n７０,checked', [1143, 200, 70]],
  [`${'lc 9 '.repeat(70)}x`, []],
  ['200. 岛屿数量\n70. 爬楼梯', [200, 70]],
  ['1. 岛屿数量\n2. 爬楼梯\n3. 零钱兑换', []],
  [
    'Total Solved\n53\nEasy\n20\nDec 3, 2026\n200. Number of Islands\nMed.\n61.2%\nAccepted\n3\n11 hours ago\n322. Coin Change\nMed.\nWrong Answer\n5\n2026.01.21\n146. LRU Cache\nMed.\nAccepted\n1\n1 2 3',
    [200, -322],
  ],
  ['Dec 3 198. House Robber Med. Accepted 2', [198]],
  ['3 days ago\tTwo Sum\tWrong Answer\tN/A\n5 days ago\tTwo Sum\tAccepted\t53 ms', [1]],
])('a paste: %j', (text, numbers) => expect(read(text)).toEqual(numbers));

test('no numbering, date or count is taken for a problem, and no problem is missed', () => {
  const known = listings
    .filter(({ number }) => number)
    .map(({ knownAs, number }) => ({ title: knownAs, number }));
  const others = [
    'Two Sum II',
    'LRU Cache',
    'Coin Change II',
    'Word Break II',
    'Jump Game VII',
  ].map((title, at) => ({ title, number: 5000 + at }));
  const forms = [
    ({ title }, at) => `${at}. ${title}`,
    ({ title, number }, at) => `${at}) ${number}. ${title}`,
    ({ title }, at, day) => `${at}\t${title}\t${day}/11/2026\t${day}`,
    ({ number }, at, day) => `| ${at} | ${number} | Nov ${day} |`,
    ({ title }, at, day) => `${at},"${title}",${day}%`,
    ({ title, number }, _, day) => `Nov ${day}, 2026\n${number}. ${title}\nEasy\n${day}`,
  ];
  const rows = fc.uniqueArray(fc.oneof(fc.constantFrom(...known), fc.constantFrom(...others)), {
    minLength: 2,
  });
  fc.assert(
    fc.property(
      rows,
      fc.constantFrom(...forms),
      fc.integer({ min: 1, max: 28 }),
      (chosen, form, day) => {
        // Problems with consecutive numbers could pass for a numbering.
        fc.pre(chosen.every(({ number }, at) => number !== chosen[at - 1]?.number + 1));
        const text = chosen.map((one, at) => form(one, at + 1, day)).join('\n');
        expect(read(text)).toEqual(
          chosen.map(({ number }) => number).filter((number) => number < 5000),
        );
      },
    ),
    { seed: 20, numRuns: 80 },
  );
});

test('what did not match is listed, and one’s own problems match by title', () => {
  const own = { id: 'own-1', title: '146. Hard Cache' };
  const { matched, unmatched } = matchText('Hard cache\nMax Stack\n9999', [own, ...listings]);
  expect([matched.map(({ listing }) => listing), unmatched]).toEqual([
    [own],
    ['Max Stack', '9999'],
  ]);
});

const pair = (status, frontend_question_id, question_id, question__title_slug) => ({
  stat: { question_id, frontend_question_id, question__title_slug },
  status,
});

test('of LeetCode’s JSON only solved problems count, and never by the internal id', () => {
  const stat_status_pairs = [
    pair('ac', 752, 753, 'open-the-lock'),
    pair('ac', 9001, 200, 'another'),
    pair('notac', 1, 1, 'two-sum'),
    pair(null, 70, 70, 'climbing-stairs'),
  ];
  expect(read(`Pretty-print\n${JSON.stringify({ stat_status_pairs })}`)).toEqual([752]);
  expect(() => read(JSON.stringify({ stat_status_pairs: stat_status_pairs.slice(2) }))).toThrow(
    'Sign in',
  );
  expect(() => read(JSON.stringify({ stat_status_pairs }).slice(0, -9))).toThrow('cut off');

  const questions = [
    {
      frontendId: '1',
      titleSlug: 'two-sum',
      questionStatus: 'SOLVED',
      topicTags: [{ name: 'Word Break' }],
    },
    { questionFrontendId: '70', status: 'TO_DO' },
    { frontendQuestionId: '200', status: null },
    { id: '5', title: 'Coin Change', titleSlug: 'coin-change' },
  ];
  expect(read(JSON.stringify({ data: { list: { name: 'Same Tree', questions } } }))).toEqual([
    1, -70, -200, 322,
  ]);
});

test.each([
  [['0001-two-sum/README.md', '0001-two-sum/0001-two-sum.py', 'README.md', '.git/322'], [1]],
  [['Graphs/Medium/753-open-the-lock/solution.cpp', '1368-something-else/a.py'], [752]],
  [
    ['0542-01-matrix/bfs.py', '15.3-sum.js', 'src/HouseRobber2.java', 'coin_change.py'],
    [542, 15, 213, 322],
  ],
  [['Merge Intervals/insert_interval.py', 'Merge Intervals/free_time.py'], [57]],
  [['Two Sum/0167-two-sum-ii/a.py', 'img/coin-change.png'], []],
  [['DSA/is-palindrome/submission-0.py', 'math/is-palindrome.py'], [125]],
  [
    ['200.py', 'lc752.py', '0001/main.go'],
    [200, 752, 1],
  ],
  [['1.py', '2.py', '3.py'], []],
])('a folder: %j', async (paths, numbers) => expect(await readPaths(paths)).toEqual(numbers));

test('a list that is dropped by itself is read, and a workbook or an archive is refused by name', async () => {
  const drop = (...files) => matchFiles(files, listings).then(numbersOf);
  expect(
    await drop(file('mine.csv', 'Title;Date\r\nTwo Sum;03.01.2026'), file('coin-change.py', '200')),
  ).toEqual([1, 322]);
  await expect(drop(file('mine.xlsx'))).rejects.toThrow('mine.xlsx is not plain text');
  await expect(drop(file('repo.zip'))).rejects.toThrow('Unpack it');
  expect(() => read('a\n'.repeat(2 ** 21))).toThrow('limit of 2 MB');
  expect(() => read('a,'.repeat(60_000))).toThrow('limit of 50,000');
});
