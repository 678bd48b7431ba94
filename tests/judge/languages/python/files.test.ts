import { expect, test } from 'vitest';
import { openPool } from '../../../support/judging.ts';
import { rawProgram } from './raw-program.ts';

const pool = openPool();

const FILES = {
  'case.in': '3 4\n',
  'data/é.txt': 'é',
  'data/empty/': '',
  'helper.py': 'def twice(n): return 2 * n',
  'kit/__init__.py': 'from .parts.add import add',
  'kit/__main__.py': 'from . import add\nprint(add(1, 2), __name__)',
  'kit/parts/add.py': 'def add(a, b): return a + b',
};

async function run(code, surroundings = { files: FILES, argv: ['case.in', 'feedback/', '-n2'] }) {
  const program = rawProgram(code);
  const args = JSON.stringify(['', surroundings]);
  const { ending, log } = await pool.run({ program, args, gasLimit: 1e10 });
  return { said: ending.value ? JSON.parse(ending.value).trim() : ending, log };
}

test.each([
  [
    `import argparse
parser = argparse.ArgumentParser()
parser.add_argument("input", type=argparse.FileType())
parser.add_argument("feedback")
parser.add_argument("-n", type=int)
given = parser.parse_args()
print(given.input.read().split(), given.feedback, given.n)`,
    "['3', '4'] feedback/ 2",
  ],
  [
    `from os.path import *
print(exists("case.in"), exists("none"), exists(""), isdir("feedback"), isfile("data"), isdir("case.in"))
print(getsize(join("data", "é.txt")), abspath("kit/../case.in"), realpath("data/./empty"))`,
    'True False False True False False\n2 /case.in /data/empty',
  ],
  [
    `from pathlib import Path
here = Path(__file__).resolve().parent
print((here / "data/é.txt").read_text(), sorted(path.name for path in here.rglob("*.py")))`,
    "é ['__init__.py', '__main__.py', 'add.py', 'helper.py']",
  ],
  [
    `import os
os.makedirs("feedback/a/b"); os.makedirs("feedback", exist_ok=True); os.rmdir("feedback/a/b")
os.remove("data/é.txt")
print(os.listdir("data"), [*os.walk("feedback")])`,
    "['empty'] [('feedback', ['a'], []), ('feedback/a', [], [])]",
  ],
  ['import helper, kit\nprint(helper.twice(kit.add(1, 2)))', '6'],
  ['import runpy\nrunpy.run_module("kit", run_name="__main__")', '3 __main__'],
  ['print(sum(len(open("case.in").read()) for _ in range(1000)))', '4000'],
])('a program with files runs: %s', async (code, said) => {
  expect((await run(code)).said).toEqual(said);
});

test.each([
  ['open("none")', 'FileNotFoundError'],
  ['open("none/new", "w")', 'FileNotFoundError'],
  ['open("data")', 'IsADirectoryError'],
  ['open("case.in", "x")', 'FileExistsError'],
  ['os.mkdir("data")', 'FileExistsError'],
  ['os.listdir("case.in")', 'NotADirectoryError'],
])('%s raises %s', async (code, error) => {
  expect((await run(`import os\n${code}`)).said).toMatchObject({ error });
});

test('what is written to a file is logged, can be read back, and is gone in the next case', async () => {
  const code = `for word in "ab": print(word, file=open("feedback/note", "a"))
print(open("feedback/note").read().split())`;
  const first = { said: "['a', 'b']", log: 'a\nb\n' };
  expect([await run(code), await run(code)]).toEqual([first, first]);
});

test('files that are left open are flushed at an exit, each on a line of its own', async () => {
  const code = `def main():
    score, note = open("feedback/score", "w"), open("feedback/note", "w")
    score.write("1"); note.write("why")
    exit(43)
main()`;
  expect(await run(code)).toMatchObject({ said: { status: 43 }, log: '1\nwhy' });
});

test('a calling’s own files lie beside the program', async () => {
  const calling = { kind: 'stdio', files: FILES };
  const program = rawProgram('import kit\nprint(kit.add(1, 2))', { calling });
  const { ending } = await pool.run({ program, args: '[""]', gasLimit: 1e9 });
  expect(ending.value).toBe('"3\\n"');
});

test.each([
  'file = open("big", "wb"); file.seek(2**40); file.write(b"x"); file.flush()',
  'for n in range(10**6): open(str(n), "w")',
])('files cannot fill the host’s memory: %s', async (code) => {
  expect((await run(code)).said).toEqual({ kind: 'out-of-memory' });
});
