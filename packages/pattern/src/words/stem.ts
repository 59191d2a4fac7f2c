// Brings the forms of a word to one stem: `parses`, `parsing` and `parser`, or `context` and `ctx`.
import { stem as porterStem } from 'porter2';

/** Short forms that programmers use everywhere, and irregular forms, by the word that they stand for. */
const OTHER_FORMS: Record<string, string> = {
  address: 'addr',
  allocate: 'alloc',
  application: 'app',
  argument: 'arg',
  asynchronous: 'async',
  attribute: 'attr',
  authentication: 'auth',
  buffer: 'buf',
  build: 'built',
  certificate: 'cert',
  child: 'children',
  command: 'cmd',
  configuration: 'config conf cfg',
  connection: 'conn',
  context: 'ctx',
  database: 'db',
  dependency: 'dep',
  dictionary: 'dict',
  directory: 'dir',
  document: 'doc',
  environment: 'env',
  error: 'err',
  execute: 'exec',
  expression: 'expr',
  index: 'idx indices',
  information: 'info',
  initialize: 'init initialise',
  integer: 'int',
  library: 'lib',
  memory: 'mem',
  message: 'msg',
  option: 'opt',
  package: 'pkg',
  parameter: 'param',
  property: 'prop',
  reference: 'ref',
  repository: 'repo',
  request: 'req',
  resolve: 'resolution',
  response: 'resp',
  send: 'sent',
  statistics: 'stats',
  synchronize: 'sync',
  temporary: 'temp tmp',
  utility: 'util',
  variable: 'var',
  write: 'written',
};

/** A longer run of letters is data, such as a key, and has no inflections. */
const MAX_INFLECTED = 30;

/** What every word with this stem starts with. Stemming changes at most the last letter of what it keeps. */
const startOf = (stem: string): string => (stem.length > 3 && /[eil]$/.test(stem) ? stem.slice(0, -1) : stem);

function inflectedStem(word: string): string {
  if (word.length > MAX_INFLECTED) return word;
  let stem = porterStem(word);
  // The Porter rules leave the ending on a short name of a doer, such as `parser`.
  if (stem.length > 5 && /[eo]r$/.test(stem)) stem = porterStem(`${stem.slice(0, -2)}ing`);
  return word.startsWith(startOf(stem)) ? stem : word;
}

const FULL_STEMS = new Map(
  Object.entries(OTHER_FORMS).flatMap(([word, forms]) =>
    forms.split(' ').map((form) => [inflectedStem(form), inflectedStem(word)] as const),
  ),
);

export function stemOf(word: string): string {
  const stem = inflectedStem(word.toLowerCase());
  return FULL_STEMS.get(stem) ?? stem;
}

/** Every word with this stem starts with one of these, in lower case. */
export function startsOf(stem: string): string[] {
  const forms = [stem];
  for (const [form, full] of FULL_STEMS) if (full === stem) forms.push(form);
  return forms.map(startOf);
}
