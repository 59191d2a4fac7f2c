// Reads what files held in the commit that the work tree is compared with.
import { SearchError } from '@grepkit/core';
import { GitRefusal } from './run-git.js';
import type { Change } from './work-tree.js';

type Base = NonNullable<Change['base']>;

/** What `git cat-file` prints for `bases`, from each repository that has some of them. One git is asked once. */
async function* catFile(bases: Base[], mode: '--batch' | '--batch-check'): AsyncGenerator<string> {
  for (const git of new Map(bases.map((base) => [base.git.top, base.git])).values()) {
    const ids = bases.flatMap((base) => (base.git.top === git.top ? `${base.id}\n` : []));
    yield await git.run('cat-file', [mode], ids.join('')).catch((error) => {
      if (!(error instanceof GitRefusal)) throw error;
      throw new SearchError(
        'BACKEND_FAILED',
        `git could not read the old versions: ${error.message}.`,
        'In a partial clone, first fetch what the ref needs, as git diff does.',
      );
    });
  }
}

/** For each version its size in bytes, or nothing if git doesn't have it. */
export async function sizesOf(bases: Base[]): Promise<(number | undefined)[]> {
  const sizes = new Map<string | undefined, number>();
  for await (const output of catFile(bases, '--batch-check'))
    for (const [, id, size] of output.matchAll(/^(\w+) blob (\d+)$/gm)) sizes.set(id, Number(size));
  return bases.map(({ id }) => sizes.get(id));
}

/** For each version its bytes, or nothing if git doesn't have them, as in a partial clone. */
export async function contentsOf(bases: Base[]): Promise<(Buffer | undefined)[]> {
  const blobs = new Map<string, Buffer>();
  for await (const output of catFile(bases, '--batch')) {
    // Each answer is a line with the id, the type and the size, and then that many bytes and a newline.
    const header = /(\w+) (?:blob (\d+)|missing)\n/y;
    for (let row = header.exec(output); row; row = header.exec(output)) {
      if (row[2] === undefined) continue;
      const end = header.lastIndex + Number(row[2]);
      if (output[end] !== '\n') break;
      blobs.set(row[1] as string, Buffer.from(output.slice(header.lastIndex, end), 'latin1'));
      header.lastIndex = end + 1;
    }
  }
  return bases.map(({ id }) => blobs.get(id));
}
