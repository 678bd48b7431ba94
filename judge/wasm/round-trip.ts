/** An encoder and its decoder, between which nothing may pass but the encoded text. */
import { type JsonText, typeOfValue } from '../base/json.ts';
import { clip } from '../base/text.ts';
import type { FunctionCalling } from '../problem/calling.ts';
import type { Ending } from './job.ts';

/** What a guest is given in place of a case's arguments. */
export type Leg = { encode: unknown[] } | { decode: unknown };

/** `call` starts from a fresh copy of the program each time, so no global outlives a leg. */
export async function roundTrip(
  { name, inverse }: FunctionCalling,
  args: JsonText,
  call: (leg: JsonText) => Promise<Ending>,
): Promise<Ending> {
  const there = await call(`{"encode":${args}}`);
  if (there.kind !== 'returned') return there;
  if (typeOfValue(there.value) === 'other')
    return { ...there, advice: `${name} must return a string.` };
  const back = await call(`{"decode":${there.value}}`);
  const told = `${name} gave ${clip(there.value, 200)}, which is all that ${inverse!.name} gets.`;
  if (back.kind === 'threw') return { ...back, message: `${back.message}\n${told}` };
  return back.kind === 'returned' ? { ...back, advice: told } : back;
}
