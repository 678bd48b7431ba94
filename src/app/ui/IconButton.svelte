<script lang="ts">
  import type { Component } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  type Props = HTMLButtonAttributes & { icon: Component; label: string; small?: boolean };

  let { icon: Icon, label, small, ...rest }: Props = $props();
</script>

<button class={['button quiet icon', { small }]} aria-label={label} title={label} {...rest}>
  <Icon />
</button>
