import { db } from './database.ts';
import type { Review } from './records.ts';

/** A problem has one review a day. Of two for the same day, the one changed last stands. */
export function saveReview(review: Review): Promise<boolean> {
  return db.transaction('rw', db.reviews, async () => {
    const stored = await db.reviews.get([review.problemId, review.day]);
    if (stored && stored.updatedAt >= review.updatedAt) return false;
    await db.reviews.put(review);
    return true;
  });
}
