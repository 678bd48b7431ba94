import type { Moment } from '../../wasm/recording.ts';

/** The log as it was at `moment`, from the log of a run that was stopped at `last`. */
export function logAt(moment: Moment, last: Moment, log: string): string {
  const encoder = new TextEncoder();
  const bytes = encoder.encode(log);
  // A long log has lost its middle, so what comes after the gap is counted from the end.
  const gap = /\n… [\d,]+ bytes left out …\n/.exec(log);
  const head = gap ? encoder.encode(log.slice(0, gap.index)).length : Infinity;
  const end =
    moment.logBytes <= head
      ? moment.logBytes
      : Math.max(
          head + encoder.encode(gap![0]).length,
          bytes.length - last.logBytes + moment.logBytes,
        );
  return new TextDecoder().decode(bytes.subarray(0, end));
}
