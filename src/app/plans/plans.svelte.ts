/** A list's title and a target date are texts like any other. Its problems are a set of marks. */
import { type Plan, stagesOf } from '../../progress/plans.ts';
import { suppliedPlans } from '../../progress/supplied-plans.ts';
import { allMarks } from '../../storage/marks.ts';
import { allListings, tracks } from '../state/library.svelte.ts';
import { live } from '../state/live.svelte.ts';
import { openTexts } from '../state/texts.svelte.ts';

/** In place of a problem's id. */
const OWNER = 'plans';

/** A list with no title has been deleted. */
type Field = 'title' | 'target';

/** Call this while a component starts. */
export function openPlans() {
  const texts = openTexts(OWNER);
  const get = (field: Field, id: string): string => texts.get(`${field}/${id}`)?.text ?? '';
  const marks = live(allMarks, []);
  const membersOf = (id: string): string[] =>
    (marks.current ?? []).filter(({ set }) => set === id).map(({ problemId }) => problemId);
  const all: Plan[] = $derived.by(() => {
    const supplied = suppliedPlans(tracks, allListings());
    const lists = texts.under('title/').flatMap(({ name, text: title }) => {
      const id = name.slice('title/'.length);
      return title ? { id, title, stages: stagesOf(membersOf(id), allListings(), supplied) } : [];
    });
    return [...supplied, ...lists].map((plan) => ({
      ...plan,
      target: get('target', plan.id) || undefined,
    }));
  });
  return {
    get ready() {
      return texts.ready && marks.current !== undefined;
    },
    get all() {
      return all;
    },
    texts,
    get,
    membersOf,
    set: (field: Field, id: string, text: string): void => texts.set(`${field}/${id}`, text),
  };
}

export type Plans = ReturnType<typeof openPlans>;
