import { expect, test } from 'vitest';
import { openReplay, replayWindow } from '../../../../judge/explain/replay/replay.ts';
import { depthAt, lineAt } from '../../../../judge/explain/replay/timeline.ts';
import { STEP_CAP } from '../../../../judge/wasm/recording.ts';
import { lock, openPool } from '../../../support/judging.ts';
import { inDef } from './probes.ts';

const judge = { problem: lock, pool: openPool() };
const open = (source) => openReplay(judge, { source, language: 'py' }, '[["0001"],"0020"]');
const linesOf = (opened) => [...opened.steps.keys()].map((step) => lineAt(opened, step));

async function valuesAt(opened, step, paths = {}) {
  const { moments } = await replayWindow(judge, opened.replay, {
    from: step,
    to: step + 1,
    open: paths,
  });
  const [{ site, values }] = moments;
  return Object.fromEntries(
    opened.sites[site].names.flatMap((name, i) => (values[i] ? [[name, values[i]]] : [])),
  );
}

const PROGRAM = `BASE = 1
class Solution:
    def openLock(self, deadends, target):
        def add(n):
            return n + BASE + len(seen)
        seen, line, heap = set(), deque([(0, 1)]), []
        cost = {
            "a": [n for n in range(3)],
        }
        grid = [[0, inf], [True, None]]
        for n in (5, 3):
            heappush(heap, add(n))
        seen.add(-1)
        return 2`;

test('there is a step for each statement, and the state at any of them can be had', async () => {
  const opened = await open(PROGRAM);
  expect(opened.ending).toEqual({ kind: 'returned', value: '2' });
  expect(linesOf(opened)).toEqual([4, 6, 7, 10, 11, 12, 5, 5, 11, 12, 5, 5, 11, 13, 14, 14]);
  expect([depthAt(opened, 5), depthAt(opened, 6)]).toEqual([1, 2]);

  const last = await valuesAt(opened, 14, { cost: 5 });
  expect(last).toMatchObject({
    line: { text: 'deque([(0, 1)])', strip: { form: 'queue', cells: ['(0, 1)'] } },
    heap: { strip: { form: 'heap', cells: ['4', '6'] } },
    seen: { strip: { form: 'set', cells: ['-1'] } },
    cost: { strip: { form: 'map', keys: ['"a"'] }, items: [["'a'", { text: '[0, 1, 2]' }]] },
    grid: {
      grid: {
        cells: [
          ['0', '∞'],
          ['T', '∅'],
        ],
      },
    },
  });
  const earlier = await valuesAt(opened, 13);
  expect([
    earlier.seen.digest === last.seen.digest,
    earlier.heap.digest === last.heap.digest,
  ]).toEqual([false, true]);
  expect(Object.keys(await valuesAt(opened, 6))).toEqual(['n', 'seen', 'BASE']);
});

test('it opens at the step that raises, past an error that was handled', async () => {
  const source = `def first(items):\n    return items[0]\n${inDef('try: first([])\n    except IndexError: pass\n    return first(())')}`;
  const opened = await open(source);
  expect([opened.firstStep, lineAt(opened, opened.firstStep)]).toEqual([
    opened.steps.length - 3,
    2,
  ]);
  expect((await valuesAt(opened, opened.firstStep)).items.text).toBe('()');
});

test('an endless loop is recorded up to the cap', async () => {
  const opened = await open(inDef('n = 0\n    while True: n += 1'));
  expect([opened.ending.kind, opened.steps.length]).toEqual(['halted', STEP_CAP]);
});

test('top-level code is recorded where it fails, and source that cannot be read is refused', async () => {
  const opened = await open(`size = 0\nratio = 1 / size\n${inDef('return 2')}`);
  expect([opened.replay.stage, linesOf(opened)]).toEqual(['top-level', [1, 2]]);
  expect(await valuesAt(opened, 1)).toEqual({ size: { text: '0' } });
  expect(await open('\ndef')).toMatchObject({ kind: 'refused', line: 2 });
});
