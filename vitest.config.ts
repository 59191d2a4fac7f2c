import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const packages = fileURLToPath(new URL('packages', import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^@grepkit\/([\w-]+)$/, replacement: `${packages}/$1/src/index.ts` },
      { find: '@grepkit/pattern/words', replacement: `${packages}/pattern/src/words.ts` },
    ],
  },
  test: {
    testTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'main',
          include: ['{packages,apps}/*/test/**/*.test.ts', 'test/*.test.ts'],
          globalSetup: 'test/support/private-cache.ts',
        },
      },
      // These need the npm registry.
      {
        extends: true,
        test: { name: 'install', include: ['test/install/*.test.ts'], hookTimeout: 300_000, testTimeout: 300_000 },
      },
    ],
  },
});
