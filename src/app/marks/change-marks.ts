import { type MarkChange, setMarks } from '../../storage/marks.ts';
import { write } from '../state/storage-health.svelte.ts';
import { toast } from '../state/toasts.svelte.ts';

/** Once they are stored, it says so and offers to undo them. It gives whether they were. */
export async function changeMarks(changes: MarkChange[], message: string): Promise<boolean> {
  const record = `marks/${changes.map(({ set, problemId }) => `${set}/${problemId}`).join()}`;
  let isStored = false;
  await write(record, async () => {
    const undoing = await setMarks(changes);
    isStored = true;
    toast(message, { label: 'Undo', run: () => write(record, () => setMarks(undoing)) });
  });
  return isStored;
}
