// Cases about the shape of results, and paging.
import { type Case, wren } from '../case.js';

const numbered = (count: number): string =>
  Array.from({ length: count }, (_, i) => `wren ${i + 1} ${'.'.repeat(40)}\n`).join('');

/** Its searches are the plainest of all. */
export const OUTPUT_MODES: Case = {
  name: 'output modes count lines',
  files: { a: 'wren wren\nlark\nwren\n', b: 'lark\n', empty: '' },
  steps: [
    [
      wren(),
      {
        matches: [
          {
            line: 1,
            ranges: [
              [0, 4],
              [5, 9],
            ],
          },
          { line: 3 },
        ],
        result: { total: { files: 1, matches: 2, exact: true } },
      },
    ],
    [wren({ output_mode: 'count' }), { result: { files: [{ path: 'a', count: 2, matches: undefined }] } }],
    [
      wren({ output_mode: 'files_with_matches' }),
      { result: { files: [{ path: 'a', count: undefined }], total: { matches: undefined } } },
    ],
    [wren({ output_mode: 'files_without_match' }), { paths: ['b', 'empty'] }],
    [wren({ invert_match: true }), { lines: ['a:2', 'b:1'] }],
  ],
};

export const RESULT_CASES: Case[] = [
  OUTPUT_MODES,
  {
    name: 'columns, parts, trimming and context',
    files: { a: 'top\n\t\u{1F426} wren, wren \nend' },
    steps: [
      [
        wren({ context_lines: 5 }),
        {
          matches: [
            {
              column: 5,
              ranges: [
                [4, 8],
                [10, 14],
              ],
              before: ['top'],
              after: ['end'],
            },
          ],
        },
      ],
      [
        wren({ trim: true }),
        {
          matches: [
            {
              column: 5,
              text: '\u{1F426} wren, wren',
              ranges: [
                [3, 7],
                [9, 13],
              ],
            },
          ],
        },
      ],
      [wren({ pattern: 'w\\w+,?', only_matching: true }), { matches: [{ parts: ['wren,', 'wren'] }] }],
      [wren({ pattern: '$' }), { matches: [{ column: 4, ranges: [] }, {}, {}] }],
    ],
  },
  {
    name: 'a long line is cut around its match',
    files: { a: `${'-'.repeat(200_000)}wren${'-'.repeat(900)}\n` },
    steps: [
      [
        wren(),
        {
          matches: [
            { column: 200_001, clipped: true, text: `${'-'.repeat(150)}wren${'-'.repeat(346)}`, ranges: [[150, 154]] },
          ],
        },
      ],
    ],
  },
  {
    name: 'pages',
    files: { a: numbered(3), b: numbered(9000), c: numbered(1) },
    steps: [
      [
        wren({ max_results: 4 }),
        {
          lines: ['a:1', 'a:2', 'a:3', 'b:1'],
          result: {
            truncated: true,
            next_offset: 4,
            total: { files: 3, matches: 9004 },
            rest: [
              { path: 'b', count: 8999 },
              { path: 'c', count: 1 },
            ],
          },
        },
      ],
      [
        wren({ offset: 9001, before_lines: 1 }),
        {
          matches: [{ line: 8999, before: [`wren 8998 ${'.'.repeat(40)}`] }, { line: 9000 }, { path: 'c' }],
          result: { truncated: false, next_offset: undefined },
        },
      ],
      [wren({ max_bytes: 1 }), { lines: ['a:1'], result: { next_offset: 1 } }],
      [
        wren({ max_results: 3, exact_total: false }),
        { result: { truncated: true, next_offset: 3, files: [{ count: 3 }] } },
      ],
      [
        wren({ output_mode: 'count', offset: 1, max_results: 1 }),
        { result: { files: [{ count: 9000 }], next_offset: 2 } },
      ],
    ],
  },
];
