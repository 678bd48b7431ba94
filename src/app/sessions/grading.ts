import type { Listing } from '../../../judge/problem/listing.ts';
import { type Day, dayOf } from '../../progress/days.ts';
import { regrade } from '../../progress/regrade.ts';
import { proposeGrade } from '../../progress/schedule.ts';
import { db } from '../../storage/database.ts';
import { keep } from '../../storage/keep.ts';
import type { Evidence, Grade, Review, Session } from '../../storage/records.ts';
import { submissionsOf } from '../../storage/submissions.ts';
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
    isSuggested: true,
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
    keep('reviews', [{ ...review, grade, isSuggested: false, updatedAt }]),
  );
}

/** Takes what has been measured of a day's solves into that day's review, if it has one. */
export const weighGrowth = ({ id, difficulty }: Listing, day: Day): Promise<void> =>
  write(`growth/${id}/${day}`, () =>
    db.transaction('rw', db.reviews, db.submissions, async () => {
      const review = await db.reviews.get([id, day]);
      if (review) await keep('reviews', [regrade(review, await submissionsOf(id), difficulty)]);
    }),
  );
