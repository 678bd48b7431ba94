import type { Json } from '../../base/json.ts';
import { counted } from '../../base/text.ts';
import type { Reference } from '../../problem/definition.ts';
import { searchOf } from '../../problem/reference.ts';
import { type Figure, figureOf } from './figure.ts';
import type { Runner } from './race.ts';
import { listStates, type StateList } from './state-list.ts';

/** One runner at one step of a race. */
export interface Lane extends Figure {
  title: string;
  /** How many states it expands in all. */
  total: number;
  /** So far, newest first. */
  expanded: StateList;
  status: { kind: 'searching' | 'unsolvable' } | { kind: 'done'; cost: string };
}

const LISTED = 40;

export function viewRace(
  problem: Reference,
  args: Json[],
  runners: Runner[],
  step: number,
): Lane[] {
  const search = searchOf(problem);
  return runners.map(({ title, expanded, goal, distance }) => {
    const count = Math.min(step, expanded.length);
    const isDone = count === expanded.length;
    const ending: Lane['status'] =
      distance === undefined
        ? { kind: 'unsolvable' }
        : { kind: 'done', cost: counted(distance, search.unit) };
    return {
      ...figureOf(problem, args, isDone ? goal : expanded[count - 1]),
      title,
      total: expanded.length,
      expanded: listStates(count, LISTED, (i) => ({
        label: search.label(expanded[count - 1 - i], ...args),
      })),
      status: isDone ? ending : { kind: 'searching' },
    };
  });
}
