/** The host's end of guest/recorder.py. It asks nothing at the end, as the run may have been cut anywhere. */
import type { Recorder } from '../../../wasm/guest.ts';
import { startProfile } from '../../../wasm/profile.ts';
import {
  DEPTH_CAP,
  EXITS,
  type Moment,
  RESULT,
  type Site,
  SITE_BITS,
  STEP_CAP,
} from '../../../wasm/recording.ts';
import { call, type CPython, importFrom, newBytes, readBytes } from './machine.ts';

const CONSTANTS = { DEPTH_CAP, EXITS, RESULT, SITE_BITS, STEP_CAP };

const decoder = new TextDecoder();

export async function installRecorder(machine: CPython): Promise<Recorder> {
  const { streams } = machine;
  await call(machine, await importFrom(machine, 'recorder', 'prepare'), newBytes(machine, ''));
  const begin = await importFrom(machine, 'recorder', 'begin');
  let moments: Moment[] = [];
  /** At `address` lie the number of steps, and room for `STEP_CAP` steps and as many depths. */
  let begun: { sites: Site[]; address: number };
  let profiler: ReturnType<typeof startProfile> | undefined;
  return {
    async begin(request) {
      moments = [];
      profiler = request.kind === 'profile' ? startProfile(machine) : undefined;
      streams.tick = profiler?.tick;
      streams.record = (bytes) =>
        moments.push({ ...JSON.parse(decoder.decode(bytes)), logBytes: streams.log.written });
      const text = newBytes(machine, JSON.stringify({ ...request, ...CONSTANTS }));
      begun = JSON.parse(readBytes(machine, await call(machine, begin, text)));
    },
    async finish(gas) {
      const { sites, address } = begun;
      const [count] = new Int32Array(machine.bytes.buffer, address, 1);
      const [timeline, depths] = [1, 1 + STEP_CAP].map((start) =>
        new Int32Array(machine.bytes.buffer).slice(
          address / 4 + start,
          address / 4 + start + count,
        ),
      );
      return { moments, timeline, depths, sites, profile: profiler?.finish(gas) };
    },
  };
}
