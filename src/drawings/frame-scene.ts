import type { Json } from '../../judge/json.ts';
import type { Definition } from '../../judge/problem.ts';
import { searchOf } from '../../judge/reference.ts';
import type { Scene } from '../../judge/scene.ts';
import type { Frame } from '../../judge/trace/frame.ts';
import type { Trace } from '../../judge/trace/trace.ts';

/** What to draw for one step of a search. */
export function frameScene(
  definition: Definition,
  args: Json[],
  _trace: Trace,
  { event }: Frame,
): Scene {
  return event ? searchOf(definition).scene(event.state, ...args) : definition.picture(...args);
}
