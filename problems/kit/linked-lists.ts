/** Generators, rules and drawings for problems on linked lists. */
import type { Random } from '../../judge/base/random.ts';
import { times } from '../../judge/base/sequences.ts';
import type { Scene } from '../../judge/problem/scene.ts';
import { type Marks, pictureOf } from '../../judge/problem/shapes/picture.ts';
import { chain } from '../../judge/problem/shapes/shape.ts';

export const sorted = (values: number[]): number[] => values.toSorted((a, b) => a - b);

export const sortedList = (random: Random, nodes: number, min: number, max: number): number[] =>
  sorted(times(nodes, () => random.int(min, max)));

/** Where the values first fall, for `ruleOut`. */
export function findFall(name: string, values: number[]): string | undefined {
  const at = values.findIndex((value, i) => i > 0 && value < values[i - 1]);
  return at < 0 ? undefined : `${name} has ${values[at]} after ${values[at - 1]}`;
}

/** Nothing for a list that is too long to draw. */
export const listScene = (values: number[], marks?: Marks): Scene | undefined =>
  pictureOf(chain(), values, 'list', marks);
