import { comparePaths } from '@grepkit/core';

/** A remote backend that has only the text of `files`, and gives all of them for any search. */
export const memoryBackend = (files) => ({
  name: 'memory',
  remote: true,
  refuse: ({ action }) => (action === 'grep' || action === 'list' ? undefined : 'it has only text'),
  async *search() {
    for (const path of Object.keys(files).sort(comparePaths)) yield { path, content: files[path] };
  },
});
