// Each case in bindings.txt is a small project. A line that ends in `+` is a certain use of the symbol declared on the
// line that ends in `@`, and one that ends in `?` is a use that is not certain. No other line may be found.
import { readFileSync } from 'node:fs';
import { jsBackend } from '@grepkit/backend-js';
import { createDispatcher } from '@grepkit/dispatcher';
import { afterAll, expect, test } from 'vitest';
import { astGrepBackend } from '../src/index.js';
import { project } from './project.js';

const { root, write } = project([]);
const astgrep = astGrepBackend();
afterAll(() => astgrep.close());
const MARK = / +([@+?])$/;

const cases = readFileSync(new URL('bindings.txt', import.meta.url), 'utf8')
  .split(/^=== /m)
  .slice(1)
  .map((block) => {
    const [head, ...sections] = block.split(/^--- /m);
    const [symbol, title] = head.trim().split(/: (.*)/);
    return { symbol, title, sections };
  });

test.each(cases)('$title', async ({ symbol, sections }) => {
  const [files, expected] = [{}, []];
  let at: string;
  for (const [path, ...lines] of sections.map((section) => section.split(/\r?\n/))) {
    files[path] = lines.map((line) => line.replace(MARK, '')).join('\n');
    for (const [i, line] of lines.entries()) {
      const mark = MARK.exec(line)?.[1];
      if (mark === '@') at = `${path}:${i + 1}`;
      else if (mark) expected.push(`${path}:${i + 1}${mark}`);
    }
  }
  const search = createDispatcher({
    root: `${root}/${write(files)}`,
    backends: [jsBackend(), astgrep],
    warm_up: false,
  });
  const result = await search.references({ symbol, at });
  const found = result.files.flatMap(({ path, matches }) =>
    matches.map(({ line, certain }) => `${path}:${line}${certain ? '+' : '?'}`),
  );
  expect(found.sort()).toEqual(expected.sort());
  expect(result.hints.map(({ code }) => code)).not.toContain('several_definitions');
  expect(result.total.exact).toBe(true);
});
