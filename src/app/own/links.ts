import { messageOf } from '../../../judge/base/fault.ts';
import { packLink, type Shared } from '../../../judge/own/link.ts';
import { toast } from '../state/toasts.svelte.ts';

export const linkTo = async (shared: Shared): Promise<string> =>
  new URL(`#/shared/${await packLink(shared)}`, location.href).href;

/** Says whether it was copied. */
export async function copyLinkTo(shared: Shared): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(await linkTo(shared));
    return true;
  } catch (error) {
    toast(`No link was copied. ${messageOf(error)}`);
    return false;
  }
}
