import sortedLastIndex from 'lodash/sortedLastIndex.js';
import { shortRow } from '../../kit/excerpts.ts';
import {
  type Conclusion,
  counted,
  indices,
  int,
  layoutOf,
  numeral,
  stdioDefinition,
} from '../../kit/index.ts';
import { ascending, LARGEST, MOST } from '../../kit/value-lists.ts';

export interface Input {
  h: number[];
  t: number[];
}

export const layout = layoutOf(
  'n m / h[n] / t[m]',
  { n: int(1, MOST), m: int(1, MOST), h: int(1, LARGEST), t: int(1, LARGEST) },
  { answers: { each: 't', noun: 'customer' } },
);

/** What each customer pays, and the prices that are then left, in order. */
function sell({ h, t }: Input): { paid: number[]; left: number[] } {
  // The price -1 is never sold out. A sold ticket links to a cheaper one.
  const prices = [-1, ...ascending(h)];
  const link = indices(prices.length);
  const paid = t.map((offer) => {
    let at = sortedLastIndex(prices, offer) - 1;
    while (link[at] !== at) at = link[at] = link[link[at]];
    if (at > 0) link[at] = at - 1;
    return prices[at];
  });
  return { paid, left: prices.filter((_, at) => at > 0 && link[at] === at) };
}

function sellSlowly({ h, t }: Input): number[] {
  const left = [...h];
  return t.map((offer) => {
    const price = Math.max(-1, ...left.filter((one) => one <= offer));
    if (price > 0) left.splice(left.indexOf(price), 1);
    return price;
  });
}

function conclude({ h, t }: Input): Conclusion {
  const { left } = sell({ h, t: t.slice(0, -1) });
  const offer = t.at(-1)!;
  const at = sortedLastIndex(left, offer) - 1;
  const lead = `Customer ${numeral(t.length)} offers ${numeral(offer)}, and finds ${counted(left.length, 'ticket')} left.`;
  const above = at + 1 < left.length ? `, since the next price is ${numeral(left[at + 1])}` : '';
  const outcome =
    at >= 0
      ? ` The highest price within the offer is ${numeral(left[at])}${above}.`
      : left.length > 0
        ? ` The lowest price is ${numeral(left[0])}, which is too much.`
        : '';
  const row = shortRow(left, at >= 0 ? { marked: [at], pointers: { sold: at } } : {});
  return {
    text: lead + outcome,
    marks: { t: { marked: [t.length - 1] } },
    beside: { 'prices left, in order': row && { ...row, first: 1 } },
  };
}

export default stdioDefinition<Input>({
  layout,
  solve: (input) => sell(input).paid,
  solveSlowly: (input) => (input.h.length + input.t.length <= 1000 ? sellSlowly(input) : undefined),
  conclude,
});
