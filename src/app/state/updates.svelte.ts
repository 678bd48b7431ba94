const CHECK_INTERVAL_MS = 3600 * 1000;

/** `apply` is there while a newer version waits. Only the user's click ever calls it. */
export const updates = $state<{ apply?: () => void; offlineReady?: boolean }>({});

export async function workOffline(): Promise<void> {
  const { serviceWorker } = navigator;
  serviceWorker.controller?.postMessage({ type: 'LOADED' });
  const registration = await serviceWorker.register('./sw.js');
  serviceWorker.ready.then(() => (updates.offlineReady = true));

  function offer(): void {
    if (!registration.waiting || !registration.active) return;
    updates.apply = () => {
      // Another tab may have let the new version in already.
      if (!registration.waiting) return location.reload();
      serviceWorker.addEventListener('controllerchange', () => location.reload());
      registration.waiting.postMessage({ type: 'SKIP_WAITING' });
    };
  }
  const watch = () => registration.installing?.addEventListener('statechange', offer);
  registration.addEventListener('updatefound', watch);
  watch();
  offer();
  setInterval(() => registration.update().catch(() => {}), CHECK_INTERVAL_MS);
}
