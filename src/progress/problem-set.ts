/** Where a contest's problems come from. */
import type { Random } from '../../judge/base/random.ts';
import type { OwnProblem } from '../../judge/own/format.ts';
import { DIFFICULTIES } from '../../judge/problem/listing.ts';
import { FEWEST_PROBLEMS } from './contest.ts';
import { isSolved, type Standing } from './standing.ts';

const levelOf = ({ difficulty }: Standing): number => DIFFICULTIES.indexOf(difficulty);

/**
 * Unsolved problems go first. Within that, the set is spread over the difficulties and then over the
 * tracks. It runs from easy to hard.
 */
export function drawProblems(pool: Standing[], count: number, random: Random): Standing[] {
  const left = random.shuffle(pool);
  const drawn: Standing[] = [];
  const alike = (one: Standing, field: 'difficulty' | 'track'): number =>
    drawn.filter((other) => other[field] === one[field]).length;
  while (drawn.length < count && left.length > 0) {
    left.sort(
      (a, b) =>
        +isSolved(a) - +isSolved(b) ||
        alike(a, 'difficulty') - alike(b, 'difficulty') ||
        alike(a, 'track') - alike(b, 'track'),
    );
    drawn.push(left.shift()!);
  }
  return drawn.sort((a, b) => levelOf(a) - levelOf(b));
}

type Sent = Pick<OwnProblem, 'id' | 'title' | 'tags' | 'origin'>;

export interface SentContest {
  /** It is the same for as long as its problems keep their tags. */
  id: string;
  title: string;
  ids: string[];
}

/** Such as "B. Largest", "C2 - Paths" or "Problem 3. Cows". */
const LABEL = /^(?:Problem )?([A-Z]\d*|\d+)\s*[.:-]\s/;

/** They came in order, but one that was edited or sent again has moved to the end. */
function inOrder(problems: Sent[]): Sent[] {
  const labelOf = ({ title }: Sent) => LABEL.exec(title)?.[1];
  return problems.every(labelOf)
    ? problems.toSorted((a, b) => labelOf(a)!.localeCompare(labelOf(b)!, 'en', { numeric: true }))
    : problems;
}

/**
 * Competitive Companion gives a problem its address, and its judge and contest as tags. `problems` runs
 * from the oldest on, and the contests from the newest.
 */
export function sentContests(problems: Sent[]): SentContest[] {
  const groups = new Map<string, Sent[]>();
  for (const problem of problems.filter(({ origin, tags }) => origin && tags.length > 0)) {
    const id = problem.tags.join(' - ');
    groups.set(id, [...(groups.get(id) ?? []), problem]);
  }
  return [...groups]
    .filter(([, members]) => members.length >= FEWEST_PROBLEMS)
    .map(([id, members]) => ({
      id,
      title: members[0].tags.slice(1).join(' - ') || id,
      ids: inOrder(members).map((one) => one.id),
    }))
    .reverse();
}
