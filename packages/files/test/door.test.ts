// Opening a file whose identity is known from an earlier opening.
import { closeSync, fstatSync, readFileSync, renameSync, statSync, symlinkSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { tempTree } from '../../../test/support/trees.js';
import { openFile } from '../src/index.js';

vi.mock('node:fs', async (original) => {
  const fs = await original();
  return { ...fs, fstatSync: vi.fn(fs.fstatSync) };
});

function textAt(path, known) {
  const fd = openFile(path, known);
  const text = readFileSync(fd, 'utf8');
  closeSync(fd);
  return text;
}

/** A file that was allowed, and whose folder is now a link to one with a secret of the same name. */
function swappedFile() {
  const root = tempTree({ 'src/a': 'public', 'vault/a': 'secret' });
  const path = `${root}/src/a`;
  const known = statSync(path);
  expect(textAt(path, known)).toBe('public');
  renameSync(`${root}/src`, `${root}/old`);
  symlinkSync(`${root}/vault`, `${root}/src`, 'junction');
  return { path, known };
}

test('a known file is refused once its folder has become a symlink', () => {
  const { path, known } = swappedFile();
  expect(() => textAt(path, known)).toThrow('its path holds a symlink');
});

test.each([0, 2 ** 60])('the inode number %d, which files can share, vouches for none', (ino) => {
  const { path } = swappedFile();
  const shared = { ino, ctimeMs: 1 };
  fstatSync.mockReturnValueOnce(shared);
  expect(() => textAt(path, shared)).toThrow('its path holds a symlink');
  fstatSync.mockReset();
});

test('a file that has replaced the known one is opened', () => {
  const root = tempTree({ a: 'old', b: 'new' });
  const known = statSync(`${root}/a`);
  renameSync(`${root}/b`, `${root}/a`);
  expect(textAt(`${root}/a`, known)).toBe('new');
});
