// Part of the service worker. Another open tab may be in a match, and still needs the files of its own version.
self.addEventListener('message', (event) => {
  if (event.data !== 'take-over-if-alone') return;
  event.waitUntil(
    self.clients.matchAll({ type: 'window', includeUncontrolled: true }).then((tabs) => {
      const others = tabs.filter((tab) => tab.id !== event.source.id && tab.url.startsWith(self.registration.scope));
      return others.length === 0 ? self.skipWaiting() : event.ports[0].postMessage('not-alone');
    }),
  );
});
