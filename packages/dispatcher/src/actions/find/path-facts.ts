// What the paths of a group of files say. It is worked out once for each list of paths, and kept while that list lives.
import { baseName, parentPath } from '@grepkit/core';
import { eachTerm, nameTerm, type Term, termsOf } from '@grepkit/pattern/words';
import { kindsOf } from './file-kind.js';

export interface PathFacts {
  /** For each file: the flags of its kinds, its position in `folders`, and the term for its whole name. */
  kinds: Uint8Array;
  folderOf: Uint32Array;
  wholeNames: Int32Array;
  /** How many words each file's name has. */
  nameLengths: Uint8Array;
  /** For each term in a file's name, the file and the bits of the name's words that it covers, then the next two. */
  inNames: Map<Term, number[]>;
  folders: { terms: Term[]; logDepth: number; isSource: boolean }[];
}

/** A file with one of these names stands for its folder. */
const FOLDER_ENTRY = /^(?:index|mod|__init__|init|lib|main)$/;
const SOURCE_FOLDER = /(?:^|\/)(?:src|lib|sources?|include)(?:\/|$)/i;
/** The words of a name are the bits of one number. */
const MAX_NAME_WORDS = 30;

const known = new WeakMap<readonly string[], PathFacts>();

/** What a file is named for: its name without the extension, or the name of the folder that it stands for. */
export function subjectOf(path: string): string {
  // C# adds a type's number of parameters, as in List`1.cs.
  const name = baseName(path).replace(/(?<=.)(?:`\d+)?\.[^.]*$/, '');
  return (FOLDER_ENTRY.test(name) && baseName(parentPath(path))) || name;
}

function workOut(paths: readonly string[]): PathFacts {
  const facts: PathFacts = {
    kinds: Uint8Array.from(paths, kindsOf),
    folderOf: new Uint32Array(paths.length),
    wholeNames: new Int32Array(paths.length),
    nameLengths: new Uint8Array(paths.length),
    inNames: new Map(),
    folders: [],
  };
  let lastFolder: string | undefined;
  paths.forEach((path, file) => {
    const folder = parentPath(path);
    if (folder !== lastFolder) {
      const terms: Term[] = [];
      eachTerm(folder.normalize(), (term) => terms.push(term));
      facts.folders.push({ terms, logDepth: Math.log(path.split('/').length), isSource: SOURCE_FOLDER.test(folder) });
      lastFolder = folder;
    }
    facts.folderOf[file] = facts.folders.length - 1;

    const subject = subjectOf(path.normalize());
    let length = 0;
    eachTerm(subject, (term, isJoined) => {
      if (!isJoined) length = Math.min(length + 1, MAX_NAME_WORDS);
      const covered = isJoined ? 0b11 << (length - 2) : 1 << (length - 1);
      const list = facts.inNames.get(term);
      if (list) list.push(file, covered);
      else facts.inNames.set(term, [file, covered]);
    });
    facts.nameLengths[file] = length;
    facts.wholeNames[file] = nameTerm(termsOf(subject));
  });
  return facts;
}

export function pathFactsOf(paths: readonly string[]): PathFacts {
  if (!known.has(paths)) known.set(paths, workOut(paths));
  return known.get(paths) as PathFacts;
}
