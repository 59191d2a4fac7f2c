// The `at` field: places as stack traces and compilers write them.
import { fileURLToPath } from 'node:url';
import { errorInfo, SearchError, type Settings } from '@grepkit/core';
import type { Call } from '../../call.js';
import { hasRemoteBackend, placeOf } from '../../routing/whereabouts.js';

/** Lines, from 1, by the file's path in results. */
export type Places = Map<string, number[]>;

const FORMS = [
  /File "(.+)", line (\d+)/,
  /^(?:\s*at\s.*?\()(.+?):(\d+)(?::\d+)?\)\s*$/,
  /^\s*(?:at\s+(?:async\s+)?|-->\s*)?(.+?)(?::|#L)(\d+)(?:\W.*)?$/,
  /^\s*(.+?)\((\d+)(?:,\d+)?\)/,
];

function parsePlace(text: string, { path }: Settings): [path: string, line: number] | undefined {
  if (/^\d+$/.test(text) && path?.length === 1) return [path[0] as string, Number(text)];
  const [, file, line] = FORMS.map((form) => form.exec(text)).find(Boolean) ?? [];
  if (!file || !Number(line)) return undefined;
  return [file.startsWith('file:///') ? fileURLToPath(file) : file, Number(line)];
}

/** A trace also has frames from outside the tree, so a place that can't be used is an error only if none can. */
export function resolvePlaces(call: Call, settings: Settings, at: string[]): Places {
  const places: Places = new Map();
  const failures: unknown[] = [];
  for (const text of at.flatMap((entry) => entry.trim().split(/\r?\n/))) {
    try {
      const [written, line] = parsePlace(text, settings) ?? [];
      const target =
        written === undefined ? undefined : placeOf(call.host, [written], !hasRemoteBackend(call.host)).targets[0];
      if (!target || !line || target.kind === 'folder') {
        throw new SearchError(
          'INVALID_REQUEST',
          `at: ${JSON.stringify(text.slice(0, 200))} is not a file and a line.`,
          'Write it as src/cart.ts:42.',
        );
      }
      places.set(target.path, [...(places.get(target.path) ?? []), line]);
    } catch (error) {
      failures.push(error);
    }
  }
  if (places.size === 0) throw failures[0];
  if (failures.length > 0) {
    call.hint({
      code: 'place_skipped',
      message: `${failures.length} of the places were left out. The first: ${errorInfo(failures[0]).message}`,
    });
  }
  return places;
}
