import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { precompress } from './scripts/precompress.ts';
import { staticPages } from './scripts/static-pages.ts';

export default defineConfig({
  root: 'src/web',
  // Relative addresses let the build work under any sub-path.
  base: './',
  plugins: [react(), staticPages(), precompress()],
  worker: { format: 'es' },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // Grandparents keep their phones for a long time.
    target: ['safari16', 'chrome110', 'firefox115'],
    assetsInlineLimit: 0,
  },
});
