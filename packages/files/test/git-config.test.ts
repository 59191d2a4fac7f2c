import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { writeTree } from '@grepkit/conformance';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { runs } from '../../../test/support/arbitraries.js';
import { sh, tempHome } from '../../../test/support/git.js';
import { tempTree } from '../../../test/support/trees.js';
import { parseGitConfig } from '../src/ignore/git-config-syntax.js';
import { globalExcludesPath, IgnoreRules, readConfig } from '../src/index.js';

const sets = (value) => `[core]\n\texcludesFile = ${value}\n`;
const includes = (condition) => `${sets('/no')}[includeIf "${condition}"]\npath = more\n`;

test('any config has the settings that git lists', () => {
  const parts = [
    ...'aaB  ==""\\#;\n\n[].é',
    '\r\n',
    '\\\n',
    '\\"',
    '\\n',
    '\nkey = ',
    '\nkey = ',
    '[Core]',
    '[a "B\\"."]',
    '[a.B]',
  ];
  const property = fc.property(fc.string({ unit: fc.constantFrom(...parts), maxLength: 9, size: 'max' }), (rest) => {
    const input = `[s]\nk =${rest}`;
    const { status, stdout } = spawnSync('git', ['config', '--file', '-', '--list', '--null'], {
      input,
      encoding: 'utf8',
    });
    const rows = parseGitConfig(input).map(({ key, value }) => `${key}${value === undefined ? '' : `\n${value}`}\0`);
    if (status === 0) expect(rows.join('')).toBe(stdout);
  });
  fc.assert(property, runs(300));
});

test.each([
  ['the XDG config', { '.config/git/config': sets('~/x') }],
  ['the home config, over the XDG one', { '.config/git/config': sets('/no'), '.gitconfig': sets('"/a b" ; c') }],
  ['a moved XDG config', { 'moved/git/config': sets('/x') }, { XDG_CONFIG_HOME: '~/moved' }],
  [
    'the last line of its own section',
    { '.gitconfig': `\uFEFF${sets('/no')}${sets('x')}[other]\r\nexcludesFile = /no\r\n` },
  ],
  ['GIT_CONFIG_GLOBAL', { '.gitconfig': sets('/no'), other: sets('/x') }, { GIT_CONFIG_GLOBAL: '~/other' }],
  ['the system config', { system: sets('/x') }, { GIT_CONFIG_SYSTEM: '~/system', GIT_CONFIG_NOSYSTEM: 'false' }],
  ['no system config', { system: sets('/no') }, { GIT_CONFIG_SYSTEM: '~/system' }],
  ['GIT_CONFIG_COUNT', {}, { GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: 'Core.ExcludesFile', GIT_CONFIG_VALUE_0: '/x' }],
  ['git -c', {}, { GIT_CONFIG_PARAMETERS: `'a.b=c' 'core.excludesFile'='/it'\\''s'` }],
  ['the repository', { '.gitconfig': sets('/no') }, {}, 'git config core.excludesFile ../x'],
  ['an empty value', { '.gitconfig': sets('') }],
  ['another home', { '.gitconfig': sets('~root/x') }],
  ['the work tree', {}, {}, 'git config extensions.worktreeConfig true; git config --worktree core.excludesFile /x'],
  ['a work tree config that is off', { 'work/app/.git/config.worktree': sets('/no') }],
  ['an include of an include', { '.gitconfig': '[include]path=d/one', 'd/one': '[include]path=../more' }],
  ['a line after an include', { '.gitconfig': `[include]path=~/more\n${sets('/last')}` }],
  ...[
    ...[
      'gitdir:~/work/',
      'gitdir:./work/app/.git',
      'gitdir:app/',
      'gitdir:~/work',
      'gitdir:WORK/',
      'gitdir/i:WORK/',
      'gitdir:{app,b}/',
    ],
    ...['onbranch:main', 'onbranch:m*', 'onbranch:main/', 'unknown:x'],
    ...['hasconfig:remote.*.url:https://example.com/**', 'hasconfig:remote.*.url:https://example.com/*'],
  ].map((condition) => [
    condition,
    { '.gitconfig': includes(condition) },
    {},
    'git remote add o https://example.com/a/b',
  ]),
])('the global excludes are where git says: %s', (_, files, env = {}, script = '') => {
  const home = tempHome({ 'work/app': null, more: sets('/included') });
  const top = `${home}/work/app`;
  sh(top, `init; ${script}`);
  writeTree(home, files);
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value.replace('~', home));
  const said = sh(top, 'git config --path core.excludesFile || echo ~/.config/git/ignore').slice(0, -1);
  expect(globalExcludesPath(top, readConfig)).toBe(said ? resolve(top, said) : undefined);
});

test('a config that includes itself many times is still read', () => {
  const home = tempHome({ '.gitconfig': `${sets('/x')}[include]\n${'path = .gitconfig\n'.repeat(50)}` });
  expect(globalExcludesPath(home, readConfig)).toBe('/x');
});

test('with an empty HOME there are no global excludes', () => {
  tempHome();
  vi.stubEnv('HOME', '');
  expect(globalExcludesPath(tempTree(), readConfig)).toBeUndefined();
});

test('each file that the rules depend on is consulted, there or not', () => {
  const home = tempHome({
    '.gitconfig': `[include]path=absent\n${includes('onbranch:main')}`,
    more: sets('~/rules'),
    app: null,
  });
  sh(`${home}/app`, 'init');
  const consulted = [];
  IgnoreRules.above(`${home}/app`, `${home}/app`, (path) => consulted.push(path)).probe(`${home}/app`);
  const files = ['.gitconfig', '.config/git/config', 'absent', 'more', 'rules', 'app/.git/config', 'app/.git/HEAD'];
  expect(consulted).toEqual(expect.arrayContaining(files.map((file) => `${home}/${file}`)));
});

test('a git that is installed apart has its own system config', () => {
  const home = tempHome({ 'bin/git': '', 'etc/gitconfig': sets('/x') });
  sh(home, 'chmod +x bin/git');
  const env = { PATH: `${home}/bin`, GIT_CONFIG_NOSYSTEM: undefined, GIT_CONFIG_SYSTEM: undefined };
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  expect(globalExcludesPath(home, readConfig)).toBe('/x');
});
