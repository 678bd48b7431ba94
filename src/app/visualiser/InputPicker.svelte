<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { Json, JsonText } from '../../../judge/base/json.ts';
  import { clickablesOf } from '../../../judge/explain/trace/clickable.ts';
  import { SMALL_GRAPH, takesOneGraph } from '../../../judge/explain/trace/small-inputs.ts';
  import type { Graph } from '../../../judge/problem/shapes/graph.ts';
  import { layOutArgs, showArgsBriefly } from '../../../judge/problem/typed/show-args.ts';
  import { ask } from '../judging/client.ts';
  import { follow } from '../judging/follow.svelte.ts';
  import type { SearchInput } from '../judging/visualiser-tasks.ts';
  import { getProblem } from '../workspace/problem.ts';
  import GraphEditor from './GraphEditor.svelte';
  import GridEditor from './GridEditor.svelte';
  import TextEditor from './TextEditor.svelte';

  let { opened, choice = $bindable() }: { opened: JsonText; choice: SearchInput } = $props();

  const problem = getProblem();
  let editing = $state(false);
  let inputs: Json[][] = [];

  const known = [
    ...problem.examples.map(({ args }, i) => ({
      title: `Example ${i + 1}`,
      args,
      start: undefined,
    })),
    ...problem.presets,
  ].map((preset) => ({ ...preset, args: JSON.stringify(preset.args) }));
  const presets = $derived(
    known.some(({ args }) => args === opened)
      ? known
      : [{ title: 'Your case', args: opened, start: undefined }, ...known],
  );
  const preset = $derived(
    presets.findIndex(({ args, start }) => args === choice.args && start === choice.start),
  );

  const args: Json[] = $derived(JSON.parse(choice.args));
  const labels = follow(
    () => choice.args,
    (text) => ask('starts', { problemId: problem.id }, text),
  );
  const { first: starts, rest } = $derived(labels.current ?? { first: [], rest: 0 });
  const graph = $derived(takesOneGraph(problem.calling) ? (args[0] as Graph) : undefined);

  async function randomize(): Promise<void> {
    if (inputs.length === 0) inputs = await ask('smallInputs', { problemId: problem.id });
    choice = { args: JSON.stringify(inputs.pop()) };
  }
</script>

<div class="stack picker" data-keeps-focus>
  <div class="row">
    <select
      aria-label="Preset"
      bind:value={
        () => preset,
        (index) => (choice = { args: presets[index].args, start: presets[index].start })
      }
    >
      {#if preset < 0}<option value={-1} disabled>Presets</option>{/if}
      {#each presets as { title }, index (index)}<option value={index}>{title}</option>{/each}
    </select>
    <button class="button" onclick={randomize}><Dices />Randomize</button>
    <button class="button" aria-pressed={editing} onclick={() => (editing = !editing)}>
      <Pencil />Edit
    </button>
    {#if starts.length > 1}
      <select
        aria-label="Start"
        bind:value={
          () => choice.start ?? -1,
          (start) => (choice = { args: choice.args, start: start < 0 ? undefined : start })
        }
      >
        <option value={-1}>All starts at once</option>
        {#each starts as label, index (index)}<option value={index}>
            Only from {label}
          </option>{/each}
        {#if rest > 0}<option disabled>and {rest} more, not listed</option>{/if}
      </select>
    {/if}
    <code class="soft">{showArgsBriefly(problem.calling, args)}</code>
  </div>
  {#if editing && graph && graph.length <= SMALL_GRAPH.most}
    <GraphEditor
      {graph}
      onchange={(edited) =>
        (choice = {
          args: JSON.stringify([edited]),
          start: choice.start! < edited.length ? choice.start : undefined,
        })}
    />
  {:else if editing && graph}
    <p class="soft">
      Only graphs of up to {SMALL_GRAPH.most} nodes can be edited. Pick a preset, or randomize.
    </p>
  {:else if editing}
    <div class="editors">
      {#each clickablesOf(problem.calling, args) as grid, index (index)}
        <div class="stack tight">
          <GridEditor {grid} onchange={(edited) => (choice = { args: edited })} />
        </div>
      {/each}
      <div class="stack typed">
        <TextEditor
          text={layOutArgs(problem.calling, args)}
          onchange={(edited) => (choice = { args: edited })}
        />
      </div>
    </div>
  {/if}
</div>

<style>
  .picker {
    flex: none;
    padding: 10px 16px;
    border-bottom: 1px solid var(--line);
  }
  .editors {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 8px 24px;
  }
  .typed {
    flex: 1 1 280px;
  }
  code {
    flex: 1 1 200px;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
