// A grepkit backend that searches a git commit, with no checkout.
import { execFile } from 'node:child_process';
import { byPath, isWithin } from '@grepkit/core';

/** Files that are fetched from git in one go. */
const BATCH = 200;

/** `root` is a repository, bare or not. */
export default function gitCommitBackend({ root, ref = process.env.GIT_COMMIT ?? 'HEAD' }) {
  const git = (args, signal, input = '') =>
    new Promise((resolve, reject) => {
      const options = { cwd: root, signal, encoding: 'buffer', maxBuffer: 2 ** 30 };
      const { stdin } = execFile('git', args, options, (error, out) => (error ? reject(error) : resolve(out)));
      stdin.on('error', () => {}).end(input);
    });

  return {
    name: 'git-commit',
    remote: true,

    refuse(query) {
      if (query.action !== 'grep' && query.action !== 'list') return 'it only has text';
    },

    async *search({ scope }, { signal }) {
      const listing = await git(['ls-tree', '-r', '-z', '--end-of-options', ref], signal);
      const files = [...listing.toString().matchAll(/(\d+) \w+ (\w+)\t([^\0]+)\0/g)]
        .map(([, mode, id, path]) => ({ mode, id, path }))
        .filter(({ mode, path }) => mode.startsWith('100') && scope.targets.some((named) => isWithin(path, named.path)))
        .sort(byPath);

      while (files.length > 0) {
        const batch = files.splice(0, BATCH);
        let blobs = await git(['cat-file', '--batch=%(objectsize)'], signal, batch.map(({ id }) => `${id}\n`).join(''));
        for (const { path } of batch) {
          const start = blobs.indexOf('\n') + 1;
          const end = start + Number(blobs.subarray(0, start));
          yield { path, content: blobs.subarray(start, end) };
          blobs = blobs.subarray(end + 1);
        }
      }
    },
  };
}
