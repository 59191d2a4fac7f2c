// The first step of ranking: scores every file in scope by its path and its counts, and keeps the best.
import { baseName } from '@grepkit/core';
import { FUNCTION_RANK, GENERATED, TYPE_RANK } from '@grepkit/pattern/words';
import { Best, type Scored } from '../../page/best.js';
import type { ListedFile } from '../../routing/found.js';
import { fileAt } from '../../routing/inventory.js';
import type { Corpus } from './corpus.js';
import { KIND } from './file-kind.js';
import type { Topic, WordSet } from './topic.js';
import { COUNT_WEIGHTS, SOLE_NAME_BONUS } from './weights.js';

export interface Candidate extends ListedFile, Scored {
  /** The topic's words that are in its name. */
  inName: WordSet;
  /** A definition that prose quotes is not the definition. */
  isProse: boolean;
  /** The query is one name, and this file defines that name or another form of it. */
  maySolelyDefine: boolean;
}

/** Each of these has a number for every file of the corpus. */
interface Columns extends Record<'mentions' | 'density' | 'definesNames', Float64Array> {
  /** The topic's words that are in the file's name, and the bits of the name's words that are in the topic. */
  inName: Int32Array;
  covered: Int32Array;
  soleNameRank: Uint32Array;
  isGenerated: Uint32Array;
}

/** The count at which a word is half as telling as it can be, in a file of the mean length. */
const HALF_DENSITY = 4;
const BULKY_LENGTH = 500_000;
const LONG_NAME_WORDS = 5;
/** The logarithms of the usual counts, of which a long query needs a million. */
const LOGS = Float64Array.from({ length: 256 }, (_, count) => Math.log1p(count));

function bitCount(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

function columnsOf(corpus: Corpus, { words, names, question }: Topic): Columns {
  const { size, lengths, meanLength } = corpus;
  const [mentions, density, definesNames] = [new Float64Array(size), new Float64Array(size), new Float64Array(size)];
  const [inName, covered] = [new Int32Array(size), new Int32Array(size)];
  for (const [position, { terms, weight, holders }] of words.entries()) {
    const { files, counts } = holders;
    for (let i = 0; i < files.length; i++) {
      const file = files[i] as number;
      const count = counts[i] as number;
      const half = (HALF_DENSITY * (1 + (lengths[file] as number) / meanLength)) / 2;
      mentions[file] = (mentions[file] as number) + weight * (LOGS[count] ?? Math.log1p(count));
      density[file] = (density[file] as number) + (weight * count) / (count + half);
    }
    corpus.eachNamedFor(terms, (file, bits) => {
      inName[file] = (inName[file] as number) | (1 << position);
      covered[file] = (covered[file] as number) | bits;
    });
  }
  for (const { term, weight } of names) {
    const ranks = corpus.counts([term]);
    for (let file = 0; file < size; file++)
      definesNames[file] = (definesNames[file] as number) + (weight * (ranks[file] as number)) / TYPE_RANK;
  }
  const soleNameRank = corpus.counts(question.soleName ? [question.soleName.term] : []).slice();
  return { mentions, density, definesNames, inName, covered, soleNameRank, isGenerated: corpus.counts([GENERATED]) };
}

/** The share of the project's own code that lies in a folder such as `src`. */
function sourceFolderShare({ parts, lengths }: Corpus): number {
  let [inside, all] = [0, 0];
  for (const { facts, offset } of parts) {
    for (let i = 0; i < facts.kinds.length; i++) {
      if (facts.kinds[i] !== 0 || !lengths[offset + i]) continue;
      all++;
      if (facts.folders[facts.folderOf[i] as number]?.isSource) inside++;
    }
  }
  return inside / (all || 1);
}

/**
 * The least rank at which a test or an example counts as defining the query's one name. Any of them may define a plain
 * word such as `client` for its own use, so that counts only as a function or a type that the project's code lacks.
 */
function leastRankOutsideOwnCode({ parts, lengths }: Corpus, { question }: Topic, ranks: Uint32Array): number {
  if (question.soleName?.words.length !== 1) return 1;
  const isInOwnCode = parts.some(({ facts, offset }) =>
    facts.kinds.some((kinds, i) => kinds === 0 && ranks[offset + i] && lengths[offset + i]),
  );
  return isInOwnCode ? Infinity : FUNCTION_RANK;
}

/** The best `count` of the files that have a word of the topic, best first. */
export function shortlist(corpus: Corpus, topic: Topic, count: number): Candidate[] {
  const { fileNames, isTerse, askedKinds } = topic.question;
  const { verbosity } = topic;
  const columns = columnsOf(corpus, topic);
  const sourceShare = sourceFolderShare(corpus);
  const nameWeights = new Map(topic.names.map(({ term, weight }) => [term, weight]));
  const leastRankElsewhere = leastRankOutsideOwnCode(corpus, topic, columns.soleNameRank);
  const best = new Best<Candidate>(count);

  for (const { facts, offset, group } of corpus.parts) {
    const inFolders = facts.folders.map(({ terms }) => topic.setOf(terms));
    for (let i = 0, file = offset; i < group.paths.length; i++, file++) {
      const length = corpus.lengths[file] as number;
      const inName = columns.inName[file] as number;
      const inFolder = inFolders[facts.folderOf[i] as number] as number;
      if (length === 0 || (columns.mentions[file] === 0 && (inName | inFolder) === 0)) continue;
      const folder = facts.folders[facts.folderOf[i] as number] as (typeof facts.folders)[number];
      const kinds = (facts.kinds[i] as number) | (columns.isGenerated[file] ? KIND.generated : 0);
      const unasked = kinds & ~askedKinds;
      const isProse = (kinds & KIND.prose) !== 0;
      const nameLength = facts.nameLengths[i] as number;
      const nameMatched = inName && bitCount(columns.covered[file] as number) / nameLength;
      const isSpelled = fileNames.size > 0 && fileNames.has(baseName(group.paths[i] as string).toLowerCase());
      const sum =
        COUNT_WEIGHTS.mentions * (columns.mentions[file] as number) +
        COUNT_WEIGHTS.density * ((columns.density[file] as number) * (verbosity - 1)) +
        COUNT_WEIGHTS.definesNames * (isProse ? 0 : (columns.definesNames[file] as number)) +
        COUNT_WEIGHTS.nameMatched * (nameMatched / verbosity) +
        COUNT_WEIGHTS.nameLength * (Math.min(nameLength, LONG_NAME_WORDS) / verbosity) +
        COUNT_WEIGHTS.inName * (nameMatched * topic.shareOf(inName)) +
        COUNT_WEIGHTS.isNamed * (inName && (nameWeights.get(facts.wholeNames[i] as number) ?? 0)) +
        COUNT_WEIGHTS.inFolders * topic.shareOf(inFolder & ~inName) +
        COUNT_WEIGHTS.inSourceFolder * (folder.isSource && unasked === 0 ? sourceShare : 0) +
        COUNT_WEIGHTS.depth * folder.logDepth +
        COUNT_WEIGHTS.isSpelled * Number(isSpelled) +
        COUNT_WEIGHTS.bulk * (length > BULKY_LENGTH ? Math.log(length / BULKY_LENGTH) : 0) +
        COUNT_WEIGHTS.isAskedKind * (kinds & askedKinds && 1) +
        COUNT_WEIGHTS.test * (unasked & KIND.test && 1) +
        COUNT_WEIGHTS.prose * (unasked & KIND.prose && 1) +
        COUNT_WEIGHTS.example * (unasked & KIND.example && 1) +
        COUNT_WEIGHTS.generated * (unasked & KIND.generated && 1) +
        COUNT_WEIGHTS.data * (unasked & KIND.data && 1);
      const maySolelyDefine = !isProse && (columns.soleNameRank[file] as number) >= (unasked ? leastRankElsewhere : 1);
      // A file that is called so has to stay ahead of one that gets the bonus twice: here, and once it is read.
      const bonuses = Number(maySolelyDefine) + (isTerse && isSpelled ? 3 : 0);
      const score = sum + bonuses * SOLE_NAME_BONUS;
      if (score >= best.floor) best.add({ ...fileAt(group, i), score, inName, isProse, maySolelyDefine });
    }
  }
  return best.sorted();
}
