/** A problem of the user's own, as it rests. Blobs are read only when wanted, and reach a worker uncopied. */
import type { Listing } from '../../judge/problem/listing.ts';

export const LARGE_FIELDS = ['tests', 'images'] as const;

export type LargeField = (typeof LARGE_FIELDS)[number];

export interface Packed {
  listing: Listing;
  isDeleted?: boolean;
  /** As JSON, without the fields that are in `large`. */
  file: Blob;
  /** The digest of each field that is stored apart, so that versions share it. */
  large?: Partial<Record<LargeField, string>>;
  /** Those fields as JSON, by digest. */
  values: Record<string, Blob>;
}

/** The whole problem as JSON. */
export function wholeFile({ file, large = {}, values }: Packed): Blob {
  const fields = Object.entries(large).flatMap(([field, digest]) => [
    `,"${field}":`,
    values[digest],
  ]);
  return new Blob([file.slice(0, -1), ...fields, '}']);
}
