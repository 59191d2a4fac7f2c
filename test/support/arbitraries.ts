// Generators with small alphabets, so that patterns, names and rules meet often.
import fc from 'fast-check';

/** `GREPKIT_TEST_RUNS` and `GREPKIT_TEST_SEED` make a property test longer, or different. */
export const runs = (quick: number) => ({
  numRuns: Number(process.env.GREPKIT_TEST_RUNS ?? quick),
  seed: Number(process.env.GREPKIT_TEST_SEED ?? 1),
});

const oneOf = fc.constantFrom;
const joined = (part, maxLength, separator = '', minLength = 0) =>
  fc.array(part, { minLength, maxLength, size: 'max' }).map((parts) => parts.join(separator));

const WORDS = [
  'ab',
  'abc',
  'ABC',
  'Abk',
  'ks_ab',
  'AB_KS',
  'a',
  'b',
  'k',
  's',
  '1',
  '42',
  '_',
  'é',
  'É',
  'жук',
  'ЖУК',
  '\u212A',
  'ſ',
  '🐦',
  '٣',
];
const piece = fc.oneof(
  { arbitrary: oneOf(...WORDS), weight: 4 },
  oneOf(' ', ' ', '\t', '-', '.', '(', '{', '\u2028', '\uFFFD'),
  oneOf('\n', '\n', '\n', '\r\n', '\r\n', '\r'),
);
export const text = joined(piece, 40);

const FILLER = 'zzzz yyyy xxxx wwww\n';
export const content = fc.oneof(
  { arbitrary: text.map((one) => Buffer.from(one)), weight: 10 },
  text.map((one) => Buffer.from(`\uFEFF${one}`)),
  text.map((one) => Buffer.from(`\uFEFF${one}`, 'utf16le')),
  text.map((one) => Buffer.from(`\uFEFF${one}`, 'utf16le').swap16()),
  fc
    .tuple(oneOf('', '\uFEFF'), text, oneOf([0], [0xff], [0xc3], [0x80], [0xe2, 0x84]), text)
    .map((parts) => Buffer.concat(parts.map((part) => Buffer.from(part)))),
  // Long enough to cross an index block, or a read chunk.
  fc
    .tuple(text, oneOf(203, 260, 4915), text, oneOf('', '', '\0'))
    .map(([head, lines, tail, end]) => Buffer.from(head + FILLER.repeat(lines) + tail + end)),
);

const atom = fc.oneof(
  { arbitrary: oneOf(...WORDS, ' ', '-'), weight: 8 },
  {
    arbitrary: oneOf(
      '.',
      '\\w',
      '\\W',
      '\\d',
      '\\D',
      '\\s',
      '\\S',
      '[a-c]',
      '[^a]',
      '[A-Z_]',
      '[^\\w]',
      '[\\w.]',
      '[^\\W\\d]',
      '[kK]',
      '[éж]',
      '\\pL',
      '[[:upper:]]',
      '\\.',
      '\\(',
      '\\x41',
      '[^\\n]',
    ),
    weight: 4,
  },
  { arbitrary: oneOf('^', '$', '\\b', '\\B', '\\<', '\\>', '\\A', '\\z', '(?-u:\\b)'), weight: 2 },
  oneOf('\\n', '\\r', '[\\r\\n]', '{', '(', '\uFFFD', '\\x00', '(?i)', '(?s:.)'),
);
export const regex = fc.letrec((tie) => ({
  item: fc
    .tuple(
      fc.oneof(
        { maxDepth: 2 },
        { arbitrary: atom, weight: 6 },
        fc.tuple(oneOf('(', '(?:', '(?i:', '(?-i:'), tie('either')).map(([open, inner]) => `${open}${inner})`),
      ),
      oneOf('', '', '', '', '', '', '*', '+', '?', '*?', '??', '{2}', '{1,3}', '{2,}'),
    )
    .map((parts) => parts.join('')),
  either: fc.oneof({ arbitrary: joined(tie('item'), 3, '', 1), weight: 3 }, joined(joined(tie('item'), 2), 3, '|', 2)),
})).either as fc.Arbitrary<string>;

const sometimes = (arbitrary) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 5 }, arbitrary);
export const patternOptions = fc.record({
  literal: sometimes(fc.boolean()),
  case_sensitive: sometimes(fc.boolean()),
  word_boundaries: sometimes(oneOf(true)),
  multiline: sometimes(oneOf(true)),
  invert_match: sometimes(oneOf(true)),
});

const FOLDERS = ['', '', 'src/', 'src/gen/', 'lib/', 'lib/src/', '.h/', 'é/'];
const NAMES = ['a.ts', 'b.c', 'ab', 'gen.c', '.e', 'é.ts', 'x y', 'A.TS'];
export const filePath = fc.tuple(oneOf(...FOLDERS), oneOf(...NAMES)).map((parts) => parts.join(''));
export const ignorePath = fc
  .tuple(oneOf(...FOLDERS), oneOf('.gitignore', '.gitignore', '.ignore', '.rgignore', '.git/info/exclude'))
  .map((parts) => parts.join(''));

const segment = oneOf(
  'src',
  'gen',
  'lib',
  'a.ts',
  'ab',
  '*',
  '**',
  '*.c',
  '*.ts',
  'a*',
  '?.ts',
  '??.ts',
  '[ab].*',
  '[!a].c',
  '{ab,b.c}',
  '*.{c,ts}',
  '.*',
  '.e',
  'é',
  'x\\ y',
  'g**',
  '[',
  '{a',
);
const glob = fc
  .tuple(
    oneOf('', '', '', '!'),
    oneOf('', '', '', '/'),
    joined(segment, 3, '/', 1).chain((path) => oneOf(path, path.split('/')[0])),
    oneOf('', '', '', '/'),
  )
  .map((parts) => parts.join(''));
export const ignoreText = fc
  .tuple(
    fc.array(fc.oneof({ arbitrary: glob, weight: 8 }, oneOf('# c', '', 'ab  ')), { maxLength: 4 }),
    oneOf('\n', '\r\n'),
  )
  .map(([rules, end]) => rules.join(end) + end);

export const tree = fc
  .tuple(
    fc.dictionary(filePath, content, { minKeys: 4, maxKeys: 14, size: 'max' }),
    fc.dictionary(ignorePath, ignoreText, { maxKeys: 4 }),
    fc.boolean(),
  )
  .map(([files, rules, isRepository]) => ({ ...files, ...rules, ...(isRepository && { '.git/HEAD': '' }) }));

export const request = fc
  .tuple(
    regex,
    patternOptions,
    fc.record({
      action: sometimes(oneOf('list', 'grep')),
      path: sometimes(
        fc.array(fc.oneof(oneOf('.', 'src', 'lib', 'src/gen', '.h'), filePath), { minLength: 1, maxLength: 2 }),
      ),
      glob: sometimes(fc.array(glob, { minLength: 1, maxLength: 2 })),
      type: sometimes(oneOf('c', 'ts')),
      max_file_size: sometimes(oneOf(30, 5000)),
      include_hidden: sometimes(oneOf(true)),
      respect_ignore_files: sometimes(fc.boolean()),
      search_binary: sometimes(oneOf(true)),
      only_matching: sometimes(oneOf(true)),
      context_lines: sometimes(oneOf(1)),
      offset: sometimes(oneOf(1, 3)),
      max_results: oneOf(2, 100),
      exact_total: sometimes(oneOf(false)),
      output_mode: oneOf('content', 'content', 'count', 'count', 'files_with_matches', 'files_without_match'),
    }),
  )
  .map(([pattern, options, fields]) => ({ pattern, ...options, ...fields, explain: false }));
