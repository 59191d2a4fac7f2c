// Reads what files held in the commit that the work tree is compared with.
import { SearchError } from '@grepkit/core';
import { GitRefusal } from './run-git.js';
import type { Change } from './work-tree.js';

type Base = NonNullable<Change['base']>;

/** For each version its bytes, or nothing if git doesn't have them, as in a partial clone. One git is asked once. */
export async function contentsOf(bases: Base[]): Promise<(Buffer | undefined)[]> {
  const blobs = new Map<string, Buffer>();
  for (const git of new Map(bases.map((base) => [base.git.top, base.git])).values()) {
    const ids = bases.flatMap((base) => (base.git.top === git.top ? `${base.id}\n` : []));
    const output = await git.run('cat-file', ['--batch'], ids.join('')).catch((error) => {
      if (!(error instanceof GitRefusal)) throw error;
      throw new SearchError(
        'BACKEND_FAILED',
        `git could not read the old versions: ${error.message}.`,
        'In a partial clone, first fetch what the ref needs, as git diff does.',
      );
    });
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
