import { between, counted, int, layoutOf, numeral, stdioDefinition, sum } from '../../kit/index.ts';

export interface Input {
  x: number[];
  queries: { a: number; b: number }[];
}

export const MOST = 200_000;
export const LARGEST = 1e9;

export const layout = layoutOf(
  'n q / x[n] / queries: q × (a b)',
  {
    n: int(1, MOST),
    q: int(1, MOST),
    x: int(1, LARGEST),
    a: between(1, 'n'),
    b: between('a', 'n'),
  },
  { answers: { each: 'queries', noun: 'query' } },
);

// No sum passes 2·10¹⁴, so doubles hold them exactly.
export default stdioDefinition<Input>({
  layout,
  solve({ x, queries }) {
    const prefix = [0];
    for (const value of x) prefix.push(prefix.at(-1)! + value);
    return queries.map(({ a, b }) => prefix[b] - prefix[a - 1]);
  },
  solveSlowly: ({ x, queries }) =>
    x.length * queries.length <= 1e6
      ? queries.map(({ a, b }) => sum(x.slice(a - 1, b)))
      : undefined,
  conclude({ x, queries }) {
    const { a, b } = queries.at(-1)!;
    const items = x.slice(a - 1, b);
    const terms =
      items.length <= 6
        ? items.map(numeral).join(' + ')
        : `${counted(items.length, 'value')}, whose sum is`;
    const total = `${items.length <= 6 ? '= ' : ''}${numeral(sum(items))}`;
    const asked =
      a === b
        ? `position ${numeral(a)} alone: ${terms}`
        : `positions ${numeral(a)} to ${numeral(b)}: ${terms} ${total}`;
    return {
      text: `Query ${numeral(queries.length)} covers ${asked}.`,
      marks: { x: { spans: [[a - 1, b - 1, String(sum(items))]] } },
    };
  },
});
