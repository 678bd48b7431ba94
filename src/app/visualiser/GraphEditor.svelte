<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { type Graph, toggleEdge, withoutNode } from '../../../judge/problem/shapes/graph.ts';
  import { ask } from '../judging/client.ts';
  import Notice from '../ui/Notice.svelte';
  import { getProblem } from '../workspace/problem.ts';
  import { inTurn } from './in-turn.ts';

  let { graph, onchange }: { graph: Graph; onchange(graph: Graph): void } = $props();

  const problem = getProblem();
  const enqueue = inTurn();
  const last = $derived(graph.length - 1);
  const pairs = $derived(
    [...graph.keys()].flatMap((a) => [...graph.keys()].slice(a + 1).map((b) => [a, b])),
  );
  // Cleared whenever the graph changes.
  let refusal: string | undefined = $derived(graph && undefined);

  function attempt(edit: () => Graph): void {
    enqueue(async (signal) => {
      const edited = edit();
      refusal = await ask('checkSmallGraph', { problemId: problem.id, signal }, edited);
      if (!refusal) onchange(edited);
    });
  }
</script>

<div class="row" role="group" aria-label="Edges">
  <span class="caption">Edges</span>
  {#each pairs as [a, b] (`${a} ${b}`)}
    <button
      class="button small"
      aria-label="Edge {a}–{b}"
      aria-pressed={graph[a].includes(b)}
      onclick={() => attempt(() => (b > last ? graph : toggleEdge(graph, a, b)))}
    >
      {a}–{b}
    </button>
  {/each}
  <button
    class="button small quiet"
    onclick={() => attempt(() => toggleEdge([...graph, []], last, last + 1))}
  >
    <Plus />Add a node
  </button>
  <button class="button small quiet" onclick={() => attempt(() => withoutNode(graph, last))}>
    <Minus />Remove node {last}
  </button>
</div>
{#if refusal}<Notice tone="error">Not changed. {refusal}</Notice>{/if}

<style>
  .row {
    gap: 5px;
  }
</style>
