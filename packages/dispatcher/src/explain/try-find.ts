// Points an empty grep to `find`, where its pattern reads like words that describe the code and don't quote it.
import { fieldsOf, type Hint, type ParsedRequest } from '@grepkit/core';

const PLAIN_WORDS = /^\s*[\p{L}\p{N}_'-]+(?:,? +[\p{L}\p{N}_'-]+)+\s*\??$/u;

export function tryFind({ settings, given }: ParsedRequest): Hint | undefined {
  const { pattern = '', invert_match } = settings;
  if (invert_match || !PLAIN_WORDS.test(pattern)) return undefined;
  const shared = fieldsOf('find').flatMap(([name]) => (name in given ? [[name, given[name]]] : []));
  return {
    code: 'try_find',
    message: 'grep wants these words side by side. find ranks files by them, in any order or form.',
    retry: { action: 'find', query: pattern, ...Object.fromEntries(shared), ...(settings.offset > 0 && { offset: 0 }) },
  };
}
