import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { FIELDS, HINTS } from '@grepkit/core';
import { expect, test } from 'vitest';
import { CLI } from './support/cli.js';
import { codeBlocks, DOCS } from './support/docs.js';
import { tempTree } from './support/trees.js';

const sessions = DOCS.flatMap((doc) =>
  codeBlocks(doc, 'console').flatMap((block) =>
    [...block.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)].map(([, command, output]) => [doc, command, output]),
  ),
);

test.each(sessions)('%s: %s', (_, command, output) => {
  const top = tempTree({ 'bin/grepkit': `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n` });
  chmodSync(`${top}/bin/grepkit`, 0o755);
  cpSync('docs/examples/shop', `${top}/shop`, { recursive: true });
  const env = { ...process.env, GREPKIT_NO_INSTALL: '1', PATH: `${top}/bin:${process.env.PATH}` };
  const { stdout } = spawnSync('sh', ['-c', `{ ${command}; } 2>&1`], { cwd: `${top}/shop`, env, encoding: 'utf8' });
  expect(stdout.replaceAll(top, '/path/to')).toBe(output);
});

test.each(DOCS)('%s links only to files that exist', (doc) => {
  const links = [...readFileSync(doc, 'utf8').matchAll(/\]\((?!https?:|#)([^)#\s]+)[^)]*\)/g)].map(([, link]) => link);
  expect(links.filter((link) => !existsSync(join(dirname(doc), link)))).toEqual([]);
});

test('the reference names every field and alias', () => {
  const reference = readFileSync('docs/reference.md', 'utf8');
  const names = Object.entries(FIELDS).flatMap(([name, { aliases = [] }]) => [name, ...aliases]);
  expect(names.filter((name) => !reference.includes(`\`${name}\``))).toEqual([]);
});

test("the reference's table of hints is the catalogue", () => {
  const [, section] = /^## Hints\n(.*?)^## /ms.exec(readFileSync('docs/reference.md', 'utf8'));
  const codes = [...section.matchAll(/^\| (`.*?) \|/gm)].flatMap(([, cell]) => cell.match(/\w+/g));
  expect(codes.sort()).toEqual(Object.keys(HINTS).sort());
});
