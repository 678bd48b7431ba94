import { shortRow } from '../../kit/excerpts.ts';
import {
  allLists,
  between,
  choice,
  type Conclusion,
  counted,
  type Edge,
  int,
  layoutOf,
  numeral,
  type Scene,
  stdioDefinition,
  times,
} from '../../kit/index.ts';
import { misplaced, surplus, tokensOf } from '../../kit/printed.ts';
import { listed } from '../../kit/subproblems.ts';
import {
  chainToOpposite,
  componentsOf,
  type Guest,
  implicationsOf,
  showNode,
  type Sign,
} from './implications.ts';

export interface Input {
  m: number;
  guests: Guest[];
}

export const MOST = 100_000;
export const SIGNS: Sign[] = ['+', '-'];

const NONE = 'IMPOSSIBLE';
const MOST_DRAWN = 16;

export const layout = layoutOf('n m / guests: n × (s x t y)', {
  n: int(1, MOST),
  m: int(1, MOST),
  s: choice(SIGNS),
  x: between(1, 'm'),
  t: choice(SIGNS),
  y: between(1, 'm'),
});

/** A setting, or else the node of a lamp that can be neither on nor off. */
function settle({ m, guests }: Input) {
  const forces = implicationsOf(m, guests);
  const component = componentsOf(forces);
  const leads = times(m, (lamp) => component[2 * lamp] - component[2 * lamp + 1]);
  const signs = leads.includes(0) ? undefined : leads.map((lead) => (lead > 0 ? '+' : '-'));
  return { forces, signs, stuck: 2 * leads.indexOf(0) };
}

/** The index of the first guest who gets neither wish, or -1. */
const deniedBy = (signs: string[], guests: Guest[]): number =>
  guests.findIndex(({ s, x, t, y }) => signs[x - 1] !== s && signs[y - 1] !== t);

/** It tries the setting of `solve` first, so that the two print the same if that is right. */
function solveSlowly(input: Input) {
  if (input.m > 8) return undefined;
  const settings = [settle(input).signs, ...allLists(SIGNS, input.m)];
  return [settings.find((signs) => signs && deniedBy(signs, input.guests) < 0) ?? NONE];
}

function check(output: string, answer: string, { m, guests }: Input): string | undefined {
  const signs = tokensOf(output);
  if (signs[0] === NONE)
    return answer.trim() === NONE
      ? surplus(signs[1], NONE)
      : `You printed ${NONE}, but a setting suits every guest.`;
  const bad = signs.findIndex((sign) => sign !== '+' && sign !== '-');
  if (bad >= 0) return misplaced(signs[bad], 'a single + or -');
  if (signs.length !== m)
    return `Your output has ${counted(signs.length, 'sign')}, for ${counted(m, 'lamp')}.`;
  const at = deniedBy(signs, guests);
  if (at < 0) return undefined;
  const { s, x, t, y } = guests[at];
  return `Your setting gives guest ${numeral(at + 1)} neither ${s} ${x} nor ${t} ${y}.`;
}

function chainsScene(chains: number[][]): Scene | undefined {
  const nodes = [...new Set(chains.flat())];
  if (nodes.length > MOST_DRAWN) return undefined;
  const edges = chains.flatMap((chain, which) =>
    chain
      .slice(1)
      .map((to, at): Edge => [
        nodes.indexOf(chain[at]),
        nodes.indexOf(to),
        { tone: which === 0 ? 'red' : 'blue' },
      ]),
  );
  const marked = chains.map(([first]) => nodes.indexOf(first));
  const names = nodes.map(showNode);
  return { kind: 'graph', size: nodes.length, directed: true, edges, names, marked };
}

function conclude(input: Input): Conclusion {
  const { forces, signs, stuck } = settle(input);
  if (signs) {
    const granted = input.guests.map(({ s, x, t, y }) => (signs[x - 1] === s ? s + x : t + y));
    const row = shortRow(signs);
    return {
      text: `The setting ${listed(signs, ' ')} grants each guest a wish. In their order, those are: ${listed(granted)}.`,
      scene: row && { ...row, first: 1 },
    };
  }
  const chains = [stuck, stuck + 1].map((node) => chainToOpposite(forces, node));
  const [on, off] = chains.map((chain) => listed(chain.map(showNode), ' → '));
  return {
    text: `A guest who is denied one wish must get the other. So lamp ${stuck / 2 + 1} cannot be on, as that forces ${on}. Nor can it be off, as that forces ${off}.`,
    scene: chainsScene(chains),
  };
}

export default stdioDefinition<Input>({
  layout,
  severalAnswers: true,
  solve: (input) => [settle(input).signs ?? NONE],
  solveSlowly,
  check,
  conclude,
  showsMethod: true,
});
