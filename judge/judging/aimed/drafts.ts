/** A draft is a hidden case with a change that is aimed at a program. It may be invalid. */
import type { Json } from '../../base/json.ts';
import { createRandom, type Random } from '../../base/random.ts';
import type { Calling } from '../../problem/calling.ts';
import type { SizedCase } from '../../problem/oracle.ts';
import { within } from '../../problem/shapes/kind.ts';
import { type Range, type Shape, shapesIn } from '../../problem/shapes/shape.ts';
import { type Slot, slotsOf } from './slots.ts';

export type Shaped = Exclude<Calling, { kind: 'stdio' }>;

/** Changes a case where it stands. `turn` counts the cases that it has had. */
export type Aim = (random: Random, args: Json[], slots: Slot[], turn: number) => void;

/** A source with more has a table in it, and the budget would be spread too thin. */
export const MOST_CONSTANTS = 60;

/** A limit that was never given is not one to touch. Made-up cases go this far. */
const UNSTATED = { beyond: 1e15, reach: 1000 };

export const stated = ([min, max]: Range): Range => [
  min < -UNSTATED.beyond ? Math.min(0, max) - UNSTATED.reach : min,
  max > UNSTATED.beyond ? Math.max(0, min) + UNSTATED.reach : max,
];

export function shapesOf(calling: Shaped): Shape[] {
  const methods = calling.kind === 'class' ? Object.values(calling.methods) : [];
  return [calling, ...methods]
    .flatMap(({ params }) => Object.values(params))
    .flatMap(shapesIn)
    .flatMap((shape): Shape[] =>
      shape.kind === 'tree' || shape.kind === 'chain' ? [shape, shape.value] : [shape],
    );
}

function keepsToStated({ shape, value }: Slot): boolean {
  if (shape.kind === 'int' || shape.kind === 'float')
    return within(value as number, stated(shape.range));
  const sizes = shape.kind === 'list' || shape.kind === 'text' ? shape.length : undefined;
  return !sizes || (value as Json[]).length <= stated(sizes)[1];
}

export function* draftsOf(
  calling: Shaped,
  label: string,
  from: SizedCase[],
  turns: number,
  aim: Aim,
) {
  const random = createRandom(label);
  for (let turn = 0; turn < turns && from.length > 0; turn++) {
    const args: Json[] = JSON.parse(random.pick(from).args);
    aim(random, args, slotsOf(calling, args), turn);
    yield args;
  }
}

/** Whether a draft stays where the problem's own cases go, on the sides where it has no limit. */
export const isModest = (calling: Shaped, args: Json[]): boolean =>
  slotsOf(calling, args).every(keepsToStated);

/** The cases that are short, and take little work. */
export function smallIn(suite: SizedCase[]): SizedCase[] {
  const light = suite.filter(({ args, work }) => args.length <= 400 && work <= 400);
  return light.length > 0 ? light : suite.slice(0, 1);
}
