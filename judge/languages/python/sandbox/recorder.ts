/** The host's end of guest/recorder.py. It asks nothing at the end, as the run may have been cut anywhere. */
import type { Recorder } from '../../../wasm/guest.ts';
import { startProfile } from '../../../wasm/profile.ts';
import {
  DEPTH_CAP,
  MAX_DEPTH,
  type Moment,
  type Site,
  SITE_BITS,
  STEP_CAP,
} from '../../../wasm/recording.ts';
import { call, type CPython, importFrom, newBytes, readBytes } from './machine.ts';

const LIMITS = { DEPTH_CAP, MAX_DEPTH, SITE_BITS, STEP_CAP };

const decoder = new TextDecoder();

export async function installRecorder(machine: CPython): Promise<Recorder> {
  const { streams } = machine;
  await call(machine, await importFrom(machine, 'recorder', 'prepare'), newBytes(machine, ''));
  const begin = await importFrom(machine, 'recorder', 'begin');
  let moments: Moment[] = [];
  /** At `address` lie the number of steps, the last active one, and then the steps. */
  let begun: { sites: Site[]; address: number };
  let profiler: ReturnType<typeof startProfile> | undefined;
  return {
    async begin(request) {
      moments = [];
      profiler = request.kind === 'profile' ? startProfile(machine) : undefined;
      streams.tick = profiler?.tick;
      streams.record = (bytes) =>
        moments.push({ ...JSON.parse(decoder.decode(bytes)), logBytes: streams.log.written });
      const text = newBytes(machine, JSON.stringify({ ...request, ...LIMITS }));
      begun = JSON.parse(readBytes(machine, await call(machine, begin, text)));
    },
    async finish(gas) {
      const { sites, address } = begun;
      const [count, lastActive] = new Int32Array(machine.bytes.buffer, address, 2);
      const timeline = new Int32Array(machine.bytes.buffer, address + 8, count).slice();
      return { moments, timeline, lastActive, sites, profile: profiler?.finish(gas) };
    },
  };
}
