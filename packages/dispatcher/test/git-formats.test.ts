import { readFileSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { runs } from '../../../test/support/arbitraries.js';
import { sh, tempHome } from '../../../test/support/git.js';
import { tempTree } from '../../../test/support/trees.js';
import { versionsIn } from '../src/git/base-commit.js';
import { contentsOf } from '../src/git/base-content.js';
import { readIndex } from '../src/git/index-file.js';
import { GitRefusal } from '../src/git/run-git.js';
import { conversionsOf } from '../src/git/stored-content.js';

beforeEach(() => void tempHome());

test.each(['--index-version 2', '--index-version 4', '--split-index'])(
  'a damaged index (%s) is refused with the cause, and one that is cut never loses a file',
  async (form) => {
    const root = tempTree({ a: '', 'd/b': '', 'd/c': '' });
    sh(
      root,
      `init; commit; git config splitIndex.maxPercentChange 100; git update-index ${form}; echo x > a; git add a`,
    );
    const whole = readFileSync(`${root}/.git/index`);
    const namesIn = (bytes) => {
      writeFileSync(`${root}/.git/index`, bytes);
      return readIndex(`${root}/.git`, 20).then(
        ({ entries }) => [...entries.keys()].join(),
        ({ message }) => message,
      );
    };
    const place = fc.nat(whole.length - 1);
    // A split index that ends just where its link would start has the form of a whole one.
    const cut = place.filter((length) => length !== whole.indexOf('link') + 20);
    const property = fc.asyncProperty(cut, place, fc.nat(255), async (length, at, byte) => {
      expect(await namesIn(whole.subarray(0, length))).toMatch(/^a,d\/b,d\/c$|damaged|unknown/);
      expect(await namesIn(Buffer.from(whole).fill(byte, at, at + 1))).not.toMatch(/out of range|undefined|bounds/);
    });
    await fc.assert(property, runs(150));
  },
);

const gitThatPrints = (output) => ({ top: '/', run: async () => output });
const SETTINGS = { hasFilter: () => false };

test("git's output is read whole, whatever the names and contents, and a part of it is never taken for all", async () => {
  const text = fc.string({ unit: fc.constantFrom(...'a1 \t\n\r\xff'), minLength: 1 });
  const property = fc.asyncProperty(
    fc.uniqueArray(text, { minLength: 1 }),
    fc.integer({ min: 1, max: 9 }),
    async (names, lost) => {
      const printing = (rowOf) => {
        const output = names.map(rowOf).join('');
        return [gitThatPrints(output), gitThatPrints(output.slice(0, -lost))];
      };
      const [tree, cutTree] = printing((name) => `100644 blob ab12\t${name}\0`);
      expect([...(await versionsIn(tree, 'c', [])).keys()]).toEqual(names);
      await expect(versionsIn(cutTree, 'c', [])).rejects.toThrow(GitRefusal);

      const [attributes, cutAttributes] = printing((name) => `${name}\0text\0unspecified\0`.repeat(6));
      expect(await conversionsOf(attributes, names, SETTINGS)).toHaveLength(names.length);
      await expect(conversionsOf(cutAttributes, names, SETTINGS)).rejects.toThrow(GitRefusal);

      const [blobs, cutBlobs] = printing((name, i) => `id${i} blob ${name.length}\n${name}\n`);
      const textsFrom = async (git) =>
        (await contentsOf(names.map((_, i) => ({ git, id: `id${i}` })))).map((bytes) => bytes?.toString('latin1'));
      expect(await textsFrom(blobs)).toEqual(names);
      expect(await textsFrom(cutBlobs)).toEqual(names.with(-1, undefined));
    },
  );
  await fc.assert(property, runs(200));
});

// Work that grew with the square of the length would take minutes here.
test('a megabyte of output in no known form is refused', async () => {
  const git = gitThatPrints('1'.repeat(1_000_000));
  await expect(versionsIn(git, 'c', [])).rejects.toThrow(GitRefusal);
  await expect(conversionsOf(git, ['a'], SETTINGS)).rejects.toThrow(GitRefusal);
});
