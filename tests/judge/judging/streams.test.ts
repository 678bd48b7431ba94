import { describe, expect, test } from 'vitest';
import { judgeCases, run } from '../../../judge/judging/judge.ts';
import { compile } from '../../../judge/languages/programs.ts';
import { openPool } from '../../support/judging.ts';
import { open } from '../../support/problems.ts';

const pool = openPool();
const problem = await open('guess-the-number');

async function resultsOf(calling, language, source, inputs, expected = '') {
  const judge = { pool, problem: { ...problem, spec: { ...problem.spec, calling } } };
  const cases = inputs.map((input) => ({
    args: JSON.stringify([input]),
    expected: JSON.stringify(expected),
  }));
  const report = await run(judge, { source, language }, cases);
  expect(report.message).toBeUndefined();
  return report.cases;
}

/** It names the way to behave, and wants "ping" and then "done". */
const PING = `say(input);
const answer = (line) => line === 'ping' ? 'pong' : line === 'done' ? accept() : reject('Not that.');`;

const talk = (language, source, ways, interactor = PING) =>
  resultsOf({ kind: 'stdio', interactor }, language, source, ways);

const endsOf = async (language, source, ways) =>
  (await talk(language, source, Object.keys(ways))).forEach((result, at) => {
    const [way, wanted] = Object.entries(ways)[at];
    expect(`${way}: ${result.message ?? result.verdict}`).toMatch(wanted);
  });

const [ACCEPTED, UNFLUSHED, UNENDED, SILENT] = [
  /: accepted$/,
  /still in a buffer/,
  /has not ended its line/,
  /judge waits for a line/,
];

describe('an interactive program', () => {
  test('in C++ is heard when Linux would send its output, and sorts stably by merging', () =>
    endsOf(
      'cpp',
      `#include <bits/stdc++.h>
      #include <unistd.h>
      #define int long long
      using namespace std;
      signed main() {
        string way; char reply[99] = {};
        getline(cin, way);
        if (way != "tied") cin.tie(nullptr);
        if (way == "merged") {
          vector<int> items(512);
          iota(items.rbegin(), items.rend(), 0);
          int asked = 0;
          stable_sort(items.begin(), items.end(), [&](int a, int b) { return asked++, a / 2 < b / 2; });
          cout << (asked <= 512 * 9 && items[0] == 1 && items[511] == 510 ? "ping" : "pang") << endl;
        }
        else if (way == "endl") cout << "ping" << endl;
        else if (way == "unitbuf") cout << unitbuf << "ping\\n";
        else if (way == "fflush") puts("ping"), fflush(stdout);
        else if (way == "setbuf") setbuf(stdout, nullptr), puts("ping");
        else if (way == "unended") cout << "ping" << flush;
        else if (way == "raw") write(1, "ping\\n", 5);
        else if (way != "silent") cout << "ping\\n";
        if (way == "raw") read(0, reply, 98);
        else if (way == "fflush" || way == "setbuf") scanf("%s", reply);
        else cin >> reply;
        cout << (reply[1] == 'o' ? "done" : "lost");
      }`,
      {
        ...Object.fromEntries(
          ['endl', 'tied', 'unitbuf', 'fflush', 'setbuf', 'raw', 'merged'].map((way) => [
            way,
            ACCEPTED,
          ]),
        ),
        untied: UNFLUSHED,
        unended: UNENDED,
        silent: SILENT,
      },
    ));

  test('in Python is too', () =>
    endsOf(
      'py',
      `import sys
way = input()
if way != "silent":
    print("ping", flush=way in ("flush", "all", "unended"), end="" if way == "unended" else "\\n")
read = {"input": input, "all": sys.stdin.read}.get(way, sys.stdin.readline)
print("done" if read().strip() == "pong" else "lost")
if way == "flush":
    sys.stdout.flush()
    assert sys.stdin.read() == ""`,
      {
        flush: ACCEPTED,
        input: ACCEPTED,
        readline: UNFLUSHED,
        unended: UNENDED,
        silent: SILENT,
        all: SILENT,
      },
    ));

  test('in JavaScript may read in any of Node’s ways', () =>
    endsOf(
      'js',
      `const fs = require('fs');
      const finish = (reply) => console.log(String(reply).trim() === 'pong' ? 'done' : 'lost');
      const open = () => require('readline').createInterface({ input: process.stdin });
      const ways = {
        events() { open().on('line', finish); console.log('ping'); },
        async promise() {
          const reader = open();
          const reply = new Promise((resolve) => reader.once('line', resolve));
          await null;
          process.stdout.write('ping\\n');
          finish(await reply);
        },
        question: () => open().question('ping\\n', finish),
        data() { process.stdin.on('data', finish); console.log('ping'); },
        sync() {
          const bytes = Buffer.alloc(99);
          fs.writeSync(1, 'ping\\n');
          finish(bytes.toString('utf8', 0, fs.readSync(0, bytes)));
        },
        all: () => fs.readFileSync(0, 'utf8'),
        leaves() {},
        more: () => console.log('done\\n\\nagain'),
        crashes: () => null.x,
      };
      ways[readline()]();`,
      {
        ...Object.fromEntries(
          ['events', 'promise', 'question', 'data', 'sync'].map((way) => [way, ACCEPTED]),
        ),
        all: SILENT,
        leaves: /ended before the judge had its answer/,
        more: /went on printing/,
        crashes: /TypeError/,
      },
    ));

  test('is stopped at the line that breaks a rule, and a long dialogue keeps both its ends', async () => {
    const source = `readline(); for (let i = 0; ; i++) { console.log(i < 500 ? 'ping' : 'pang'); readline(); }`;
    const [{ verdict, message, dialogue }] = await talk('js', source, ['hello']);
    expect([verdict, message, dialogue.questions]).toEqual(['wrong-answer', 'Not that.', 500]);
    expect(dialogue.lines).toHaveLength(100);
    expect(dialogue.lines[0]).toEqual({ from: 'judge', text: 'hello', number: 1 });
    expect(dialogue.lines.at(-1)).toEqual({ from: 'program', text: 'pang', number: 1002 });
  });

  test('that breaks a rule and then runs out of gas is wrong, and is judged only once more', async () => {
    const calling = { kind: 'stdio', interactor: PING };
    const judge = { pool, problem: { ...problem, spec: { ...problem.spec, calling } } };
    const source = '#include <cstdio>\nint main() { puts("pang"); fflush(stdout); for (;;); }';
    const program = await compile({ source, language: 'cpp' }, calling, judge);
    const cases = [{ args: '[""]', expected: '""', callLimit: 1e6 }];
    const { value } = await judgeCases(judge, program, cases).next();
    expect(value).toMatchObject({ verdict: 'wrong-answer', message: 'Not that.' });
  });

  test.each([
    ['const answer = (line) => line.no.such;', /TypeError/],
    ['const reply = () => {};', /must define a function answer/],
    ['function answer() { for (;;); }', /over 2B gas on one line/],
    ['function answer( {', /SyntaxError/],
  ])('gets no verdict from the interactor %s', (interactor, why) =>
    expect(talk('js', 'console.log("ping")', [''], interactor)).rejects.toThrow(why),
  );
});

test.each([
  [
    'js',
    `const fs = require('fs');
    fs.writeFileSync('cow.out', String(2 * fs.readFileSync('./cow.in').toString()));`,
  ],
  [
    'py',
    `import sys
with open("cow.in") as file:
    n = int(file.read())
sys.stdout = open("cow.out", "w")
print(2 * n)`,
  ],
  [
    'cpp',
    `#include <fstream>
    int main() { std::ifstream in("cow.in"); std::ofstream out("cow.out"); int n; in >> n; out << 2 * n; }`,
  ],
])('a program in %s reads and writes a problem’s named files', async (language, source) => {
  const calling = { kind: 'stdio', namedFiles: { input: 'cow.in', output: 'cow.out' } };
  const [{ verdict, actual }] = await resultsOf(calling, language, source, ['21\n'], '42');
  expect([verdict, JSON.parse(actual).trim()]).toEqual(['accepted', '42']);
});
