<!-- The answer to "is it optimal?" in one line, or why there is none yet. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleQuestion from '@lucide/svelte/icons/circle-question-mark';
  import TrendingUp from '@lucide/svelte/icons/trending-up';
  import type { WholeSubmission } from '../../storage/records.ts';
  import Busy from '../ui/Busy.svelte';
  import Notice from '../ui/Notice.svelte';
  import { measure, measuringOf } from './measuring.svelte.ts';

  let { submission }: { submission: WholeSubmission } = $props();

  const measuring = $derived(measuringOf(submission));
  const { complexity } = $derived(measuring);
</script>

{#snippet again()}
  <button class="button small" onclick={() => measure(submission)}>Measure again</button>
{/snippet}

<div class="row">
  <div aria-live="polite">
    {#if complexity}
      <p class="lead">
        {#if complexity.optimal}<CircleCheck class="good" />
        {:else if complexity.optimal === null}<CircleQuestion class="soft" />
        {:else}<TrendingUp class={complexity.isSlower ? 'warn' : 'soft'} />{/if}
        {complexity.headline}
      </p>
    {:else if measuring.kind === 'running'}
      <Busy text="Measuring how your time grows…" />
    {:else if measuring.kind === 'stopped'}
      <span class="soft">You stopped measuring how your time grows.</span>
    {/if}
  </div>
  {#if measuring.kind === 'running'}
    <button class="button small quiet" onclick={measuring.stop}>Stop measuring</button>
  {:else if measuring.kind === 'stopped'}
    {@render again()}
  {/if}
</div>
{#if measuring.kind === 'fault'}
  <Notice tone="warning" actions={again}>
    The judge failed while measuring your code’s growth. The verdict is not affected. {measuring.message}
  </Notice>
{/if}

<style>
  [aria-live] {
    display: grid;
  }
  .lead {
    display: flex;
    gap: 7px;
    font-size: 15px;
    font-weight: 600;
  }
  .lead :global(svg) {
    margin-top: 4px;
  }
</style>
