<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Day } from '../../progress/days.ts';
  import IconButton from '../ui/IconButton.svelte';

  /** No date is an empty text. */
  let { label, value, onchange }: { label: string; value: Day; onchange(day: Day): void } =
    $props();

  let input: HTMLInputElement;

  /** A half-typed date, such as month 0 or year 20, is no date yet: storing it would erase the rest. */
  function take(): void {
    if (input.validity.valid && input.value !== value) onchange(input.value);
  }

  function leave(): void {
    take();
    if (!input.validity.valid) input.value = value;
  }
</script>

<div class="row">
  <label class="row">
    <span class="caption">{label}</span>
    <input
      bind:this={input}
      type="date"
      min="2000-01-01"
      max="2999-12-31"
      {value}
      onchange={take}
      onblur={leave}
    />
  </label>
  {#if value}<IconButton
      small
      icon={X}
      label="Remove the date"
      onclick={() => (input.focus(), onchange(''))}
    />{/if}
</div>
