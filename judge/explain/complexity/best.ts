/** The best time and space that a problem's labels know of. */
import minBy from 'lodash/minBy.js';
import { type Language, LANGUAGES } from '../../languages/language.ts';
import {
  boundsIn,
  type Growing,
  type Order,
  orderOf,
  rankOf,
  type SolutionBounds,
} from '../../problem/scaling.ts';
import type { Spec } from '../../problem/spec.ts';
import type { Better } from './complexity.ts';

export interface Best {
  /** The time of the fastest solution that users of the language are shown, and its id. */
  shown: Order;
  solution: string;
  /** The best time of any approach, shown or not. */
  known: Order;
  /** The least space among the solutions that are as fast as `shown`. */
  space: Order;
}

const least = (orders: Order[]): Order => minBy(orders, rankOf)!;

export function bestOf({ solutions, unshown }: Growing, language: Language): Best {
  const all = Object.entries(solutions).map(([id, bounds]) => {
    const { time, space } = boundsIn(bounds, LANGUAGES[language].shownIn);
    return { id, time: orderOf(time), space: orderOf(space) };
  });
  const shown = least(all.map(({ time }) => time));
  const fastest = all.filter(({ time }) => time === shown);
  const others = [...Object.values(solutions), ...(unshown ? [unshown] : [])];
  return {
    shown,
    solution: fastest[0].id,
    known: least([shown, ...others.map(({ time }) => orderOf(time))]),
    space: least(fastest.map(({ space }) => space)),
  };
}

/** The next step for a program of this class: the editorial's best, and only then one that is not shown. */
export function betterThan(
  order: Order,
  { solutions, unshown }: Growing,
  spec: Pick<Spec, 'solutions'>,
): Better | undefined {
  const rankIn = ({ time }: Pick<SolutionBounds, 'time'>) => rankOf(orderOf(time));
  const hinted = spec.solutions.filter(({ id }) => solutions[id]?.hint);
  const shown = minBy(hinted, ({ id }) => rankIn(solutions[id]));
  if (shown && rankIn(solutions[shown.id]) < rankOf(order))
    return { hint: solutions[shown.id].hint!, title: shown.title, solution: shown.id };
  if (unshown && rankIn(unshown) < rankOf(order))
    return { hint: unshown.hint, title: unshown.name };
}
