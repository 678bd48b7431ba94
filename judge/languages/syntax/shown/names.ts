/** Tells which of the user's names does the job of each name in a shown solution. */
import { COSTS } from '../costs.ts';
import type { Outline } from '../outline.ts';
import { overlap, tokensOf, withoutComments } from '../tokens.ts';
import type { Variable } from '../variables.ts';

export interface Match {
  name: string;
  cost: number;
}

/** Added to how alike two names' uses are, which is at most 1. */
const SIGNS = { sameName: 0.25, sameParameter: 0.3, otherRole: -0.25 };

const MOST_MATCHES = 3;

/** For each name, the tokens around its uses, in which all names look the same. */
function usesOf(outline: Outline): Map<string, Set<string>> {
  const tokens = tokensOf(withoutComments(outline));
  const blank = tokens.map((token) => (outline.names.has(token) ? '_' : token));
  const uses = new Map([...outline.names].map((name) => [name, new Set<string>()]));
  for (const [at, token] of tokens.entries()) {
    const [far, before, after, next, last] = [-2, -1, 1, 2, 3].map((by) => blank[at + by]);
    const contexts = [
      `${before} ·`,
      `· ${after}`,
      `${before} · ${after}`,
      `${far} ${before} ·`,
      `· ${after} ${next}`,
      `· ${after} ${next} ${last}`,
    ];
    for (const context of contexts) uses.get(token)?.add(context);
  }
  return uses;
}

const parametersOf = ({ grammar, main }: Outline): string[] => (main ? grammar.paramsOf(main) : []);

const firstOfEach = ({ variables, names }: Outline): Variable[] =>
  [...names].map((name) => variables.find((one) => one.name === name)!);

const couldStandFor = (a: Variable, b: Variable): boolean =>
  a.role === b.role || (a.role !== 'function' && b.role !== 'function' && !(a.type && b.type));

/** For each of the shown solution's names, the likeliest of the user's come first. */
export function matchNames(shown: Outline, own: Outline): Map<string, Match[]> {
  const { unlike, perRival } = COSTS.match;
  const [shownUses, ownUses] = [usesOf(shown), usesOf(own)];
  const [shownParameters, ownParameters] = [parametersOf(shown), parametersOf(own)];
  const candidates = firstOfEach(own);
  // A pointer that starts from a parameter often does the parameter's job.
  const isParameter = ({ name, node }: Variable, parameter?: string) =>
    !!parameter && (name === parameter || own.grammar.initialOf(node)?.text === parameter);
  const likeness = (a: Variable, b: Variable) =>
    overlap(shownUses.get(a.name)!, ownUses.get(b.name)!) +
    (a.name === b.name ? SIGNS.sameName : 0) +
    (isParameter(b, ownParameters[shownParameters.indexOf(a.name)]) ? SIGNS.sameParameter : 0) +
    (a.role === b.role ? 0 : SIGNS.otherRole);

  return new Map(
    firstOfEach(shown).map((variable) => {
      const ranked = candidates
        .filter((other) => couldStandFor(variable, other))
        .map((other) => ({ name: other.name, alike: likeness(variable, other) }))
        .sort((a, b) => b.alike - a.alike)
        .slice(0, MOST_MATCHES);
      const matches = ranked.map(({ name, alike }) => ({
        name,
        cost: unlike * Math.max(0, 1 - 2 * alike) + perRival * (ranked[0].alike - alike),
      }));
      return [variable.name, matches];
    }),
  );
}

/** One of the user's names for each, the surest first, and none twice. */
export function bestNames(matches: Map<string, Match[]>): Record<string, string> {
  const pairs = [...matches]
    .flatMap(([from, all]) => all.map((match) => ({ from, ...match })))
    .sort((a, b) => a.cost - b.cost);
  const [chosen, taken] = [new Map<string, string>(), new Set<string>()];
  for (const { from, name } of pairs) {
    if (chosen.has(from) || taken.has(name)) continue;
    chosen.set(from, name);
    taken.add(name);
  }
  return Object.fromEntries(chosen);
}
