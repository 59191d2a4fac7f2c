import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const BASE = ['core', 'pattern', 'files', 'workspace'];
const MAY_IMPORT = {
  core: [],
  pattern: ['core'],
  files: ['core', 'pattern'],
  workspace: ['core', 'files'],
  format: ['core'],
  dispatcher: BASE,
  'backend-rg': BASE,
  'backend-js': BASE,
  'backend-index': BASE,
  'backend-astgrep': BASE,
  'built-ins': ['core', 'backend-rg', 'backend-js', 'backend-index', 'backend-astgrep'],
  conformance: ['core', 'dispatcher'],
};

const manifestOf = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
const folders = ['packages', 'apps']
  .flatMap((top) => readdirSync(top).map((name) => `${top}/${name}`))
  .filter((folder) => existsSync(`${folder}/src`));

function importsOf(folder) {
  const files = readdirSync(`${folder}/src`, { recursive: true }).filter((file) => file.endsWith('.ts'));
  return files.flatMap((file) =>
    [...readFileSync(`${folder}/src/${file}`, 'utf8').matchAll(/(?:from |import\()'([^']+)'/g)].map(([, name]) => name),
  );
}

test.each(folders.filter((folder) => folder.startsWith('packages/') && folder !== 'packages/bench'))(
  '%s depends only on what lies below it',
  (folder) => {
    const ours = Object.keys(manifestOf(folder).dependencies ?? {}).filter((name) => name.startsWith('@grepkit/'));
    expect(MAY_IMPORT[folder.split('/')[1]].map((name) => `@grepkit/${name}`)).toEqual(expect.arrayContaining(ours));
  },
);

test.each(folders)('%s imports only what its manifest lists', (folder) => {
  const { dependencies, optionalDependencies, devDependencies, bin } = manifestOf(folder);
  const listed = Object.keys({ ...dependencies, ...optionalDependencies, ...(bin && devDependencies) });
  const foreign = importsOf(folder).filter(
    (name) => !name.startsWith('node:') && !(name.startsWith('.') && !name.includes('/src/')),
  );
  expect(foreign.filter((name) => !listed.some((one) => name === one || name.startsWith(`${one}/`)))).toEqual([]);
});

test('core does no I/O', () => {
  expect(importsOf('packages/core').filter((name) => !name.startsWith('.'))).toEqual([]);
});

test('an install from git brings what each app needs', () => {
  const needs = (folder) => [manifestOf(folder).dependencies, manifestOf(folder).optionalDependencies];
  expect([needs('apps/cli'), needs('apps/mcp')]).toEqual([needs('.'), needs('.')]);
});
