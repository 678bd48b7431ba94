import { counted, listed } from '../../../judge/base/text.ts';
import type { Merged } from '../../../judge/own/import/merge.ts';

/** What became of one imported problem. There is no `merge` for one that is new. */
export interface Arrived {
  title: string;
  merge?: Omit<Merged, 'problem'>;
}

function tellOne({ title, merge }: Arrived): string {
  if (!merge) return `Added ${title}.`;
  const { changed, kept, replaced } = merge;
  return [
    changed.length > 0
      ? `Updated the ${listed(changed)} of ${title}.`
      : `${title} is here already, and the import changed nothing.`,
    replaced.length > 0 && `That replaced your edit to the ${listed(replaced)}.`,
    `Your ${listed(['drafts', ...kept.filter((name) => !replaced.includes(name))])} are kept.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function tellImport(all: Arrived[]): string {
  if (all.length === 1) return tellOne(all[0]);
  const count = (holds: (one: Arrived) => unknown) => all.filter(holds).length;
  const [added, updated] = [
    count(({ merge }) => !merge),
    count(({ merge }) => merge?.changed.length),
  ];
  const same = all.length - added - updated;
  const overruled = all.filter(({ merge }) => merge?.replaced.length).map(({ title }) => title);
  return [
    added > 0 && `Added ${counted(added, 'problem')}.`,
    updated > 0 && `Updated ${counted(updated, 'problem')}.`,
    same > 0 && `${counted(same, 'problem was/problems were')} here already.`,
    overruled.length > 0 && `That replaced your edits to ${listed(overruled)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
