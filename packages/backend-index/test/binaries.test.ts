import { indexBackend } from '@grepkit/backend-index';
import { expect, test } from 'vitest';
import { linesOf, open } from '../../../test/support/search.js';
import { tempTree } from '../../../test/support/trees.js';

test.each([512, 2])(
  'binary files of any size are searched on request, with %i MB for the index',
  async (max_memory_mb) => {
    const filler = 'some ordinary words\n';
    const root = tempTree({
      'a-small.bin': '\0\nheron\n',
      'b-late.bin': `heron\n${filler.repeat(6000)}\0egret\n`,
      'c-large.bin': `\0${filler.repeat(60_000)}egret\n`,
      'd.txt': 'heron\n',
    });
    const search = await open(root, [indexBackend({ max_memory_mb })]);
    const found = async (pattern, search_binary) => linesOf(await search.grep({ pattern, search_binary }));
    expect(await found('heron', false)).toEqual(['d.txt:1']);
    expect(await found('heron', true)).toEqual(['a-small.bin:2', 'b-late.bin:1', 'd.txt:1']);
    expect(await found('egret', true)).toEqual(['b-late.bin:6002', 'c-large.bin:60001']);
  },
);
