// What needs a process of its own: mounts and watch limits, in a private namespace, and an install with no koffi.
import { spawnSync } from 'node:child_process';
import { cpSync, realpathSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { tempTree } from '../../../test/support/trees.js';

const PACKAGE = resolve('packages/workspace');
const PRIVATELY = ['unshare', '--map-root-user', '--mount'];
const hasNamespaces = spawnSync(PRIVATELY[0], [...PRIVATELY.slice(1), 'true']).status === 0;

/** Runs `body` in `top`, and returns what it passed to `say`. The workspace is left open, and must let the process end. */
function run(top, body, { launcher = PRIVATELY, from = PACKAGE } = {}) {
  const script = `
    import { execSync as sh } from 'node:child_process';
    import fs from 'node:fs';
    import { openWorkspace } from '${from}/dist/index.js';
    const say = (value) => console.log(JSON.stringify(value));
    const workspace = openWorkspace('root');
    const after = async (command) => {
      sh(command + '; sleep 0.05');
      const { files } = await workspace.changes();
      return Object.fromEntries([...files].map(([path, stamp]) => [path, stamp?.size ?? 'gone']));
    };
    const watchesHeld = () => Number(sh('cat /proc/' + process.pid + '/fdinfo/* 2>/dev/null | grep -c ^inotify'));
    ${body}`;
  const [command, ...args] = [...launcher, process.execPath, '--input-type=module', '-e', script];
  const { status, stdout, stderr } = spawnSync(command, args, { cwd: top, encoding: 'utf8', timeout: 60_000 });
  expect([status, stderr]).toEqual([0, '']);
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

const manyFiles = (count) => Object.fromEntries(Array.from({ length: count }, (_, i) => [`root/d${i % 10}/f${i}`, '']));

describe.skipIf(!hasNamespaces)('in a private namespace', () => {
  test('mounts and unmounts of files, folders, ignore files and the root are seen', () => {
    const top = tempTree({ 'root/a b': '', 'root/d/x': '', 'root/.ignore': '', file: 'd\n', 'over/y': '333' });
    const body = `
      await after('true');
      say(await after('mount --bind file "root/a b"'));
      say(await after('echo >> file'));
      say(await after('umount "root/a b"; mount --bind over root/d'));
      say(await after('umount root/d'));
      say(await after('mount --bind file root/.ignore'));
      say(await after('mount --bind over root'));
      say(workspace.describe());`;
    expect(run(top, body)).toEqual([
      { 'a b': 2 },
      { 'a b': 3 },
      { 'a b': 0, 'd/x': 'gone', 'd/y': 3 },
      { 'd/x': 0, 'd/y': 'gone' },
      { '.ignore': 3, 'd/x': 'gone' },
      { '.ignore': 'gone', 'a b': 'gone', y: 3 },
      'events',
    ]);
  });

  test.each([
    ['files', 200],
    ['folders', 50],
  ])('with more %s than half the watch limit, the rest is compared by stamps', (_, limit) => {
    const folders = Array.from({ length: 30 }, (_, i) => [`root/e${i}`, null]);
    const top = tempTree({ ...manyFiles(150), ...Object.fromEntries(folders), links: null });
    const body = `
      sh('echo ${limit} > /proc/sys/user/max_inotify_watches');
      await after('true');
      say([watchesHeld() <= ${limit / 2}, workspace.describe()]);
      const found = await after('ln root/d*/* links; for f in links/*; do echo > $f; done; for e in root/e*; do echo > $e/new; done');
      say([Object.keys(found).length, [...new Set(Object.values(found))]]);`;
    expect(run(top, body)).toEqual([
      [true, expect.stringMatching(/^events, and stamps for \d+ entries$/)],
      [180, [1]],
    ]);
  });

  test('when other programs hold most watches, some are left for them', () => {
    const top = tempTree({ ...manyFiles(300), editor: null });
    const body = `
      sh('echo 500 > /proc/sys/user/max_inotify_watches; cd editor; seq 350 | xargs touch');
      const watch = (i) => fs.watch('editor/' + i).unref();
      for (let i = 1; i <= 300; i++) watch(i);
      await after('true');
      for (let i = 301; i <= 350; i++) watch(i);
      say(Object.values(await after('for f in root/d*/*; do echo > $f; done')).filter((size) => size === 1).length);`;
    expect(run(top, body)).toEqual([300]);
  });
});

test('without koffi, stamps are compared', () => {
  const top = tempTree({ 'root/a': '', 'copy/node_modules': null });
  for (const name of ['dist', 'package.json']) cpSync(`${PACKAGE}/${name}`, `${top}/copy/${name}`, { recursive: true });
  symlinkSync(realpathSync(`${PACKAGE}/node_modules/@grepkit`), `${top}/copy/node_modules/@grepkit`);
  const body = `await after('true'); say(await after('echo > root/a')); say(workspace.describe());`;
  expect(run(top, body, { launcher: [], from: `${top}/copy` })).toEqual([{ a: 1 }, 'stamps']);
});
