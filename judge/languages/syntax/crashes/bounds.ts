/** Finds the test that an index passed by one: `i <= n` where `i < n` was meant. */
import { COSTS } from '../costs.ts';
import { replacing } from '../outline.ts';
import { binariesIn, type Node } from '../tree.ts';
import type { Origin } from './origins.ts';
import { code, partsOn, type Scene } from './scene.ts';
import { atStep, numberOf, valueOf } from './values.ts';

const MOST = { steps: 200, tests: 3 };

/** For each operator: whether the index stands on its left, and whether it holds for equal sides. */
const LENIENT: Record<string, [isOnLeft: boolean, holds: boolean]> = {
  '<=': [true, true],
  '>': [true, false],
  '>=': [false, true],
  '<': [false, false],
};

/** It is sought since the index was set, in the same call and in the helpers that this one asked. */
export async function lenientTest(scene: Scene, key: Node, index: number, origin?: Origin) {
  const { run } = scene;
  if (!run || index <= 0) return undefined;
  const since = !origin ? run.last : origin.kind === 'set' ? origin.step : origin.entry;
  const own = run.stepAt(run.last).depth;
  const tried = new Set<Node>();
  for (let step = run.last; step >= Math.max(since, run.last - MOST.steps); step--) {
    const { site, depth, exit } = run.stepAt(step);
    const isHelper = depth === own + 1 && site.within !== run.stepAt(run.last).site.within;
    if (exit || !(depth === own || isHelper)) continue;
    for (const { node, left, operator, right } of binariesIn(
      partsOn(scene, site.line, site.lastLine),
    )) {
      const [isOnLeft, holds] = LENIENT[operator.text] ?? [];
      // In `0 <= i <= n`, the index ends the left side.
      const near = left.binary?.operator.text.startsWith('<') ? left.binary.right : left;
      const side = isOnLeft ? near : right;
      const isIndex = isHelper ? side.is.variable : side.text === key.text;
      if (holds === undefined || !isIndex || tried.has(node)) continue;
      if (tried.add(node).size > MOST.tests) return undefined;
      const isLevel = await atStep(scene, step, (state) =>
        [near, right].every((one) => numberOf(scene, valueOf(state, one)) === index),
      );
      const test = code(scene.source.slice(near.from, right.to));
      const text = `${test} on line ${node.line} is still ${holds} when both sides are ${index}.`;
      const strict = holds ? operator.text[0] : `${operator.text}=`;
      const edit = replacing(operator, strict, 'change-operator', COSTS.crash.word);
      if (isLevel) return { line: node.line, text, edit };
    }
  }
}
