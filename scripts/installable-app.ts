import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const FELT = '#0f4a33';

/** The manifest, and a service worker that keeps every built file. The app registers and updates it. */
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
    strategies: 'injectManifest',
    srcDir: 'service-worker',
    filename: 'sw.ts',
    injectManifest: {
      globPatterns: ['**/*'],
      globIgnores: ['**/*.gz', 'licenses.md', 'manifest.webmanifest'],
      rollupFormat: 'iife',
    },
    integration: {
      // The worker's build does not inherit `--logLevel`.
      configureCustomSWViteBuild: (config) => {
        config.logLevel = 'warn';
      },
    },
  });
}
