import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const packages = fileURLToPath(new URL('packages', import.meta.url));

export default defineConfig({
  resolve: { alias: [{ find: /^@grepkit\/([\w-]+)$/, replacement: `${packages}/$1/src/index.ts` }] },
  test: { include: ['{packages,apps}/*/test/**/*.test.ts', 'test/**/*.test.ts'], testTimeout: 60_000 },
});
