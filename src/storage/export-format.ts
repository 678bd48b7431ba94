/** The export file. See docs/storage.md. Every earlier version must stay readable. */
import * as v from 'valibot';
import { ownProblem } from '../../judge/own/format.ts';
import * as records from './records.ts';

export const FORMAT = 'frontier-export';
export const VERSION = 3;

export const exportFile = v.object({
  format: v.literal(FORMAT),
  version: v.picklist([1, 2, VERSION]),
  exportedAt: records.moment,
  texts: v.array(records.text),
  setAside: v.array(records.text),
  submissions: v.array(records.submission),
  studies: v.array(records.study),
  reviews: v.array(records.review),
  settings: records.settings,
  // Version 1 has neither of these.
  versions: v.optional(v.array(records.version), []),
  sittings: v.optional(v.array(records.sitting), []),
  // Nor has version 2 this.
  problems: v.optional(
    v.array(
      v.object({
        updatedAt: records.moment,
        isDeleted: v.optional(v.boolean()),
        problem: ownProblem,
      }),
    ),
    [],
  ),
});

export type ExportFile = v.InferOutput<typeof exportFile>;
