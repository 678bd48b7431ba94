import { indices, type LessonFigure, stackScene } from '../kit/index.ts';
import { nodeRow, placesOf } from '../kit/link-proofs.ts';
import { nodesOf } from '../kit/links.ts';

const SIZE = 7;
const EDGES = [
  [1, 2],
  [3, 4],
  [2, 3],
  [5, 6],
  [6, 2],
  [4, 5],
];

type Step = LessonFigure['steps'][number];

function* steps(): Generator<Step> {
  const parent = indices(SIZE + 1);
  const size = parent.map(() => 1);
  const wayUp = (node: number): number[] =>
    parent[node] === node ? [node] : [node, ...wayUp(parent[node])];

  // A drawing holds one tree, so the roots hang from a node 0 that is in no set.
  const step = (caption: string, marked: number[] = []): Step => ({
    scene: stackScene({
      sets: {
        kind: 'graph',
        size: SIZE + 1,
        edges: nodesOf(SIZE).map((node) => [parent[node] === node ? 0 : parent[node], node]),
        names: ['roots', ...nodesOf(SIZE).map(String)],
        isLeft: parent.map(() => null),
        marked,
      },
      parent: nodeRow(parent.slice(1), { marked: placesOf(marked) }),
    })!,
    caption,
  });

  yield step('Each node starts as a set of its own. A root is its own parent.');
  for (const [a, b] of EDGES) {
    const ways = [wayUp(a), wayUp(b)];
    const [first, second] = ways.map((way) => way.at(-1)!);
    if (first === second) {
      const climbs = ways.map((way) => way.join(' → ')).join(' and ');
      yield step(`Edge ${a}–${b}: the climbs ${climbs} end at one root, so nothing is joined.`, [
        ...new Set(ways.flat()),
      ]);
      const moved = ways.flatMap((way) => way.slice(0, -2));
      for (const node of moved) parent[node] = first;
      yield step(
        `Path compression hangs ${moved.join(' and ')} straight from the root, so the next climb is shorter.`,
        moved,
      );
      continue;
    }
    const [large, small] = size[first] < size[second] ? [second, first] : [first, second];
    const sizes =
      size[small] === size[large]
        ? 'The sets are of one size, so either may go under the other'
        : `The set with ${size[small]} nodes goes under the one with ${size[large]}`;
    parent[small] = large;
    size[large] += size[small];
    yield step(
      `Edge ${a}–${b}: the roots are ${first} and ${second}. ${sizes}: parent[${small}] = ${large}.`,
      [small, large],
    );
  }
}

export default { title: 'Disjoint sets', steps: [...steps()] } satisfies LessonFigure;
