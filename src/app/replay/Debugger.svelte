<script lang="ts">
  import StepOut from '@lucide/svelte/icons/arrow-up-from-dot';
  import StepBackOut from '@lucide/svelte/icons/corner-left-up';
  import FastForward from '@lucide/svelte/icons/fast-forward';
  import StepOver from '@lucide/svelte/icons/redo-dot';
  import Rewind from '@lucide/svelte/icons/rewind';
  import StepBackOver from '@lucide/svelte/icons/undo-dot';
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { messageOf } from '../../../judge/base/fault.ts';
  import type { Opened } from '../../../judge/explain/replay/replay.ts';
  import {
    exitAt,
    hitsBreakpoint,
    lineAt,
    seek,
    stepBackOut,
    stepBackOver,
    stepOut,
    stepOver,
    stopShort,
  } from '../../../judge/explain/replay/timeline.ts';
  import type { Solution } from '../../../judge/languages/language.ts';
  import type { Moment } from '../../../judge/wasm/recording.ts';
  import Notice from '../ui/Notice.svelte';
  import Player, { type Jump } from '../ui/Player.svelte';
  import { getProblem } from '../workspace/problem.ts';
  import { showEnding } from './ending.ts';
  import Inspector from './Inspector.svelte';
  import Queued from './Queued.svelte';
  import SourceView from './SourceView.svelte';
  import { showStep } from './step.ts';
  import { createWindows, type Shown } from './windows.ts';

  let { opened, solution, from }: { opened: Opened; solution: Solution; from?: number } = $props();

  const problem = getProblem();
  const { ending, replay, sites, steps } = $derived(opened);
  const breakpoints = new SvelteSet<number>();

  let step = $state(untrack(() => Math.min(from ?? opened.firstStep, opened.steps.length - 1)));
  let open = $state.raw<Record<string, number>>({});
  let shown = $state.raw<Shown>();
  let earlier = $state.raw<Moment>();
  let fault = $state<string>();

  const windows = $derived(createWindows(problem.id, replay, steps.length, open));
  const isHit = (at: number) => hitsBreakpoint(opened, at, breakpoints);
  const stride = (to: typeof stepOver) => (at: number) =>
    stopShort(opened, at, to(opened, at), isHit);

  // One request at a time: scrubbing asks for far more steps than could be rerun.
  let fetching = false;
  async function catchUp(): Promise<void> {
    if (fetching) return;
    fetching = true;
    try {
      for (let source; source !== windows || shown?.step !== step;) {
        source = windows;
        const next = await source.at(step);
        // Changes are marked since the last look at this same call, as after stepping over.
        const candidates = shown?.step === next.step ? [earlier] : [shown?.moment, next.before];
        earlier = candidates.find((moment) => moment?.frame === next.moment?.frame);
        [shown, fault] = [next, undefined];
      }
      windows.prefetch(step);
    } catch (error) {
      fault = messageOf(error);
    }
    fetching = false;
  }

  $effect(() => {
    void [step, windows];
    untrack(catchUp);
  });

  const jumps: Jump[] = [
    {
      label: 'Previous breakpoint hit',
      icon: Rewind,
      key: 'PageUp',
      back: true,
      to: (at) => seek(opened, at, -1, isHit),
    },
    {
      label: 'Back to the caller',
      icon: StepBackOut,
      key: 'Shift+ArrowUp',
      back: true,
      to: stride(stepBackOut),
    },
    {
      label: 'Back over calls',
      icon: StepBackOver,
      key: 'Shift+ArrowDown',
      back: true,
      to: stride(stepBackOver),
    },
    { label: 'Step over', icon: StepOver, key: 'ArrowDown', to: stride(stepOver) },
    { label: 'Step out', icon: StepOut, key: 'ArrowUp', to: stride(stepOut) },
    {
      label: 'Next breakpoint hit',
      icon: FastForward,
      key: 'PageDown',
      to: (at) => seek(opened, at, 1, isHit),
    },
  ];
</script>

<div class="frame">
  <div class="panes">
    <SourceView
      {solution}
      line={lineAt(opened, step)}
      caption={showStep(opened, step)}
      {breakpoints}
      stops={sites.map(({ line }) => line)}
    />
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
    <div
      class="stack side"
      tabindex="0"
      role="group"
      aria-label="State"
      aria-busy={shown?.step !== step}
    >
      <Notice tone={fault || ending.kind === 'threw' ? 'error' : 'info'}>
        {fault ?? showEnding(problem.calling, opened)}
      </Notice>
      {#if problem.calling.kind === 'function' && problem.calling.inverse}
        <p class="caption">
          Here both functions share one copy of your program. The judge loads it afresh for {problem
            .calling.inverse.name}, so no global passes between them.
        </p>
      {/if}
      {#if replay.stage === 'top-level' && problem.calling.kind !== 'stdio'}
        <p class="soft">
          This is top-level code, which runs before your function is called, so it does not depend
          on the input above.
        </p>
      {/if}
      {#if problem.features.search && replay.stage === 'call'}<Queued
          {solution}
          args={replay.args}
          {step}
        />{/if}
      {#if shown?.moment}
        <Inspector
          {sites}
          moment={shown.moment}
          exit={exitAt(opened, shown.step)}
          {earlier}
          source={solution.source}
          log={shown.log}
          bind:open
        />
      {:else if shown}
        <p class="soft">The state at this step could not be recorded within the gas limit.</p>
      {/if}
    </div>
  </div>
  <Player bind:step last={steps.length - 1} {jumps} forwardLabel="Step in" pausesAt={isHit} />
</div>

<style>
  .frame {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  .panes {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 11fr) minmax(0, 9fr);
    grid-auto-rows: minmax(0, 1fr);
    min-height: 0;
  }
  .side {
    position: relative;
    padding: 12px 16px;
    overflow: auto;
    box-shadow: -1px -1px var(--line);
    outline-offset: -2px;
  }
  .side[aria-busy='true'] {
    opacity: 0.6;
    transition: opacity 0.1s 0.15s;
  }
  @media (max-width: 860px) {
    .panes {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
