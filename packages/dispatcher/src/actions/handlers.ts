// The folder that answers each row of the table of actions. The type makes a missing one an error.
import type { Action, ResultOf } from '@grepkit/core';
import { lazily } from '../lazily.js';
import { ripgrepEnvelope } from '../page/ripgrep-envelope.js';
import { grep } from './grep/grep.js';
import type { Handler } from './handler.js';
import { list } from './list/list.js';
import { structural } from './structural/structural.js';

/** For an action that has no stream. */
function onFirstUse<Result>(load: () => Promise<Handler<Result>>): Handler<Result> {
  const loaded = lazily(load);
  return { answer: async (call, request) => (await loaded()).answer(call, request) };
}

const find = onFirstUse(async () => (await import('./find/find.js')).find);
const read = onFirstUse(async () => (await import('./read/read.js')).read);
const references = {
  ...onFirstUse(async () => (await import('./references/references.js')).references),
  asRipgrep: ({ definitions: _, ...page }: ResultOf<'references'>) => ripgrepEnvelope(page),
};
const outline = onFirstUse(async () => (await import('./outline/outline.js')).outline);

export const HANDLERS: { [A in Action]: Handler<ResultOf<A>> } = {
  grep,
  find,
  read,
  references,
  outline,
  structural,
  list,
};
