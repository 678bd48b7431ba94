import type { Listing } from '../../../judge/problem/listing.ts';
import { dayOf } from '../../progress/days.ts';
import { proposeGrade } from '../../progress/schedule.ts';
import { db } from '../../storage/database.ts';
import { keep } from '../../storage/keep.ts';
import type { Evidence, Grade, Review, Session } from '../../storage/records.ts';
import { write } from '../state/storage-health.svelte.ts';

/** Records a review with the grade that the evidence suggests, unless its day has one. */
export function recordReview(
  { id, difficulty }: Listing,
  evidence: Evidence,
  session?: Session,
): Promise<void> {
  const updatedAt = Date.now();
  const review = {
    problemId: id,
    day: dayOf(session?.ended?.at ?? updatedAt),
    sittingId: session?.id,
    grade: proposeGrade(evidence, difficulty),
    evidence,
    updatedAt,
  };
  return write(
    `review/${id}`,
    async () => (await db.reviews.get([id, review.day])) ?? keep('reviews', [review]),
  );
}

export function changeGrade(review: Review, grade: Grade): Promise<void> {
  const updatedAt = Math.max(Date.now(), review.updatedAt + 1);
  return write(`grade/${review.problemId}`, () =>
    keep('reviews', [{ ...review, grade, updatedAt }]),
  );
}
