import type { Difficulty } from '../../judge/problem/listing.ts';
import type { Review, Submission } from '../storage/records.ts';
import { dayOf } from './days.ts';
import { proposeGrade } from './schedule.ts';
import { slowerOf } from './standing.ts';

/** A review is graded at the verdict, and the growth of its day's solves is known only later. */
export function regrade(review: Review, submissions: Submission[], difficulty: Difficulty): Review {
  const solves = submissions.filter(
    ({ verdict, at }) => verdict === 'accepted' && dayOf(at) === review.day,
  );
  const isSlower = review.evidence.solved && slowerOf(solves) !== undefined;
  if (isSlower === !!review.evidence.isSlower) return review;
  const evidence = { ...review.evidence, isSlower };
  const follows = review.isSuggested && review.grade === proposeGrade(review.evidence, difficulty);
  return {
    ...review,
    evidence,
    grade: follows ? proposeGrade(evidence, difficulty) : review.grade,
    // Only just later, so that a grade which was picked meanwhile on another device wins the merge.
    updatedAt: review.updatedAt + 1,
  };
}
