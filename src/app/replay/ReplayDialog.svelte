<script lang="ts">
  import Bug from '@lucide/svelte/icons/bug-off';
  import { messageOf } from '../../../judge/base/fault.ts';
  import type { JsonText } from '../../../judge/base/json.ts';
  import type { Solution } from '../../../judge/languages/language.ts';
  import { showArgsBriefly } from '../../../judge/problem/typed/show-args.ts';
  import { ask } from '../judging/client.ts';
  import Busy from '../ui/Busy.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Empty from '../ui/Empty.svelte';
  import { getProblem } from '../workspace/problem.ts';
  import Debugger from './Debugger.svelte';
  import { showEnding } from './ending.ts';

  let {
    args,
    solution,
    step,
    onclose,
  }: { args: JsonText; solution: Solution; step?: number; onclose(): void } = $props();

  const problem = getProblem();
  const closed = new AbortController();
  $effect(() => () => closed.abort());
</script>

<Dialog title="Replay" large {onclose}>
  {#snippet tools()}
    <code class="soft">
      {showArgsBriefly(problem.calling, JSON.parse(args))}
    </code>
  {/snippet}
  {#await ask('openReplay', { problemId: problem.id, signal: closed.signal }, solution, args)}
    <p><Busy text="Recording the run…" /></p>
  {:then opened}
    {#if opened.kind === 'refused'}
      <Empty
        icon={Bug}
        title="This code cannot be replayed"
        text={opened.line ? `Line ${opened.line}: ${opened.message}` : opened.message}
      />
    {:else if opened.steps.length > 0}
      <Debugger {opened} {solution} from={step} />
    {:else}
      <Empty
        icon={Bug}
        title="There is no step to replay"
        text={showEnding(problem.calling, opened)}
      />
    {/if}
  {:catch error}
    <Empty icon={Bug} title="This code cannot be replayed" text={messageOf(error)} />
  {/await}
</Dialog>

<style>
  p {
    padding: 36px;
    text-align: center;
  }
  code {
    overflow-wrap: anywhere;
  }
</style>
