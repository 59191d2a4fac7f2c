// Settles what a search command's flags and arguments mean together: the request, and what is searched.
import { type Action, specOf } from '@grepkit/core';
import { addToField, CONTEXT_FIELDS, type Draft, usageError } from './flag.js';
import { type Invocation, type OutputChoices, type Screen, type SearchInvocation, STDIN_PATH } from './invocation.js';
import { patternFields } from './patterns.js';
import { outputOf } from './resolve-output.js';

/** The action that answers `--files`. */
const LISTING: Action = 'list';
/** These choose among files by their names, so they have nothing to say about standard input. */
const NAME_FILTERS = ['glob', 'iglob', 'type', 'type_not', 'include_tests', 'changed_since'];

/** The first argument fills the action's operand, unless a flag has made that needless. The rest are paths. */
function requestOf(action: Action, draft: Draft, args: string[]): SearchInvocation['request'] {
  const { fields, operands, patternFiles } = draft;
  const { operand, operandFlag, operandUnless = [], argumentsFill } = specOf(action);
  if (argumentsFill) {
    addToField(draft, argumentsFill, ...args);
    return { action, path: [], ...fields } as SearchInvocation['request'];
  }
  const request = { action, ...fields, path: args };
  if (operand === undefined || draft.listsFiles || patternFiles.length > 0) return request;
  if (operands.length === 0 && (args.length === 0 || [operand, ...operandUnless].some((name) => fields[name])))
    return request;
  const [values, path] = operands.length > 0 ? [operands, args] : [args.slice(0, 1), args.slice(1)];
  const filled = operandFlag?.repeats ? patternFields(values, fields.literal === true) : { [operand]: values.at(-1) };
  return { ...request, ...filled, path };
}

/** The fields that the command obeys by itself, or that the action has no use for. */
function fieldsKeptBack(action: Action, { fields, listsFiles }: Draft, output: OutputChoices): string[] {
  const unused = listsFiles
    ? Object.keys(fields).filter((name) => !specOf(action).fields.some((one) => one === name))
    : [];
  // The field trims both ends of a line, where ripgrep's flag trims only the start.
  return [...unused, ...(output.mode === 'stream' ? ['trim'] : []), ...(output.longContext ? CONTEXT_FIELDS : [])];
}

function without<Request extends object>(request: Request, names: string[]): Request {
  return Object.fromEntries(Object.entries(request).filter(([name]) => !names.includes(name))) as Request;
}

export const placesOf = (request: SearchInvocation['request']): string[] => (request.at as string[] | undefined) ?? [];

export function resolveSearch(command: Action, draft: Draft, args: string[], screen: Screen): Invocation {
  const { fields, operands, patternFiles, listsFiles } = draft;
  const hasNothingToDo = args.length + operands.length + patternFiles.length === 0 && !listsFiles;
  if (draft.mayWantHelp && hasNothingToDo) return { command: 'help', topic: command };
  if (draft.globsIgnoreCase && fields.glob) {
    addToField(draft, 'iglob', ...(fields.glob as string[]));
    delete fields.glob;
  }
  const action = listsFiles ? LISTING : command;
  const output = outputOf(action, draft, screen);
  const request = without(requestOf(action, draft, args), fieldsKeptBack(action, draft, output));
  const takesPatternsFromStdin = patternFiles.includes(STDIN_PATH);
  if (takesPatternsFromStdin && request.path.includes(STDIN_PATH))
    throw usageError("Standard input can't hold both the patterns and the text.", 'Put one of them in a file.');
  if (placesOf(request).includes(STDIN_PATH) && request.path.includes(STDIN_PATH))
    throw usageError("Standard input can't hold both the trace and the text.", 'Put one of them in a file.');
  const { argumentsFill, needs } = specOf(action);
  const namesNothing = ['path', ...(needs?.fields ?? [])].every((name) => [request[name] ?? []].flat().length === 0);
  return {
    command: 'search',
    request,
    host: draft.host,
    output,
    ...(patternFiles.length > 0 && !listsFiles && { patternFiles: { paths: patternFiles, others: operands } }),
    mayReadStdin: specOf(action).standsInForGrep === true && request.path.length === 0 && !takesPatternsFromStdin,
    ...(argumentsFill && namesNothing && { mayReadTrace: true }),
  };
}

/** Adapts a search to having standard input among its paths. */
export function onStdin(search: SearchInvocation): SearchInvocation {
  const { request, host, output } = search;
  const isAlone = request.path.every((path) => path === STDIN_PATH);
  const isBare = isAlone && specOf(request.action).standsInForGrep;
  const { line_number = !isBare, with_filename = !isBare } = output.style;
  const adapted = { ...search, output: { ...output, style: { ...output.style, line_number, with_filename } } };
  if (output.canSearchText) return adapted;
  if (host.root !== undefined && !isAlone)
    throw usageError('With --root, - must be the only path.', 'Search the other paths in a second command.');
  // The copy is a temporary file, which lies outside any root.
  const copied = isAlone ? without(request, NAME_FILTERS) : request;
  return { ...adapted, request: copied, host: { ...host, root: undefined }, copiesStdin: true };
}
