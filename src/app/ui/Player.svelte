<script lang="ts" module>
  import type { Component } from 'svelte';

  /** A longer stride than one step. */
  export interface Jump {
    label: string;
    icon: Component;
    /** As `playerKey` gives it. */
    key: string;
    to(step: number): number;
    /** Its button stands before the basic ones. */
    back?: boolean;
  }
</script>

<script lang="ts">
  import ChevronFirst from '@lucide/svelte/icons/chevron-first';
  import ChevronLast from '@lucide/svelte/icons/chevron-last';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { numeral } from '../../../judge/base/text.ts';
  import IconButton from './IconButton.svelte';
  import { playerKey } from './player-keys.ts';

  interface Props {
    step: number;
    last: number;
    jumps?: Jump[];
    forwardLabel?: string;
    /** Playing pauses on a step that this accepts. */
    pausesAt?: (step: number) => boolean;
  }

  let {
    step = $bindable(),
    last,
    jumps = [],
    forwardLabel = 'Step forward',
    pausesAt,
  }: Props = $props();

  const SPEEDS = [1, 2, 5, 20, 200, 5000];
  const FRAME_MS = 50;
  const KEY_NAMES: Record<string, string> = {
    ArrowLeft: '←',
    ArrowRight: '→',
    ArrowUp: '↑',
    ArrowDown: '↓',
  };

  let playing = $state(false);
  let speed = $state(2);

  const moves: Jump[] = $derived([
    { label: 'To the start', icon: ChevronFirst, key: 'Home', to: () => 0, back: true },
    ...jumps.filter(({ back }) => back),
    { label: 'Step back', icon: ChevronLeft, key: 'ArrowLeft', to: (at) => at - 1, back: true },
    { label: forwardLabel, icon: ChevronRight, key: 'ArrowRight', to: (at) => at + 1 },
    ...jumps.filter(({ back }) => !back),
    { label: 'To the end', icon: ChevronLast, key: 'End', to: () => last },
  ]);

  function go({ to }: Jump): void {
    playing = false;
    step = Math.max(0, Math.min(last, to(step)));
  }

  /** A player appears anew after each change of input, and must not pull the user out of that. */
  function takeFocus(button: HTMLElement): void {
    if (!document.activeElement?.closest('[data-keeps-focus]')) button.focus();
  }

  function toggle(): void {
    if (!playing && step === last) step = 0;
    playing = !playing;
  }

  $effect(() => {
    if (!playing) return;
    const interval = Math.max(FRAME_MS, 1000 / speed);
    const timer = setInterval(() => {
      let at = step;
      const end = Math.min(last, at + Math.round((speed * interval) / 1000));
      if (at < end)
        do at++;
        while (at < end && !pausesAt?.(at));
      step = at;
      if (at === last || pausesAt?.(at)) playing = false;
    }, interval);
    return () => clearInterval(timer);
  });

  function onkeydowncapture(event: KeyboardEvent): void {
    const pressed = playerKey(event);
    const move = moves.find(({ key }) => key === pressed);
    if (move) go(move);
    else if (pressed === ' ') toggle();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<!-- It captures, as the code's editor keeps the keys that reach it. -->
<svelte:window {onkeydowncapture} />

{#snippet buttons(back: boolean)}
  {#each moves.filter((move) => !!move.back === back) as move (move.label)}
    <IconButton
      icon={move.icon}
      label={move.label}
      title="{move.label} ({move.key.replace(/Arrow\w+/, (name) => KEY_NAMES[name])})"
      onclick={() => go(move)}
    />
  {/each}
{/snippet}

<div class="row player" role="group" aria-label="Player">
  <div class="buttons">
    {@render buttons(true)}
    <button
      class="button primary icon"
      aria-label={playing ? 'Pause' : 'Play'}
      title="Play or pause (Space)"
      onclick={toggle}
      {@attach takeFocus}
    >
      {#if playing}<Pause />{:else}<Play />{/if}
    </button>
    {@render buttons(false)}
  </div>
  <input type="range" aria-label="Timeline" max={last} bind:value={step} />
  <span class="caption count">{numeral(step)} / {numeral(last)}</span>
  <select aria-label="Speed" bind:value={speed}>
    {#each SPEEDS as rate (rate)}<option value={rate}>{numeral(rate)} a second</option>{/each}
  </select>
</div>

<style>
  .player {
    flex: none;
    justify-content: center;
    padding: 8px 12px;
    border-top: 1px solid var(--line);
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 1px;
  }
  input {
    flex: 1 1 120px;
    min-width: 0;
  }
  .count {
    min-width: 70px;
    text-align: right;
  }
</style>
