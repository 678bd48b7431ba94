import { sum } from '../../judge/base/sequences.ts';
import type { LessonFigure } from '../../judge/problem/lesson.ts';
import type { Edge } from '../../judge/problem/scene.ts';

const CHOICES = [2, 3];
const TARGET = 6;

function* pathsFrom(path: number[]): Generator<number[]> {
  yield path;
  for (const choice of CHOICES)
    if (choice >= (path.at(-1) ?? 0) && sum(path) + choice <= TARGET)
      yield* pathsFrom([...path, choice]);
}

const PATHS = [...pathsFrom([])];

const nodeOf = (path: number[]): number => PATHS.findIndex((one) => one.join() === path.join());

function captionOf(path: number[], node: number): string {
  if (node === 0) return 'Start with an empty path. Each node shows the sum so far.';
  const undone = PATHS[node - 1].slice(path.length - 1).reverse();
  const action = undone.length > 0 ? `Undo ${undone.join(' and ')}, then choose` : 'Choose';
  const isLeaf = (PATHS[node + 1]?.length ?? 0) <= path.length;
  const outcome =
    sum(path) === TARGET
      ? ', so record a copy'
      : isLeaf
        ? ', and any further choice is too much'
        : '';
  return `${action} ${path.at(-1)}. [${path.join(', ')}] makes ${sum(path)}${outcome}.`;
}

const edges = PATHS.map((path, node): Edge => [
  nodeOf(path.slice(0, -1)),
  node,
  { label: `+${path.at(-1)}` },
]).slice(1);

export default {
  title: `Making ${TARGET} out of 2s and 3s`,
  steps: PATHS.map((path, node) => ({
    scene: {
      kind: 'graph',
      size: PATHS.length,
      edges,
      names: PATHS.map((one) => String(sum(one))),
      isLeft: PATHS.map((one) => one.at(-1) === CHOICES[0]),
      ringed: PATHS.slice(0, node + 1)
        .filter((one) => sum(one) === TARGET)
        .map(nodeOf),
      trail: [0, ...path.map((_, at) => nodeOf(path.slice(0, at + 1)))],
      current: node,
    },
    caption: captionOf(path, node),
  })),
} satisfies LessonFigure;
