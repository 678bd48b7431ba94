import { connect, type Connection } from './connection.ts';
import type { Progress } from './context.ts';
import type { Maker } from './suites.ts';

/** Asks a second judge worker, which then ends and so gives its memory back. */
function inTwin<T>(ask: (twin: Connection) => Promise<T>): Promise<T> {
  const twin = connect(new Worker(location.href, { type: 'module' }));
  return ask(twin).finally(twin.close);
}

/** For the judge worker, whose own script the twin runs. */
export const makerOf = (problemId: string): Maker => ({
  suite(onProgress) {
    const onUpdate = ({ done, total }: Progress) => onProgress(done, total);
    return inTwin((twin) => twin.ask('makeSuite', { problemId, onUpdate }));
  },
  large: (group) => inTwin((twin) => twin.ask('makeLarge', { problemId }, group)),
});
