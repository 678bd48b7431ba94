<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';
  import Lazy from '../ui/Lazy.svelte';

  let { onclose }: { onclose(): void } = $props();
</script>

<Dialog title="Settings" {onclose}>
  <Lazy load={import('./SettingsForm.svelte')}>
    {#snippet children({ default: SettingsForm })}<SettingsForm />{/snippet}
  </Lazy>
</Dialog>
