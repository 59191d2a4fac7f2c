// The parts of a repository's config that decide whether a file counts as changed.
import { isGitTrue } from '@grepkit/files';
import type { Git } from './run-git.js';

export interface Settings {
  hash: 'sha1' | 'sha256';
  /** CRLF is stored as LF in any text file that no attribute speaks for. */
  autocrlf: boolean;
  /** The disk keeps the executable bit. */
  fileMode: boolean;
  /** False where a symlink is checked out as a plain file. */
  symlinks: boolean;
  /** A file's inode and ctime are part of its stamp. */
  strictStamps: boolean;
  sparseCheckout: boolean;
  ignoreCase: boolean;
  /** Names are stored in Unicode's composed form, whichever the disk has. */
  precomposeUnicode: boolean;
  /** Whether a `filter` attribute with this value names a program that git would pass the file through. */
  hasFilter(name: string): boolean;
}

export async function settingsOf(git: Git): Promise<Settings> {
  const rows = (await git.run('config', ['--null', '--list'])).split('\0').map((row) => row.split(/\n(.*)/s));
  const values = new Map(rows.map(([key, value]) => [key, value]));
  const isOn = (key: string, usual: boolean): boolean => (values.has(key) ? isGitTrue(values.get(key)) : usual);
  return {
    hash: values.get('extensions.objectformat') === 'sha256' ? 'sha256' : 'sha1',
    autocrlf: isOn('core.autocrlf', false),
    fileMode: isOn('core.filemode', true),
    symlinks: isOn('core.symlinks', true),
    // On Windows, git records the time of a file's creation as its ctime.
    strictStamps:
      process.platform !== 'win32' && isOn('core.trustctime', true) && values.get('core.checkstat') !== 'minimal',
    sparseCheckout: isOn('core.sparsecheckout', false),
    ignoreCase: isOn('core.ignorecase', false),
    precomposeUnicode: process.platform === 'darwin' && isOn('core.precomposeunicode', false),
    hasFilter: (name) => ['clean', 'process'].some((step) => values.get(`filter.${name}.${step}`)),
  };
}
