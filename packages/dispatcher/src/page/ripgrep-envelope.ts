// A page under `response_format: "ripgrep"`.
import { numberedLines, type RipgrepLine, type RipgrepResult, type SearchResult } from '@grepkit/core';

/** A result in the shape of `rg --json`. In a mode without lines, each file is one entry with empty text. */
export function ripgrepEnvelope(result: Omit<SearchResult, 'action'>): RipgrepResult {
  const { query, files, definitions, total, truncated, next_offset, searched, hints } = result;
  const entry = (path: string, type: RipgrepLine['type'], line_number: number, text: string): RipgrepLine => ({
    type,
    data: { path: { text: path }, line_number, lines: { text: `${text}\n` } },
  });
  const matches = files.flatMap(({ path, matches: found }) =>
    found
      ? numberedLines(found).map(({ line, text, match }) => entry(path, match ? 'match' : 'context', line, text))
      : [entry(path, 'match', 0, '')],
  );
  return {
    success: true,
    query,
    matches,
    ...(definitions && { definitions }),
    total,
    truncated,
    ...(next_offset !== undefined && { next_offset }),
    ...(searched && { searched }),
    hints,
  };
}
