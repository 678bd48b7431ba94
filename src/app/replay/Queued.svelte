<!-- The problem's own picture, where what the program queues can be matched to the reference's states. -->
<script lang="ts">
  import type { Json, JsonText } from '../../../judge/base/json.ts';
  import { counted } from '../../../judge/base/text.ts';
  import type { Solution } from '../../../judge/languages/language.ts';
  import { ask } from '../judging/client.ts';
  import { follow } from '../judging/follow.svelte.ts';
  import Stage from '../visualiser/Stage.svelte';
  import { getProblem } from '../workspace/problem.ts';

  let { solution, args, step }: { solution: Solution; args: JsonText; step: number } = $props();

  const problemId = getProblem().id;
  const followed = follow(
    () => [solution, args] as const,
    (asked) => ask('followSearch', { problemId }, ...asked),
  );
  const all = $derived(followed.current ?? []);
  const count = $derived(all.findLastIndex((one) => one.step < step) + 1);
  const different = $derived(
    new Set(all.slice(0, count).map(({ state }) => JSON.stringify(state))).size,
  );
  // A queue may begin with its start in it, which no line adds.
  const lines = $derived([...new Set(all.map(({ line }) => line))].sort((a, b) => a - b));
  const where = $derived(`${lines.length > 1 ? 'lines' : 'line'} ${lines.join(', ')}`);
  const drawn = follow(
    (): Json[] => all.slice(0, count).map(({ state }) => state),
    (states) => (all.length > 0 ? ask('drawQueued', { problemId }, args, states) : undefined),
  );
</script>

{#if drawn.current?.scene}
  {const { scene, label } = $derived(drawn.current)}
  <figure aria-label="What your code has queued">
    <Stage scene={scene!} {label} height={190} />
    <figcaption class="caption">
      {count === 0
        ? `Nothing is queued yet on ${where}`
        : `${counted(different, 'state')} queued so far on ${where}; the last is ${label}`}
    </figcaption>
  </figure>
{/if}

<style>
  figcaption {
    text-align: center;
  }
</style>
