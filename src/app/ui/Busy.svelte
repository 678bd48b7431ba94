<script lang="ts">
  import LoaderCircle from '@lucide/svelte/icons/loader-circle';

  let { text }: { text: string } = $props();
</script>

<span class="soft"><LoaderCircle class="spin" />{text}</span>

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: 7px;
  }
</style>
