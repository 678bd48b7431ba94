/** The plan from whose page the user went to a problem. It outlasts a reload. */
import { readLocal, writeLocal } from '../../storage/local.ts';

const KEY = 'frontier/opened-plan';

let opened = readLocal<string>(KEY);

export const openedPlan = (): string | undefined => opened;

export function noteOpenedPlan(id: string | undefined): void {
  opened = id;
  writeLocal(KEY, id);
}
