import { Halted, type Recorder } from '../../../wasm/guest.ts';
import type { Log } from '../../../wasm/log.ts';
import { type Pointer, refuel } from '../../../wasm/machine.ts';
import { startProfile } from '../../../wasm/profile.ts';
import {
  call,
  evaluate,
  newFunction,
  newString,
  readBuffer,
  readString,
  type Realm,
  withBytes,
} from './values.ts';

function fnv1a(bytes: Uint8Array): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < bytes.length; i++) hash = Math.imul(hash ^ bytes[i], 0x01000193);
  return hash;
}

/** The host's end of guest/recorder.ts. It is loaded only for a replay, so judging never pays for it. */
export async function installRecorder(
  judge: Realm,
  userGlobal: Pointer,
  log: Log,
): Promise<Recorder> {
  const { machine, context } = judge;
  const { default: script } = await import('../guest/recorder.ts?guest');
  await evaluate(judge, `var recorder = ${script}`, 'recorder');
  const ask = async (step: string, ...args: Pointer[]) =>
    call(judge, await evaluate(judge, `recorder.${step}`, 'recorder'), ...args);

  const halt = newFunction(judge, () => {
    throw new Halted();
  });
  // A loop over characters is far too slow in the guest.
  const hash = newFunction(judge, (argv) => {
    let digest = 0;
    withBytes(judge, argv, (bytes) => (digest = fnv1a(bytes)));
    return machine.api.newNumber(context, digest);
  });
  let profiler: ReturnType<typeof startProfile> | undefined;
  const tick = newFunction(judge, (argv) => profiler?.tick(machine.api.getNumber(context, argv)));
  await ask(
    'install',
    userGlobal,
    halt,
    newFunction(judge, () => machine.api.newNumber(context, log.written)),
    hash,
    tick,
  );

  return {
    begin(request) {
      profiler = request.kind === 'profile' ? startProfile(machine) : undefined;
      return ask('begin', newString(judge, JSON.stringify(request)));
    },

    async finish(gas) {
      if (profiler)
        return {
          moments: [],
          timeline: new Int32Array(),
          depths: new Int32Array(),
          profile: profiler.finish(gas),
        };
      refuel(machine);
      return {
        moments: JSON.parse(readString(judge, await ask('moments'))),
        timeline: new Int32Array(readBuffer(judge, await ask('timeline'))),
        depths: new Int32Array(readBuffer(judge, await ask('depths'))),
      };
    },
  };
}
