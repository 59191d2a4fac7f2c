// Whether a file in the work tree has the content of a blob. git converts some files as it stores them, as their
// attributes say, and we do the same in memory. Only a filter is beyond us, since it is a program.
import { createHash } from 'node:crypto';
import { closeSync, fstatSync, readFileSync, readSync } from 'node:fs';
import { giveWay, mustGiveWay, openFile } from '@grepkit/files';
import { type Git, GitRefusal } from './run-git.js';
import type { Settings } from './settings.js';

/** What git does to a file as it stores it, in this order. */
export interface Conversion {
  /** It takes a filter, or an encoding that Node.js can't decode, so what git would store can't be known. */
  isOpaque: boolean;
  /** The label of the file's `working-tree-encoding`. */
  encoding?: string;
  /** When CRLF becomes LF. */
  lineEnds: 'never' | 'always' | 'if_text';
  /** `$Id: … $` becomes `$Id$`. */
  ident: boolean;
}

const ATTRIBUTES = ['filter', 'working-tree-encoding', 'text', 'crlf', 'eol', 'ident'];
const LINE_ENDS = new Map<string | undefined, Conversion['lineEnds']>([
  ['set', 'always'],
  ['input', 'always'],
  ['auto', 'if_text'],
  ['unset', 'never'],
]);
const CHUNK_BYTES = 2 ** 18;
/** Converting holds the whole file in memory, so a larger one is compared as it is. */
const MAX_CONVERTED_BYTES = 64 * 2 ** 20;

function canDecode(label: string): boolean {
  try {
    return Boolean(new TextDecoder(label));
  } catch {
    return false;
  }
}

function conversionFrom([filter = '', named = '', text, crlf, eol, ident]: string[], settings: Settings): Conversion {
  const encoding = /^(?:unspecified|unset|utf-?8|)$/i.test(named)
    ? undefined
    : named.replace(/^utf-?16(.e)?(?:-bom)?$/i, 'utf-16$1');
  const unspoken = eol === 'lf' || eol === 'crlf' ? 'always' : settings.autocrlf ? 'if_text' : 'never';
  return {
    isOpaque: settings.hasFilter(filter) || (encoding !== undefined && !canDecode(encoding)),
    encoding,
    lineEnds: LINE_ENDS.get(text) ?? LINE_ENDS.get(crlf) ?? unspoken,
    ident: ident === 'set',
  };
}

/** The conversion of each of `names`, in order. */
export async function conversionsOf(git: Git, names: string[], settings: Settings): Promise<Conversion[]> {
  if (names.length === 0) return [];
  const output = await git.run('check-attr', ['-z', '--stdin', ...ATTRIBUTES], `${names.join('\0')}\0`);
  const conversions: Conversion[] = [];
  let values: string[] = [];
  // Each row is a name, an attribute and its value.
  for (const [, value = ''] of output.matchAll(/[^\0]*\0[^\0]*\0([^\0]*)\0/gy)) {
    if (values.push(value) < ATTRIBUTES.length) continue;
    conversions.push(conversionFrom(values, settings));
    values = [];
    if (mustGiveWay()) await giveWay();
  }
  // A file with no conversion would never be compared, and so would pass for unchanged.
  if (conversions.length !== names.length) throw new GitRefusal('git check-attr did not answer for every file');
  return conversions;
}

/** git's guess: text has no NUL and no lone CR, and at most one control character to 128 others. */
function looksLikeText(content: string): boolean {
  if (/\0|\r(?!\n)/.test(content)) return false;
  const inLines = content.replace(/[\r\n]/g, '');
  const printable = inLines.replace(/[\x01-\x07\x0b\x0e-\x1a\x1c-\x1f\x7f]/g, '').length;
  // DOS ended a text file with ^Z.
  return inLines.length - printable - (content.endsWith('\x1a') ? 1 : 0) <= printable >> 7;
}

/** Bytes that are not in the encoding stay as they are, as in git. */
function asUtf8(bytes: Buffer, encoding: string): Buffer {
  const isBigEndian = encoding === 'utf-16' && bytes[0] === 0xfe;
  try {
    // Some versions of Node.js decode windows-1252 rightly only as a stream.
    const decoder = new TextDecoder(isBigEndian ? 'utf-16be' : encoding, { fatal: true });
    return Buffer.from(decoder.decode(bytes, { stream: true }) + decoder.decode());
  } catch {
    return bytes;
  }
}

/** The file as git would store it, and also with its line ends left alone, as git leaves those that were stored as CRLF. */
function storedForms(bytes: Buffer, { encoding, lineEnds, ident }: Conversion): Buffer[] {
  const content = (encoding ? asUtf8(bytes, encoding) : bytes).toString('latin1');
  const convertsLineEnds =
    lineEnds !== 'never' && content.includes('\r\n') && (lineEnds === 'always' || looksLikeText(content));
  return [content, ...(convertsLineEnds ? [content.replaceAll('\r\n', '\n')] : [])].map((form) =>
    Buffer.from(ident ? form.replace(/\$Id:[^$\n]*\$/g, () => '$Id$') : form, 'latin1'),
  );
}

const blobHash = (size: number, hash: Settings['hash']): ReturnType<typeof createHash> =>
  createHash(hash).update(`blob ${size}\0`);

export function blobId(content: Buffer, hash: Settings['hash']): string {
  return blobHash(content.length, hash).update(content).digest('hex');
}

/** The ids that the file at the absolute path `file` may be stored under. The first is the one with its line ends left alone. */
export async function blobIdsOf(
  file: string,
  conversion: Conversion,
  { hash }: Settings,
  signal: AbortSignal,
): Promise<string[]> {
  const fd = openFile(file);
  try {
    const { size } = fstatSync(fd);
    const converts = conversion.encoding || conversion.ident || conversion.lineEnds !== 'never';
    if (converts && size <= MAX_CONVERTED_BYTES)
      return storedForms(readFileSync(fd), conversion).map((form) => blobId(form, hash));
    const digest = blobHash(size, hash);
    const chunk = Buffer.allocUnsafe(Math.min(size, CHUNK_BYTES));
    for (let length = readSync(fd, chunk); length > 0 && !signal.aborted; length = readSync(fd, chunk)) {
      digest.update(chunk.subarray(0, length));
      if (mustGiveWay()) await giveWay();
    }
    return [digest.digest('hex')];
  } finally {
    closeSync(fd);
  }
}
