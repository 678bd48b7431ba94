/** Words and drawings for proofs about a graph whose nodes count from 1. They stay short on any input. */
import { sum } from '../../judge/base/sequences.ts';
import { clip, counted, listed, numeral } from '../../judge/base/text.ts';
import type { Edge, GraphScene, RowScene } from '../../judge/problem/scene.ts';
import { type Marks, rowScene } from '../../judge/problem/shapes/picture.ts';
import { type Link, nodesOf, type Reach } from './links.ts';

const MOST_NAMED = 8;
const MOST_DRAWN = { nodes: 60, links: 180 };

/** Marks count from 0. */
export const placesOf = (nodes: number[]): number[] => nodes.map((node) => node - 1);

export const showWay = (way: number[]): string =>
  (way.length <= MOST_NAMED ? way : [...way.slice(0, 4), '…', ...way.slice(-2)]).join(' → ');

/** Such as "hut 3", or "huts 1, 2 and 5". */
export function showNodes(noun: string, nodes: number[]): string {
  const names = nodes
    .toSorted((a, b) => a - b)
    .slice(0, nodes.length > MOST_NAMED ? MOST_NAMED - 2 : undefined)
    .map(String);
  if (names.length < nodes.length) names.push(`${numeral(nodes.length - names.length)} more`);
  return `${noun}${nodes.length === 1 ? '' : 's'} ${listed(names)}`;
}

/** Such as "4 - 1 = 3". Of one term or very many, only the total. */
export function showSum(terms: number[]): string {
  const total = numeral(sum(terms));
  if (terms.length < 2 || terms.length > MOST_NAMED) return total;
  return `${terms.map(numeral).join(' + ').replaceAll('+ -', '- ')} = ${total}`;
}

export function linksScene(
  n: number,
  links: (Link & { label?: string })[],
  look?: Partial<GraphScene>,
): GraphScene | undefined {
  if (n > MOST_DRAWN.nodes || links.length > MOST_DRAWN.links) return undefined;
  return {
    kind: 'graph',
    size: n,
    edges: links.map(({ a, b, label }): Edge => [a - 1, b - 1, label ? { label } : {}]),
    names: nodesOf(n).map(String),
    ...look,
  };
}

/** A tree, drawn from node 1 down. */
export const rootedScene = ({ order, parent }: Reach, marks?: Marks): GraphScene | undefined =>
  linksScene(
    order.length,
    order.slice(1).map((node) => ({ a: parent[node], b: node })),
    { isLeft: order.map(() => null), ...marks },
  );

/** A value for each node, from node 1 on. */
export const nodeRow = (values: (number | string)[], marks?: Marks): RowScene | undefined =>
  values.length > MOST_DRAWN.nodes ? undefined : { ...rowScene(values, marks), first: 1 };

export const tokensOf = (output: string): string[] => output.match(/[^ \t-\r]+/g) ?? [];

/** A `check` for an output with one right value for each node. It names the first wrong one, and proves that. */
export const nodeByNode =
  <Input>(noun: string, prove: (input: Input, node: number) => string) =>
  (output: string, answer: string, input: Input): string | undefined => {
    const [mine, right] = [tokensOf(output), tokensOf(answer)];
    if (mine.length !== right.length)
      return `You printed ${counted(mine.length, 'value')} for ${counted(right.length, noun)}.`;
    const at = right.findIndex((value, place) => value !== mine[place]);
    if (at < 0) return undefined;
    return `For ${noun} ${at + 1} you printed ${clip(mine[at], 40)}, and the answer is ${right[at]}. ${prove(input, at + 1)}`;
  };
