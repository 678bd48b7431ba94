/** An engine for interactors. It is called from within a solution's own reads and writes, so it never waits. */
import { showGas } from '../../../base/text.ts';
import type { Interactor, Turn } from '../../../wasm/dialogue.ts';
import { GuestThrew } from '../../../wasm/guest.ts';
import type { EngineFiles } from '../../../wasm/job.ts';
import {
  HeapExhausted,
  isOutOfGas,
  type Pointer,
  refuel,
  restoreSnapshot,
  takeSnapshot,
} from '../../../wasm/machine.ts';
import { isHostOverflow, StackExhausted } from '../../../wasm/stacks.ts';
import script from '../guest/interactor.ts?guest';
import { startMachine } from './machine.ts';
import { callAtOnce, evaluate, newRealm, newString, readString } from './values.ts';

const TURN_GAS = 2e9;

/** Gives the interactor that a source defines. A new dialogue ends the one before it. */
export async function openInteractors(files: EngineFiles): Promise<(source: string) => Interactor> {
  const machine = await startMachine(await files.module('quickjs.wasm'), 'small');
  const realm = newRealm(machine);
  await evaluate(realm, `const __interactor = ${script}`, 'interactor');
  const begin = await evaluate(realm, '__interactor.begin', 'interactor');
  const answer = await evaluate(realm, '__interactor.answer', 'interactor');
  const blank = takeSnapshot(machine);

  function whyEnded(error: unknown): string {
    if (isOutOfGas(machine)) return `It used over ${showGas(TURN_GAS)} gas on one line.`;
    if (error instanceof HeapExhausted) return 'It ran out of memory.';
    if (error instanceof StackExhausted || isHostOverflow(error)) return 'It recursed too deeply.';
    if (error instanceof GuestThrew) return 'It threw a value that cannot be shown.';
    throw error;
  }

  function turn(step: Pointer, ...texts: string[]): Turn {
    refuel(machine, TURN_GAS);
    try {
      const args = texts.map((text) => newString(realm, text));
      return JSON.parse(readString(realm, callAtOnce(realm, step, ...args)));
    } catch (error) {
      return { kind: 'fails', said: '', why: whyEnded(error) };
    }
  }

  return (source) => (secret) => {
    restoreSnapshot(machine, blank);
    return { opening: turn(begin, source, secret), answer: (line) => turn(answer, line) };
  };
}
