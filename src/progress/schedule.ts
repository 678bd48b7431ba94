import { FSRSAlgorithm, type FSRSState, Rating } from 'ts-fsrs';
import { counted } from '../../judge/base/text.ts';
import type { Difficulty } from '../../judge/problem/listing.ts';
import type { Evidence, Grade, Mark, Review, Submission } from '../storage/records.ts';
import { type Day, dayAfter, dayOf, daysBetween } from './days.ts';
import { about } from './standing.ts';

const RATINGS = {
  again: Rating.Again,
  hard: Rating.Hard,
  good: Rating.Good,
  easy: Rating.Easy,
} as const;

export const GRADES = Object.keys(RATINGS) as Grade[];

const EXPECTED_MINUTES: Record<Difficulty, number> = { easy: 15, medium: 25, hard: 40 };

// Short-term steps would bring a problem back within minutes.
const algorithm = new FSRSAlgorithm({ enable_short_term: false, enable_fuzz: false });

/**
 * The gap in days that each grade would give, kept in order as ts-fsrs's scheduler keeps them. That
 * scheduler is left out, since it doubles what the first page loads of the library.
 */
function gapsAfter(memory: FSRSState | null, elapsed: number): Record<Grade, number> {
  const [first, second, third, fourth] = GRADES.map((grade) =>
    algorithm.next_interval(
      algorithm.next_state(memory, elapsed, RATINGS[grade]).stability,
      elapsed,
    ),
  );
  const again = Math.min(first, second);
  const hard = Math.max(second, again + 1);
  const good = Math.max(third, hard + 1);
  return { again, hard, good, easy: Math.max(fourth, good + 1) };
}

/** The schedule is derived from the reviews and never stored, so two histories merge by union. */
export function dueDay(reviews: { day: Day; grade: Grade }[]): Day {
  const ordered = reviews.toSorted((a, b) => (a.day < b.day ? -1 : 1));
  const elapsed = ordered.map(({ day }, at) => daysBetween(ordered[at - 1]?.day ?? day, day));
  const { day, grade } = ordered.pop()!;
  const memory = ordered.reduce<FSRSState | null>(
    (before, review, at) => algorithm.next_state(before, elapsed[at], RATINGS[review.grade]),
    null,
  );
  return dayAfter(day, gapsAfter(memory, elapsed.at(-1)!)[grade]);
}

/**
 * For each solved problem. A first solve that was never graded counts as Good. One that was solved
 * elsewhere has the day on its mark, until it is reviewed.
 */
export function dueDays(
  submissions: Submission[],
  reviews: Review[],
  marks: Mark[] = [],
): Map<string, Day> {
  const dues = new Map<string, Day>();
  const accepted = submissions.filter(
    ({ verdict, samplesOnly }) => verdict === 'accepted' && !samplesOnly,
  );
  for (const { problemId, at } of accepted.sort((a, b) => a.at - b.at)) {
    if (dues.has(problemId)) continue;
    const own = about(reviews, problemId);
    dues.set(problemId, dueDay(own.length > 0 ? own : [{ day: dayOf(at), grade: 'good' }]));
  }
  for (const { set, problemId, due } of marks) {
    if (set !== 'elsewhere' || !due || dues.has(problemId)) continue;
    const own = about(reviews, problemId);
    dues.set(problemId, own.length > 0 ? dueDay(own) : due);
  }
  return dues;
}

const hintsIn = ({ hintsSeen, bugShown }: Pick<Evidence, 'hintsSeen' | 'bugShown'>): number =>
  hintsSeen + Number(bugShown ?? false);

export function proposeGrade(evidence: Evidence, difficulty: Difficulty): Grade {
  const { solved, failures, editorialSeen, activeMs } = evidence;
  const pace = activeMs / 60_000 / EXPECTED_MINUTES[difficulty];
  if (!solved || editorialSeen) return 'again';
  if (evidence.isSlower || hintsIn(evidence) > 0 || failures >= 3 || pace > 1.5) return 'hard';
  return failures === 0 && pace <= 0.5 ? 'easy' : 'good';
}

export const showEvidence = ({ solved, failures, editorialSeen, activeMs, ...rest }: Evidence) =>
  [
    !solved && 'not solved',
    rest.isSlower && 'right but slower',
    counted(failures, 'failed submit'),
    counted(hintsIn(rest), 'hint'),
    editorialSeen && 'the editorial',
    activeMs < 60_000 ? 'under a minute' : counted(Math.round(activeMs / 60_000), 'minute'),
  ]
    .filter(Boolean)
    .join(', ');
