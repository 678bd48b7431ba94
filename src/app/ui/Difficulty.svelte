<script lang="ts">
  import type { Difficulty } from '../../../judge/problem/listing.ts';
  import { settings } from '../state/settings.svelte.ts';

  let { level }: { level: Difficulty } = $props();

  const TONES = { easy: 'good', medium: 'warn', hard: 'bad' };
</script>

{#if !settings.hideDifficulty}<span class={TONES[level]}>{level}</span>{/if}

<style>
  span {
    font-size: 12.5px;
    font-weight: 550;
    text-transform: capitalize;
  }
</style>
