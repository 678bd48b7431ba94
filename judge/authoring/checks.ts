import { messageOf } from '../base/fault.ts';

export interface Check {
  name: string;
  ok: boolean;
  detail: string;
}

/** Notes what a proof returns or throws, and says whether it held. */
export type RunCheck = (name: string, prove: () => string | Promise<string>) => Promise<boolean>;

export const notingIn =
  (checks: Check[]): RunCheck =>
  async (name, prove) => {
    try {
      checks.push({ name, detail: await prove(), ok: true });
    } catch (error) {
      checks.push({ name, detail: messageOf(error), ok: false });
    }
    return checks.at(-1)!.ok;
  };

export function insist(holds: unknown, complaint: string): asserts holds {
  if (!holds) throw new Error(complaint);
}
