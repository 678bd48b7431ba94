<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';
  import SettingsForm from './SettingsForm.svelte';

  let { onclose }: { onclose(): void } = $props();
</script>

<Dialog title="Settings" {onclose}><SettingsForm /></Dialog>
