import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const FELT = '#0f4a33';

/** The manifest, and a service worker that keeps every built file. src/web/offline registers and updates it. */
export function installableApp(): Plugin[] {
  return VitePWA({
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: 'Kings in the Corner',
      short_name: 'Kings Corner',
      description: 'The family card game, with your own house rules. No accounts, ads or tracking.',
      categories: ['games'],
      display: 'standalone',
      theme_color: FELT,
      background_color: FELT,
      icons: [
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
    workbox: {
      globPatterns: ['**/*'],
      globIgnores: ['**/*.gz', 'licenses.md', 'take-over.js', 'manifest.webmanifest'],
      // Routes live in the hash. Whatever is no built file, such as api/ and socket.io, goes to the network.
      navigateFallback: null,
      // Chat apps add parameters to the links that they open.
      ignoreURLParametersMatching: [/./],
      // The first visit is enough: its page is served from the cache without a reload.
      clientsClaim: true,
      // Leaves alone the caches of other copies on the same host.
      cleanupOutdatedCaches: false,
      inlineWorkboxRuntime: true,
      importScripts: ['take-over.js'],
    },
  });
}
