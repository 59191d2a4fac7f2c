// The real ripgrep, which tests compare against.
import { createRequire } from 'node:module';

export const { rgPath } = createRequire(new URL('../../packages/backend-rg/package.json', import.meta.url))(
  '@vscode/ripgrep',
);
