/** What has come before a value, as far as the conditions need it. Checking and sampling share it. */
import type { Context } from '../../problem/layout/build.ts';
import { POSITION, type Token, valueOf, type Whole } from '../../problem/layout/layout.ts';
import { placesIn, type Term } from '../limits/terms.ts';
import { ceilingOf, evaluate, floorOf, holds, least, type Lookup, most } from './arithmetic.ts';
import type { Condition } from './conditions.ts';
import type { Plan, Variable } from './plan.ts';

export const sizeOf = (token: Token): Whole => (typeof token === 'string' ? token.length : token);

/** How many values of it follow, in its list or its rows. */
export const leftIn = ({ list }: Variable, { position, latest, rowsLeft }: Context): number =>
  list ? Number(valueOf(list.last, latest)) - position! : rowsLeft;

function isConnected(edges: [Token, Token][], nodes: number): boolean {
  const leaders = new Map<Token, Token>();
  function leaderOf(node: Token): Token {
    for (let next; (next = leaders.get(node)) !== undefined; node = leaders.get(node)!)
      leaders.set(node, leaders.get(next) ?? next);
    return node;
  }
  for (const [from, to] of edges)
    if (leaderOf(from) !== leaderOf(to)) leaders.set(leaderOf(from), leaderOf(to));
  return leaders.size >= nodes - 1;
}

export function historyOf({ variables }: Plan) {
  /** The values of each name in its latest list or rows. */
  const columns = new Map<string, Token[]>();
  const ended = new Set<string>();
  const sums = new Map<Condition, bigint>();
  const keys = new Map<Condition, Set<string>>();

  const columnOf = (name: string): Token[] => (ended.has(name) ? [] : (columns.get(name) ?? []));

  /** `own` is tried as the variable's value. */
  const lookupAt =
    (variable: Variable, { position, latest }: Context, own?: Token): Lookup =>
    (name) => {
      if (name === variable.name) return sizeOf(own!);
      if (name === POSITION) return position!;
      const { list } = variables.get(name)!;
      return sizeOf(list ? columns.get(name)![position! - list.first] : latest.get(name)!);
    };

  /** The least and the greatest value that the earlier ones allow. */
  function rangeAt(
    variable: Variable,
    context: Context,
    isWanted = (_: Term) => true,
  ): [bigint, bigint] {
    const lookup = lookupAt(variable, context);
    let [low, high] = variable.range;
    for (const term of variable.lows.filter(isWanted))
      low = most(low, ceilingOf(evaluate(term, lookup)));
    for (const term of variable.highs.filter(isWanted))
      high = least(high, floorOf(evaluate(term, lookup)));
    return [low, high];
  }

  /** The first node and the last of a graph. */
  function nodesAt(names: string[], context: Context): [first: number, last: number] {
    const isOutside = (term: Term) =>
      placesIn(term).every(({ name }) => context.latest.has(name) && !names.includes(name));
    const ends = names.map((name) => rangeAt(variables.get(name)!, context, isOutside).map(Number));
    return [Math.min(...ends.map(([first]) => first)), Math.max(...ends.map(([, last]) => last))];
  }

  function keyOf(
    { kind, names }: Condition & { names: string[] },
    variable: Variable,
    context: Context,
    own: Token,
  ): string {
    const tokens = names.map((name) =>
      String(name === variable.name ? own : context.latest.get(name)),
    );
    return (kind === 'simple' ? tokens.sort() : tokens).join(' ');
  }

  function isWhole(names: string[], variable: Variable, context: Context, own: Token): boolean {
    const last = [...columnOf(variable.name), own];
    const others = names.length > 1 && columns.get(names.find((name) => name !== variable.name)!)!;
    const edges = last.map((end, at): [Token, Token] => [end, others ? others[at] : at + 2]);
    const [first, final] = others ? nodesAt(names, context) : [0, edges.length];
    return isConnected(edges, final - first + 1);
  }

  function keeps(condition: Condition, variable: Variable, context: Context, own: Token): boolean {
    const lookup = lookupAt(variable, context, own);
    switch (condition.kind) {
      case 'compare':
        return holds(condition, lookup);
      case 'total':
        return (
          (sums.get(condition) ?? 0n) + floorOf(evaluate(condition.term, lookup)) <= condition.most
        );
      case 'alphabet':
        return [...String(own)].every((letter) => condition.alphabet.includes(letter));
      case 'among':
        return condition.values.some((value) => String(value) === String(own));
      case 'distinct':
      case 'simple':
        return !keys.get(condition)?.has(keyOf(condition, variable, context, own));
      case 'sorted': {
        const before = columnOf(variable.name).at(-1) ?? own;
        return condition.direction > 0 ? before <= own : before >= own;
      }
      case 'connected':
        return leftIn(variable, context) > 0 || isWhole(condition.names, variable, context, own);
    }
  }

  function add(variable: Variable, context: Context, own: Token): void {
    const { name, closes } = variable;
    const isLast = leftIn(variable, context) === 0;
    if (ended.delete(name) || !columns.has(name)) columns.set(name, []);
    columns.get(name)!.push(own);
    if (isLast) ended.add(name);
    for (const condition of closes) {
      if (condition.kind === 'total') {
        const amount = floorOf(evaluate(condition.term, lookupAt(variable, context, own)));
        sums.set(condition, (sums.get(condition) ?? 0n) + amount);
      } else if (condition.kind === 'distinct' || condition.kind === 'simple') {
        const seen = keys.get(condition) ?? new Set<string>();
        keys.set(
          condition,
          isLast ? new Set() : seen.add(keyOf(condition, variable, context, own)),
        );
      }
    }
  }

  return { sums, lookupAt, rangeAt, nodesAt, keeps, add };
}

export type History = ReturnType<typeof historyOf>;
