/** Nearly every wrong idea fails on some small input, and a small case costs next to nothing. */
import type { Json } from '../../judge/base/json.ts';
import type { Definition } from '../../judge/problem/definition.ts';
import { solve, type Solved } from '../../judge/problem/reference.ts';
import { isFair } from '../../judge/problem/rules.ts';

interface Steering<Args extends Json[], State> {
  /** How many to keep. */
  count: number;
  /** How many to draw. By default, three times as many. */
  draws?: number;
  /** It may break a rule or a promise, and is then dropped. */
  draw(): Args;
  /** Sorts inputs into kinds, such as by a tie or a cycle. By default, by their answer. */
  kindOf?(solved: Solved<State>, ...args: Args): Json;
}

/**
 * Distinct, fair inputs, taken from each kind in turn. A rare kind is so kept whole, where chance
 * alone would drown it in the common ones.
 */
export function steered<Args extends Json[], State>(
  definition: Definition<Args, State>,
  {
    count,
    draws = 3 * count,
    draw,
    kindOf = ({ expected }, ..._args) => expected,
  }: Steering<Args, State>,
): Args[] {
  const seen = new Set<string>();
  const ofKind = new Map<string, number>();
  const ranked: { args: Args; rank: number }[] = [];
  for (let i = 0; i < draws; i++) {
    const args = draw();
    const text = JSON.stringify(args);
    if (seen.has(text)) continue;
    seen.add(text);
    if (!isFair(definition as Definition, args)) continue;
    const kind = JSON.stringify(kindOf(solve(definition, args), ...args));
    const rank = ofKind.get(kind) ?? 0;
    ofKind.set(kind, rank + 1);
    ranked.push({ args, rank });
  }
  return ranked
    .sort((a, b) => a.rank - b.rank)
    .slice(0, count)
    .map(({ args }) => args);
}

/** Every list of `length` items out of `values`. */
export function allLists<T>(values: T[], length: number): T[][] {
  if (length === 0) return [[]];
  return allLists(values, length - 1).flatMap((start) => values.map((value) => [...start, value]));
}
