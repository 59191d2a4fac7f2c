// Cases about how a file's bytes and a pattern are read.
import { type Case, type CaseRequest, wren } from '../case.js';

const PADDING = 'nothing to see on this line\n'.repeat(10_000);
const utf16 = (text: string): Buffer => Buffer.from(`\uFEFF${text}`, 'utf16le');
const bytes = (text: string): Buffer => Buffer.from(text, 'latin1');
const find = (pattern: string, fields: CaseRequest = {}): CaseRequest => wren({ pattern, ...fields });

export const TEXT_CASES: Case[] = [
  {
    name: 'a file gives the same lines however it was saved',
    files: {
      a: 'one\nwren ü\n',
      b: '\uFEFFone\r\nwren ü\r\n',
      c: utf16('one\r\nwren ü'),
      d: utf16('one\nwren ü\n').swap16(),
    },
    steps: [
      [
        find('^wren ü$', { before_lines: 1 }),
        {
          matches: ['a', 'b', 'c', 'd'].map((path) => ({ path, line: 2, column: 1, text: 'wren ü', before: ['one'] })),
        },
      ],
      [find('\\Aone\\nwren'), { result: { total: { files: 4, matches: 8 } } }],
    ],
  },
  {
    name: 'a bad byte is U+FFFD',
    files: { a: bytes('gr\xFCn wren\n') },
    steps: [
      [find('gr.n'), { matches: [{ text: 'gr\uFFFDn wren', ranges: [[0, 4]] }] }],
      [find('gr\uFFFDn'), { lines: ['a:1'] }],
      [find('n', { word_boundaries: true }), { matches: [{ column: 4 }] }],
    ],
  },
  {
    name: 'a file in another encoding is not passed off as having no match',
    files: { old: bytes('gr\xFCn wren\n'), new: 'grün\n' },
    steps: [
      [find('grün'), { paths: ['new'], hint: 'not_utf8', result: { total: { exact: false } } }],
      [wren(), { paths: ['old'], result: { total: { exact: true } } }],
    ],
  },
  {
    name: 'encoding names how files are read, unless they have a byte-order mark',
    files: {
      latin: bytes('top \xE9\r\n\x80 gr\xFCn\r\n'),
      marked: '\uFEFFgrün\n',
      plain: 'grün\n',
      wide: utf16('grün\n'),
    },
    steps: [
      [
        find('GRÜN$', { encoding: 'latin1', case_sensitive: false, before_lines: 1 }),
        {
          matches: [
            { path: 'latin', line: 2, column: 3, text: '€ grün', before: ['top é'] },
            { path: 'marked', text: 'grün' },
            { path: 'wide', text: 'grün' },
          ],
          result: { total: { matches: 3, exact: true } },
        },
      ],
      [find('grün', { encoding: 'latin1', output_mode: 'files_without_match' }), { paths: ['plain'] }],
      [find('grün', { encoding: 'klingon' }), { error: 'INVALID_REQUEST' }],
    ],
  },
  {
    name: 'an encoding is matched by character, not by byte',
    // The second byte of the Shift-JIS character is a backslash in ASCII. UTF-16 holds NULs, and is no less text.
    files: { sjis: bytes(`${PADDING}\x95\x5C wren\n`), wide: Buffer.from('one\nwren\n', 'utf16le') },
    steps: [
      [find('^表 w', { encoding: 'shift_jis' }), { matches: [{ line: 10_001, text: '表 wren', ranges: [[0, 3]] }] }],
      [find('\\', { encoding: 'shift_jis', literal: true }), { lines: [] }],
      [wren({ encoding: 'utf-16le' }), { lines: ['wide:2'] }],
    ],
  },
  {
    name: 'a NUL anywhere makes a file binary',
    files: { end: `wren\n${PADDING}\0`, none: 'lark\n', other: 'lark\0', text: 'wren\n' },
    steps: [
      [wren(), { paths: ['text'] }],
      [wren({ path: 'end', output_mode: 'count' }), { paths: [] }],
      [wren({ output_mode: 'files_without_match' }), { paths: ['none'] }],
      [wren({ search_binary: true }), { paths: ['end', 'text'] }],
      [find('k\\x00', { search_binary: true }), { lines: ['other:1'] }],
    ],
  },
  {
    name: 'line ends',
    files: { dos: 'x;\r\n\r\ny\r\n', mac: 'p;\rq\n', open: 'z;' },
    steps: [
      [find(';$'), { lines: ['dos:1', 'mac:1', 'open:1'] }],
      [find(';\\z'), { lines: ['dos:1', 'mac:1', 'open:1'] }],
      [find('^$'), { lines: ['dos:2'] }],
      [find(';\\s'), { lines: [] }],
      [find('y\\r$'), { matches: [{ text: 'y', ranges: [[0, 1]] }] }],
      [find(';\\r\\n\\ny'), { lines: ['dos:1', 'dos:2', 'dos:3'] }],
      [find(';\\s\\sy', { multiline: true }), { lines: ['dos:1', 'dos:2', 'dos:3'] }],
    ],
  },
  {
    name: 'case',
    files: { a: 'Wren\nwren\nΣΟΦΌΣ\n\u212Aelvin\n' },
    steps: [
      [wren(), { lines: ['a:1', 'a:2'] }],
      [find('\\S?ren\\b'), { lines: ['a:1', 'a:2'] }],
      [find('Wren'), { lines: ['a:1'] }],
      [find('WREN', { case_sensitive: false }), { lines: ['a:1', 'a:2'] }],
      [find('σοφός'), { lines: ['a:3'] }],
      [find('kelvin'), { lines: ['a:4'] }],
    ],
  },
  {
    name: "Rust's dialect",
    files: { a: 'größe ٣\nf(-1)\nwren_x\n' },
    steps: [
      [find('^\\w+ \\d$'), { lines: ['a:1'] }],
      [find('gr', { word_boundaries: true }), { lines: [] }],
      [find('-1', { word_boundaries: true }), { lines: ['a:2'] }],
      [find('(?P<n>[a-z&&[^a-v]])ren\\B'), { lines: ['a:3'] }],
      [find('f(-1)', { literal: true }), { matches: [{ ranges: [[0, 5]] }] }],
    ],
  },
  {
    name: 'time is linear',
    files: { a: `${'ab'.repeat(20_000)}?\n` },
    steps: [
      [find('^(a|b|ab)*$'), { lines: [], result: { total: { exact: true } } }],
      [find('(a?b?){30}(ab){30}!'), { lines: [], result: { total: { exact: true } } }],
    ],
  },
  {
    name: 'a match across lines counts each line once',
    files: { a: `open(\n${PADDING}) shut\nopen() shut\n` },
    steps: [
      [
        find('open\\(.*?\\) shut', { multiline: true, max_results: 1 }),
        { matches: [{ ranges: [[0, 5]] }], result: { total: { matches: 10_003 } } },
      ],
      [find('open\\(\\n.*'), { lines: ['a:1', 'a:2'], hint: 'pattern_repaired' }],
      [find('line\\n', { invert_match: true }), { lines: ['a:1', 'a:10002', 'a:10003'] }],
    ],
  },
  {
    name: 'pasted code is repaired',
    files: { a: 'if (x) {\nmap[key\n' },
    steps: [
      [find('\\) {$'), { lines: ['a:1'], hint: 'pattern_repaired' }],
      [find('map[key'), { lines: ['a:2'], hint: 'pattern_repaired' }],
      [find('map[value'), { error: 'INVALID_PATTERN' }],
    ],
  },
  {
    name: 'look-around and back-references',
    files: { a: 'wren wren\r\nwren lark\r\n' },
    steps: [
      [find('(?<=wren )lark$'), { matches: [{ line: 2, column: 6, text: 'wren lark' }] }],
      [find('(\\w+) \\1'), { lines: ['a:1'] }],
    ],
  },
];
