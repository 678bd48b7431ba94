import type { Listing } from '../../../judge/problem/listing.ts';
import { dayOf } from '../../progress/days.ts';
import { proposeGrade } from '../../progress/schedule.ts';
import { db } from '../../storage/database.ts';
import type { Evidence, Grade, Review } from '../../storage/records.ts';
import { saveReview } from '../../storage/reviews.ts';
import { write } from '../state/storage-health.svelte.ts';

/** Records today's review with the grade that the evidence suggests, unless today has one. */
export function recordReview({ id, difficulty }: Listing, evidence: Evidence): Promise<void> {
  const updatedAt = Date.now();
  const review = {
    problemId: id,
    day: dayOf(updatedAt),
    grade: proposeGrade(evidence, difficulty),
    evidence,
    updatedAt,
  };
  return write(
    `review/${id}`,
    async () => (await db.reviews.get([id, review.day])) ?? saveReview(review),
  );
}

export function changeGrade(review: Review, grade: Grade): Promise<void> {
  const updatedAt = Math.max(Date.now(), review.updatedAt + 1);
  return write(`grade/${review.problemId}`, () => saveReview({ ...review, grade, updatedAt }));
}
