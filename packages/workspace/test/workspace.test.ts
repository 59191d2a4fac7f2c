import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { writeTree } from '@grepkit/conformance';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { PATIENTLY } from '../../../test/support/cli.js';
import { tempTree } from '../../../test/support/trees.js';
import { mapFile } from '../../bench/src/mapping.js';
import { openWorkspace } from '../src/index.js';

const manyFiles = (count, folder = 'd') =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`${folder}${i % 20}/f${i}`, '']));

/** A workspace that has told of all its files, whose stamps are by then old enough to be trusted. */
async function opened(root, options = {}) {
  const workspace = openWorkspace(root, options);
  onTestFinished(() => workspace.close());
  await settle(workspace);
  return workspace;
}

async function settle(workspace) {
  await sleep(50);
  await workspace.changes();
}

/** Each changed file's size, or `gone`. */
async function changed(workspace, paths?) {
  const { files } = await workspace.changes(paths);
  return Object.fromEntries([...files].map(([path, stamp]) => [path, stamp?.size ?? 'gone']));
}

/** The paths whose status this thread asks for during `work`. */
async function lookedAt(work) {
  const spies = [vi.spyOn(fs, 'lstatSync'), vi.spyOn(fs, 'statSync')];
  syncBuiltinESMExports();
  await work();
  const paths = spies.flatMap((spy) => spy.mock.calls.map(([path]) => path));
  for (const spy of spies) spy.mockRestore();
  syncBuiltinESMExports();
  return paths;
}

describe.each(['events', 'stamps'])('by %s', (freshness) => {
  test('each consumer hears of each change once, when it asks about that path', async () => {
    const root = tempTree({ 'a/x': '', 'b/y': '', 'b/z': '' });
    const first = await opened(root, { freshness });
    const second = openWorkspace(root);
    onTestFinished(() => second.close());
    expect(await changed(second)).toEqual({ 'a/x': 0, 'b/y': 0, 'b/z': 0 });
    expect(second.stampOf('a/x')).toBe(first.stampOf('a/x'));

    writeTree(root, { 'a/x': '1', 'b/y': '22', 'b/brief': '' });
    fs.rmSync(`${root}/b/z`);
    await sleep(50);
    expect(await changed(first, ['a'])).toEqual({ 'a/x': 1 });
    expect(await changed(first)).toEqual({ 'b/y': 2, 'b/z': 'gone', 'b/brief': 0 });
    fs.rmSync(`${root}/b/brief`);
    await first.close();
    expect(await changed(second)).toEqual({ 'a/x': 1, 'b/y': 2, 'b/z': 'gone' });
    expect([await changed(second), second.stampOf('b/y').size, second.stampOf('b/z')]).toEqual([{}, 2, undefined]);
    await expect(first.changes()).rejects.toThrow('closed');
  });

  test('a root is followed when it is made again, or a folder above it is swapped', async () => {
    const top = tempTree({ 'one/root/a': '', 'two/root/c': '333' });
    const workspace = await opened(`${top}/one/root`, { freshness });
    // An open folder outlives its name, as a working folder does.
    const held = fs.openSync(`${top}/one/root`, 'r');
    onTestFinished(() => fs.closeSync(held));
    fs.rmSync(`${top}/one/root`, { recursive: true });
    expect(await changed(workspace)).toEqual({ a: 'gone' });
    writeTree(top, { 'one/root/b': '1' });
    expect(await changed(workspace)).toEqual({ b: 1 });
    fs.renameSync(`${top}/one`, `${top}/old`);
    fs.renameSync(`${top}/two`, `${top}/one`);
    expect(await changed(workspace)).toEqual({ b: 'gone', c: 3 });
    expect(workspace.describe()).toBe(freshness);
  });

  test('an ignore file is followed through links, to wherever they lead', async () => {
    const top = tempTree({ 'root/a': '', 'root/b': '', 'v1/rules': 'a', 'v2/rules': 'b' });
    fs.symlinkSync('../current/rules', `${top}/root/.ignore`);
    const workspace = await opened(`${top}/root`, { freshness });
    fs.symlinkSync('v1', `${top}/current`);
    expect(await changed(workspace, ['a'])).toEqual({ a: 'gone' });
    fs.symlinkSync(`${top}/v2`, `${top}/next`);
    fs.renameSync(`${top}/next`, `${top}/current`);
    expect(await changed(workspace)).toEqual({ a: 0, b: 'gone' });
    fs.writeFileSync(`${top}/v2/rules`, 'c');
    expect(await changed(workspace)).toEqual({ b: 0 });
  });

  test('a name that is not UTF-8 is followed like any other', async () => {
    const root = tempTree();
    const file = Buffer.concat([Buffer.from(`${root}/`), Buffer.from([0xe9])]);
    fs.writeFileSync(file, '');
    const workspace = await opened(root, { freshness });
    fs.writeFileSync(file, '1');
    expect([await changed(workspace), workspace.describe()]).toEqual([{ '\udce9': 1 }, freshness]);
  });

  test('a tree with too many files fails, and can be opened again', async () => {
    const root = tempTree(manyFiles(30));
    const small = openWorkspace(root, { freshness, maxFiles: 20 });
    onTestFinished(() => small.close());
    await expect(small.changes()).rejects.toThrow('more than 20 files');
    expect((await opened(root, { freshness })).stampOf('d0/f0')).toMatchObject({ size: 0 });
  });
});

describe('by events', () => {
  const EVENTS = { freshness: 'events' };

  test('with nothing changed, nothing is looked at, however busy the folders above are', async () => {
    const top = tempTree({ '.git': null, 'root/a/x': '', 'root/.gitignore': 'log', 'root/log': '' });
    const log = fs.openSync(`${top}/root/log`, 'a');
    onTestFinished(() => fs.closeSync(log));
    const workspace = await opened(`${top}/root`, EVENTS);
    writeTree(top, { beside: '', '.git/index': '' });
    fs.writeSync(log, 'ignored\n');
    expect(await lookedAt(() => workspace.changes())).toEqual([]);
  });

  test('a write through a mapping is seen once it is closed, though the stamp stays', async () => {
    const root = tempTree({ a: 'lark' });
    const workspace = await opened(root, EVENTS);
    const mapping = mapFile(`${root}/a`);
    mapping.write('rook');
    const late = openWorkspace(root, { freshness: 'auto' });
    onTestFinished(() => late.close());
    await settle(late);
    mapping.write('wren');
    mapping.close();
    expect([await changed(workspace), await changed(late)]).toEqual([{ a: 4 }, { a: 4 }]);
  });

  test('each write through a later hard link is seen, under all names of the file', async () => {
    const top = tempTree({ 'root/a': '' });
    const workspace = await opened(`${top}/root`, EVENTS);
    for (const link of ['outside', 'root/b']) fs.linkSync(`${top}/root/a`, `${top}/${link}`);
    await workspace.changes();
    for (const size of [1, 2]) {
      fs.appendFileSync(`${top}/outside`, '.');
      expect(await changed(workspace)).toEqual({ a: size, b: size });
    }
  });

  test('after an overflow, just the files that changed are reported, and they are watched again', async () => {
    const root = tempTree({ a: '', b: '', quiet: '', same: '' });
    const workspace = await opened(root, EVENTS);
    const queue = Number(fs.readFileSync('/proc/sys/fs/inotify/max_queued_events', 'utf8'));
    for (let i = 0; i < Math.min(queue, 100_000) + 10; i++) fs.closeSync(fs.openSync(`${root}/${'ab'[i % 2]}`, 'a'));
    writeTree(root, { quiet: '1', 'new/c': '' });
    expect(await changed(workspace)).toEqual({ a: 0, b: 0, quiet: 1, 'new/c': 0 });
    fs.truncateSync(`${root}/quiet`);
    expect(await changed(workspace)).toEqual({ quiet: 0 });
  });

  test('a burst is announced between calls', async () => {
    const root = tempTree({ a: '' });
    const onBurst = vi.fn();
    const workspace = await opened(root, { ...EVENTS, onBurst });
    writeTree(root, manyFiles(50));
    await vi.waitFor(() => expect(onBurst).toHaveBeenCalled(), PATIENTLY);
    expect(workspace.stampOf('d9/f49')).toMatchObject({ size: 0 });
  });
});

describe('by stamps', () => {
  const STAMPS = { freshness: 'stamps' };

  test('only the paths asked about are compared, with the folders and ignore files above them', async () => {
    const root = tempTree({ 'a/.ignore': 'q', 'a/b/x': '', 'a/beside': '', 'c/.ignore': 'q', 'c/y': '' });
    const workspace = await opened(root, STAMPS);
    const paths = await lookedAt(() => workspace.changes(['a/b']));
    const inTree = paths.filter((path) => path.startsWith(root) && !path.includes('.git'));
    expect(inTree.map((path) => path.slice(root.length)).sort()).toEqual(['', '/a', '/a/.ignore', '/a/b', '/a/b/x']);
  });

  test.skipIf(availableParallelism() < 2)(
    'a large tree is shared with other threads, and no change is lost',
    async () => {
      const files = manyFiles(4200);
      const root = tempTree(files);
      const workspace = await opened(root, STAMPS);
      const edits = Object.keys(files).filter((_, i) => i % 97 === 0);
      let size = 0;
      await vi.waitFor(async () => {
        await settle(workspace);
        writeTree(root, Object.fromEntries(edits.map((path) => [path, '.'.repeat(size + 1)])));
        size++;
        let found: unknown;
        const here = await lookedAt(async () => {
          found = await changed(workspace);
        });
        expect(found).toEqual(Object.fromEntries(edits.map((path) => [path, size])));
        expect(here.length).toBeLessThan(4000);
      }, PATIENTLY);
    },
  );
});
