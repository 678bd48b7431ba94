import type { Troubled } from '../../storage/folder/sync.ts';
import type { Place, Standing } from './folder.svelte.ts';

export const TROUBLES: Record<Troubled['trouble'], string> = {
  partial:
    'is cut short, and may still be syncing. What it holds was read. If it stays like this, open Frontier on each of your devices so that they save the missing work again, and then delete it.',
  waiting:
    'names a problem whose cases or pictures have not arrived. The problem shows once they do.',
  placeholder:
    'stands for a file that iCloud has not downloaded. Choose Keep Downloaded for the folder.',
  unreadable: 'could not be read, and is being tried again.',
  damaged:
    'is damaged. Its undamaged records were read. Open Frontier on each of your devices so that they save the rest again, and then delete it.',
  conflict: 'is a copy that a sync service made. All of it was read, so you can delete it.',
  newer:
    'has work from a newer version of Frontier, which is left as it is. Update the app to read it.',
};

export function whyStuck(
  place: Place,
  { fault, message }: Extract<Standing, { kind: 'stuck' }>,
): string {
  switch (fault) {
    case 'forbidden':
      return place.kind === 'picked'
        ? 'The browser needs your permission to use the folder again.'
        : `The folder cannot be written. ${message}`;
    case 'gone':
      return 'The folder is gone. It may have been moved, or be on a drive that is not connected.';
    case 'full':
      return 'The disk that holds the folder is full.';
    case 'unreachable':
      return 'The server does not answer. Start frontier serve --data again.';
    case 'other':
      return message;
  }
}
