// Which folders the server searches when no --root names them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { writeTree } from '@grepkit/conformance';
import { describe, expect, test, vi } from 'vitest';
import { PATIENTLY } from '../../../test/support/cli.js';
import { tempTree } from '../../../test/support/trees.js';
import { connect, PROTOCOLS, stdio } from './client.js';

/** A backend that logs what it is asked to do, and lists one file as soon as its root holds a file named `go`. */
const LOGGING_BACKEND = `
  import { appendFileSync, existsSync } from 'node:fs';
  import { basename } from 'node:path';
  import { setTimeout } from 'node:timers/promises';
  export default ({ root }) => {
    const log = async (event) => appendFileSync(new URL('log', import.meta.url), event + ' ' + basename(root) + '\\n');
    return {
      name: 'logging',
      refuse() {},
      ready: () => log('warm'),
      close: () => log('close'),
      async *search() {
        await log('search');
        while (!existsSync(root + '/go')) await setTimeout(10);
        yield { path: 'go' };
      },
    };
  };`;

function projects() {
  const top = tempTree({
    'own/mine': '',
    'one/a': '',
    'two/b': '',
    'own-link': { link: 'own' },
    'logging.mjs': LOGGING_BACKEND,
    log: '',
  });
  const uriOf = (name) => pathToFileURL(join(top, name)).href;
  return { top, own: join(top, 'own'), uriOf, log: () => readFileSync(`${top}/log`, 'utf8') };
}

describe.each(PROTOCOLS)('the %s protocol', (year) => {
  /** `offer` changes the client's roots. Only a 2025 client has a way to say so. */
  async function connectOffering(transport, uris) {
    const session = await connect(year, transport, () => uris);
    const offer = async (others) => {
      uris = others;
      if (year === '2025') await session.client.sendRootsListChanged();
    };
    return { ...session, offer, list: async () => (await session.call('list', {})).text };
  }

  test("it follows the client's roots, and searches the working folder while they hold it or are empty", async () => {
    const { own, uriOf } = projects();
    const { list, offer, backend } = await connectOffering(stdio(own), [uriOf('one')]);
    expect(await list()).toBe('a\n[1 file]');
    for (const [names, text] of [
      [['one', 'two'], 'one/a\ntwo/b\n[2 files]'],
      [['.'], 'mine\n[1 file]'],
      [['two'], 'b\n[1 file]'],
      [[], 'mine\n[1 file]'],
      [['one', 'own-link'], 'mine\n[1 file]'],
      [['one'], 'a\n[1 file]'],
    ]) {
      await offer(names.map(uriOf));
      expect(await list(), names.join()).toBe(text);
    }
    await vi.waitFor(async () => expect(await backend()).toBe('index'), PATIENTLY);
  });

  test('--root outranks them', async () => {
    const { own, uriOf } = projects();
    const { list } = await connectOffering(stdio(own, ['--root', '../two']), [uriOf('one')]);
    expect(await list()).toBe('b\n[1 file]');
  });

  test('a root that is no folder here is named', async () => {
    const { top, own, uriOf } = projects();
    const { list } = await connectOffering(stdio(own), [uriOf('one'), uriOf('gone')]);
    expect(await list()).toBe(
      `a\n[1 file]\n[These roots of the client are not folders here: ${uriOf('gone')}. Searched: ${join(top, 'one')}.]`,
    );
  });

  test("in a home folder it searches the client's roots, or says what to set", async () => {
    const { top, uriOf } = projects();
    const { list, offer, call } = await connectOffering(stdio(top, [], { HOME: top, USERPROFILE: top }), [
      uriOf('one'),
    ]);
    expect(await list()).toBe('a\n[1 file]');
    await offer([]);
    expect(await call('list', {})).toEqual({ isError: true, text: expect.stringContaining('--root') });
  });

  test('a call under way finishes on the old roots, which are then let go', async () => {
    const { top, own, uriOf, log } = projects();
    const { list, offer } = await connectOffering(stdio(own, ['--backend', '../logging.mjs']), [uriOf('one')]);
    const slow = list();
    await vi.waitFor(() => expect(log()).toContain('search one'), PATIENTLY);
    expect(log()).toContain('close own');
    // A 2025 client can be asked before any call, so the working folder was never indexed.
    expect(log().includes('warm own')).toBe(year === '2026');

    writeTree(top, { 'two/go': '' });
    await offer([uriOf('two')]);
    expect([await list(), log().includes('close one')]).toEqual(['go\n[1 file]', false]);
    writeTree(top, { 'one/go': '' });
    expect(await slow).toBe('go\n[1 file]');
    await vi.waitFor(() => expect(log()).toContain('close one'), PATIENTLY);
  });

  test('calls go on, with a note, while the client does not answer, and a late answer counts', async () => {
    const { own, uriOf } = projects();
    let answer = (_uris) => {};
    const roots = new Promise((resolve) => (answer = resolve));
    const listRoots = vi.fn(() => roots);
    const { call } = await connect(year, stdio(own), listRoots);
    // Under the 2026 protocol the client itself holds this call until it has answered.
    const first = call('list', {});
    await vi.waitFor(() => expect(listRoots).toHaveBeenCalled(), PATIENTLY);
    expect((await call('list', {})).text).toBe(
      `mine\n[1 file]\n[The client was asked for its roots and has not answered. Searched: ${own}.]`,
    );
    answer([uriOf('one')]);
    await first;
    await vi.waitFor(async () => expect((await call('list', {})).text).toBe('a\n[1 file]'), PATIENTLY);
  });
});

test('an answer about roots that have changed since is dropped', async () => {
  const { own, uriOf } = projects();
  const answers = [];
  const { client, call } = await connect('2025', stdio(own), () => new Promise((resolve) => answers.push(resolve)));
  await vi.waitFor(() => expect(answers).toHaveLength(1), PATIENTLY);
  await client.sendRootsListChanged();
  await vi.waitFor(() => expect(answers).toHaveLength(2), PATIENTLY);
  answers[1]([uriOf('two')]);
  answers[0]([uriOf('one')]);
  await client.ping();
  expect((await call('list', {})).text).toBe('b\n[1 file]');
});
