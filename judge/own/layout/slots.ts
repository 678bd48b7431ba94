/** Where each name stands in a layout, which decides what a limit can join it with. */
import { type ListPart, type Part, POSITION, type RowsPart } from '../../problem/layout/layout.ts';
import { readNotation } from '../../problem/layout/notation.ts';

export interface Slot {
  name: string;
  /** The list that it is, if it is one. */
  list?: ListPart;
  /** The rows that it lies in, from the outermost. */
  within: RowsPart[];
  /** Only some of its rows have it. */
  isTagged: boolean;
  /** The names that have a value by the time that it is read, wherever it stands. */
  sees: Set<string>;
}

/** By name, in the order of the text. */
export type Slots = Map<string, Slot>;

/** People also end a line where the input does, and type an x for the sign. */
export const asNotation = (typed: string): string =>
  typed
    .trim()
    .replace(/([\w)]) +x *\(/g, '$1 × (')
    .replace(/\s*\n\s*/g, '\n')
    .replace(/(?<![(/,])\n(?![)/])/g, ' / ');

export function slotsOf(notation: string): Slots {
  const slots: Slots = new Map();
  function visit(parts: Part[], within: RowsPart[], around: string[], isTagged: boolean): void {
    const before = [...around];
    for (const part of parts) {
      if (part.kind === 'rows') visit(part.parts, [...within, part], before, false);
      else if (part.kind === 'tagged')
        for (const option of Object.values(part.options)) visit(option, within, before, true);
      else if (part.kind !== 'break') {
        const { name } = part;
        const list = part.kind === 'list' ? part : undefined;
        const seen = list ? [...before, POSITION] : before;
        const sees = new Set(seen.filter((other) => slots.get(name)?.sees.has(other) ?? true));
        slots.set(name, { name, list, within, isTagged, sees });
        before.push(name);
      }
    }
  }
  visit(readNotation(notation), [], [], false);
  return slots;
}

/** The list or the rows whose items are its values. */
export const runOf = ({ list, within }: Slot): ListPart | RowsPart | undefined =>
  list ?? within.at(-1);

const extentOf = ({ list }: Slot): string | undefined =>
  list && JSON.stringify([list.first, list.last]);

/** The last of these names, if all have a value there. Lists are joined item by item. */
export function closerOf(slots: Slots, names: string[]): Slot | undefined {
  const closer = names
    .map((name) => slots.get(name))
    .find((slot) => slot && names.every((name) => name === slot.name || slot.sees.has(name)));
  const isInStep = (slot?: Slot) => !slot?.list || extentOf(slot) === extentOf(closer!);
  return closer && names.every((name) => isInStep(slots.get(name))) ? closer : undefined;
}
