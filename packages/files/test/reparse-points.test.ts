import { expect, onTestFinished, test, vi } from 'vitest';
import { tempTree } from '../../../test/support/trees.js';
import { listFolder } from '../src/index.js';

// A listing as Windows gives it inside OneDrive, where every entry is a reparse point.
vi.mock('node:fs', async (original) => {
  const fs = await original();
  const asLink = ({ name }) => ({ name, isFile: () => false, isDirectory: () => false, isSymbolicLink: () => true });
  return { ...fs, readdirSync: (...args) => fs.readdirSync(...args).map(asLink) };
});

test('on Windows, a reparse point that is no link is listed', () => {
  const root = tempTree({ file: '', folder: null, link: { link: 'file' } });
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  onTestFinished(() => platform.mockRestore());
  expect(listFolder(root, undefined).entries).toEqual([
    { name: 'file', isFolder: false },
    { name: 'folder', isFolder: true },
  ]);
});
