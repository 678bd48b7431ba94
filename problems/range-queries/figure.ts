import { type LessonFigure, type RowScene, rowScene, stackScene, sum } from '../kit/index.ts';

const X = [4, 1, 6, 2, 5, 3, 7, 2];
const ASKED = 7;
const [CHANGED, AMOUNT] = [3, 5];

const lowestBit = (i: number): number => i & -i;

function* steps(): Generator<LessonFigure['steps'][number]> {
  const x = [...X];
  const tree = x.map((_, at) => sum(x.slice(at + 1 - lowestBit(at + 1), at + 1)));

  /** Brackets the items that each of `nodes` covers. */
  function step(nodes: number[], caption: string, i?: number) {
    const spans: RowScene['spans'] = nodes.map((node) => [
      node - lowestBit(node),
      node - 1,
      String(tree[node - 1]),
    ]);
    const marked = nodes.map((node) => node - 1);
    const scene = stackScene({
      x: { ...rowScene(x, { spans }), first: 1 },
      tree: { ...rowScene(tree, { marked, pointers: i ? { i: i - 1 } : {} }), first: 1 },
    })!;
    return { scene, caption };
  }

  yield step(
    [1, 3, 5, 7],
    'tree[i] sums a stretch that ends at i. Its length is the lowest set bit of i, so an odd i covers one item.',
  );
  yield step([2, 6], 'In binary, 2 and 6 end in 10. Each covers two items.');
  yield step(
    [4],
    '4 is 100 in binary, and covers four items. In the same way, 8 covers all eight.',
  );

  const taken: number[] = [];
  for (let i = ASKED; i > 0; i -= lowestBit(i)) {
    taken.push(i);
    const parts = taken.map((node) => tree[node - 1]);
    const lead = i === ASKED ? `To sum the first ${ASKED} items, take` : 'Take';
    const rest = i - lowestBit(i);
    const then =
      rest > 0
        ? `That leaves the first ${i} − ${lowestBit(i)} = ${rest}.`
        : `Nothing is left, so the sum is ${parts.join(' + ')} = ${sum(parts)}.`;
    yield step(taken, `${lead} tree[${i}] = ${tree[i - 1]}. ${then}`, i);
  }

  x[CHANGED - 1] += AMOUNT;
  for (let i = CHANGED; i <= x.length; i += lowestBit(i)) {
    tree[i - 1] += AMOUNT;
    const lead = i === CHANGED ? `Now add ${AMOUNT} to item ${CHANGED}. ` : '';
    const next = i + lowestBit(i);
    const then =
      next <= x.length
        ? `The next that covers the item is ${i} + ${lowestBit(i)} = ${next}.`
        : 'No other sum holds the item.';
    yield step([i], `${lead}tree[${i}] becomes ${tree[i - 1]}. ${then}`, i);
  }
}

export default { title: 'A Fenwick tree', steps: [...steps()] } satisfies LessonFigure;
