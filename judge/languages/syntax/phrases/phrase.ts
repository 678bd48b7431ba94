/** Pieces of a program that can be used elsewhere in it, wherever their names are known. */
import { COSTS } from '../costs.ts';
import { namesIn, type Outline, renamed } from '../outline.ts';
import type { Variable } from '../variables.ts';

export interface Phrase {
  text: string;
  /** Where it comes from, unless it belongs to no one place. */
  line?: number;
  cost: number;
}

/** How many ways to rename a phrase are kept. */
const MOST_WAYS = 8;

/** The first of each text. */
export const distinct = <T extends { text: string }>(items: T[]): T[] =>
  [...new Map(items.toReversed().map((item) => [item.text, item])).values()].reverse();

export const cheapest = (phrases: Phrase[]): Phrase[] =>
  distinct(phrases.toSorted((a, b) => a.cost - b.cost));

export const fitting = <T extends { text: string }>(
  outline: Outline,
  items: T[],
  known: Variable[],
): T[] =>
  items.filter(({ text }) =>
    namesIn(outline, text).every((name) => known.some((one) => one.name === name)),
  );

/** Names that were declared together or look alike are the ones that people mix up. */
export function likeness(a: Variable, b: Variable): number {
  const { declaredTogether, lookAlike, offOtherRole } = COSTS.likeness;
  const [first, second] = [a.name.toLowerCase(), b.name.toLowerCase()];
  const areSiblings = a.node.parent === b.node.parent || Math.abs(a.node.line - b.node.line) <= 1;
  const areAlike =
    first.endsWith(second) ||
    second.endsWith(first) ||
    first.startsWith(second) ||
    second.startsWith(first);
  return (
    (areSiblings ? declaredTogether : 0) +
    (areAlike ? lookAlike : 0) -
    (a.role === b.role ? 0 : offOtherRole)
  );
}

/** The ways to say a phrase at a place: as it is, or with its names changed for their likes. */
export function fitted(outline: Outline, phrase: Phrase, known: Variable[]): Phrase[] {
  const names = namesIn(outline, phrase.text);
  outline.spend(names.length * (outline.variables.length / 4 + 20 * known.length));
  const standIns = names.map((name) => {
    const own = outline.variables.find((one) => one.name === name)!;
    const isKnown = known.some((one) => one.name === name);
    const { base, off } = COSTS.standIn[isKnown ? 'known' : 'unknown'];
    const choices = known
      .filter((one) => one.name !== name && one.role === 'scalar' && own.role === 'scalar')
      .map((one) => ({ name: one.name, cost: base - Math.min(off, likeness(own, one)) }));
    return isKnown ? [{ name, cost: 0 }, ...choices] : choices;
  });
  let ways: { chosen: string[]; cost: number }[] = [{ chosen: [], cost: 0 }];
  for (const choices of standIns) {
    ways = ways
      .flatMap(({ chosen, cost }) =>
        choices
          .filter(({ name }) => !chosen.includes(name))
          .map((choice) => ({ chosen: [...chosen, choice.name], cost: cost + choice.cost })),
      )
      .sort((a, b) => a.cost - b.cost)
      .slice(0, MOST_WAYS);
  }
  return ways.map(({ chosen, cost }) => ({
    ...phrase,
    text: renamed(phrase.text, Object.fromEntries(names.map((name, at) => [name, chosen[at]]))),
    cost: phrase.cost + Math.min(cost, COSTS.standIns.base + COSTS.standIns.share * cost),
  }));
}
