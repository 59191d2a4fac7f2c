// Progress notifications.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempTree } from '../../../test/support/trees.js';
import { connect, stdio } from './client.js';

test('a client that asks for progress hears of an install', async () => {
  const cwd = tempTree({ 'a.kt': 'fun main() {}' });
  // With no npm on the PATH, the install fails before it reaches any registry.
  const env = { PATH: cwd, XDG_CACHE_HOME: join(cwd, '.cache'), GREPKIT_NO_INSTALL: '' };
  const { client } = await connect('2025', stdio(cwd, [], env));
  const heard = [];
  const { content } = await client.callTool(
    { name: 'outline', arguments: { path: 'a.kt' } },
    { onprogress: (step) => heard.push(step) },
  );
  expect(heard).toMatchObject([{ progress: 1, message: 'Installing the kotlin grammar' }]);
  expect(content[0].text).toMatch(/kotlin.*npm is not on the PATH/);
});
