/** Serves the app offline. The files of an older build stay for as long as a tab may need them. */
import { PrecacheController, type PrecacheEntry } from 'workbox-precaching';

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: PrecacheEntry[] };

const precache = new PrecacheController();
precache.addToCacheList(self.__WB_MANIFEST);

self.addEventListener('install', (event) => precache.install(event));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

async function respond(request: Request): Promise<Response> {
  const isPage = request.mode === 'navigate';
  return (
    (await precache.matchPrecache(request)) ??
    (isPage ? await precache.matchPrecache('index.html') : undefined) ??
    (await caches.match(request)) ??
    fetch(request)
  );
}

self.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET') event.respondWith(respond(event.request));
});

/** A page that has just loaded is of this build. If it is alone, no tab needs an older one. */
async function dropOtherBuilds(event: ExtendableEvent): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = self.registration;
  if (tabs.length === 1 && !installing && !waiting) await precache.activate(event);
}

self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') self.skipWaiting();
  if (event.data?.type === 'LOADED') event.waitUntil(dropOtherBuilds(event));
});
