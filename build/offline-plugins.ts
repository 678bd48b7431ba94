import type { PluginOption } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { CONTENT_SECURITY_POLICY } from '../src/content-security-policy.ts';

/** Makes the built site installable, complete offline, and closed to other origins. */
export const offlinePlugins = (): PluginOption[] => [
  {
    name: 'frontier:policy',
    apply: 'build',
    transformIndexHtml: () => [
      {
        tag: 'meta',
        attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_SECURITY_POLICY },
        injectTo: 'head-prepend',
      },
    ],
  },
  VitePWA({
    // The app registers it by itself: the plugin's helper would reload every open tab on an update.
    injectRegister: false,
    strategies: 'injectManifest',
    srcDir: 'src/offline',
    filename: 'sw.ts',
    manifest: {
      name: 'Frontier',
      short_name: 'Frontier',
      theme_color: '#4f55d9',
      background_color: '#f5f6f8',
      icons: [192, 512].map((size) => ({
        src: `icon-${size}.png`,
        sizes: `${size}x${size}`,
        type: 'image/png',
      })),
    },
    injectManifest: {
      globPatterns: ['**/*.{html,js,css,wasm,ttf,svg,txt,woff2}'],
      // src/app/judging/engine-files.ts keeps these, for those who need them.
      globIgnores: ['**/{python,quickjs-deep,cpp-support,clang-format}-*.wasm'],
      maximumFileSizeToCacheInBytes: 12 * 2 ** 20,
      rollupFormat: 'iife',
    },
  }),
];
