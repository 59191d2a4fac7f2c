// Settles how a search's answer is printed, and refuses the flags that can't be obeyed in that way.
import { type Action, FIELDS, specOf } from '@grepkit/core';
import type { UnixStyle } from '@grepkit/format';
import { CONTEXT_FIELDS, type Draft, kebabCase, usageError } from './flag.js';
import type { OutputChoices, Screen } from './invocation.js';

/** Any one of these fields asks for a page: a stream has no use for the first few, and a ranking is read from its top. */
const ASKING_FOR_A_PAGE = ['max_results', 'offset', 'max_bytes', 'exact_total', 'response_format', 'query'];
/** A result doesn't hold what these print, so they need the text of the files. */
const TEXT_FLAGS = ['byte_offset', 'passthru', 'replace', 'stats', 'count_matches', 'include_zero'] as const;
/** These shape grep's lines, and mean nothing to JSON or to an agent's text. */
const LINE_FLAGS = [
  'null',
  'vimgrep',
  'max_columns',
  'path_separator',
  'context_separator',
  'field_match_separator',
  'field_context_separator',
] as const;

function modeOf(action: Action, { fields, printing }: Draft): OutputChoices['mode'] {
  if (printing.diff) {
    const isPage =
      printing.json || printing.concise || [...ASKING_FOR_A_PAGE, 'output_mode'].some((name) => name in fields);
    if (!isPage && !printing.quiet) return 'patch';
    throw usageError('--diff prints the whole search.', 'Leave out the flags for pages and other output.');
  }
  if (printing.json || (fields.response_format ?? 'concise') !== 'concise') return 'json';
  // Lines as grep prints them have no place for a whole definition or a replacement.
  if (printing.concise || fields.definitions || fields.rewrite || !specOf(action).streams) return 'concise';
  return ASKING_FOR_A_PAGE.some((name) => name in fields) ? 'lines' : 'stream';
}

/** The first of these flags that was given, as it is typed. */
function firstGiven(names: readonly string[], { printing, style }: Draft): string | undefined {
  const given: Record<string, unknown> = { ...printing, ...style };
  const name = names.find((one) => (given[one] ?? false) !== false);
  return name && `--${kebabCase(name)}`;
}

function styleOf({ fields, printing, style }: Draft, screen: Screen): UnixStyle {
  const { color = 'auto' } = printing;
  const { line_number, column = style.vimgrep, only_matching, trim } = fields as UnixStyle;
  return {
    ...style,
    line_number: line_number ?? (column || style.vimgrep || undefined),
    with_filename: style.with_filename ?? style.vimgrep,
    column,
    only_matching,
    trim,
    terminal: screen.isTerminal,
    color: color === 'auto' ? screen.wantsColor : color !== 'never',
  };
}

/** What the command needs in order to lay out a grep's lines exactly, where matches alone would not do. */
function textChoices(draft: Draft, style: UnixStyle): Pick<OutputChoices, 'texts' | 'longContext' | 'count_matches'> {
  const { fields, printing } = draft;
  const mode = fields.output_mode ?? 'content';
  const showsLines = mode === 'content' && !printing.quiet;
  const count_matches = mode === 'count' && !fields.invert_match && (printing.count_matches || style.only_matching);
  const context = CONTEXT_FIELDS.flatMap((name) => (name in fields ? [[name, Number(fields[name])] as const] : []));
  const isLong = context.some(([, lines]) => lines > FIELDS.context_lines.maxInStream);
  const longContext = isLong && context.every(([, lines]) => lines >= 0) ? Object.fromEntries(context) : undefined;
  const needsMore =
    style.byte_offset ||
    style.column ||
    style.vimgrep ||
    style.only_matching ||
    style.max_columns ||
    printing.replace !== undefined ||
    longContext ||
    ('max_count' in fields && context.length > 0);

  let texts: OutputChoices['texts'];
  if (showsLines && printing.passthru) texts = 'all';
  else if (printing.stats || (mode === 'count' && printing.include_zero && !printing.quiet)) texts = 'sizes';
  else if (showsLines ? needsMore : count_matches && !printing.quiet) texts = 'matching';
  return { texts, longContext, count_matches };
}

export function outputOf(action: Action, draft: Draft, screen: Screen): OutputChoices {
  const { fields } = draft;
  const { concise = false, json, color: _, ...printing } = draft.printing;
  const { streams, standsInForGrep = false } = specOf(action);
  const mode = modeOf(action, draft);
  const needsParser = Boolean(fields.role || fields.symbols || fields.output_mode === 'symbols');
  const canSearchText = standsInForGrep && mode === 'stream' && !needsParser;
  const needsText = firstGiven(draft.listsFiles ? ['stats'] : TEXT_FLAGS, draft);
  const lineFlag = firstGiven(LINE_FLAGS, draft) ?? (draft.style.with_filename === false ? '--no-filename' : undefined);
  if (needsText && !canSearchText) {
    const other = draft.listsFiles
      ? '--files'
      : needsParser
        ? 'roles or symbols'
        : 'a page, such as --json or --concise';
    throw usageError(`${needsText} can't be used with ${other}.`, 'Leave one of them out.');
  }
  if (lineFlag && mode !== 'stream' && mode !== 'lines')
    throw usageError(
      `${lineFlag} shapes grep's lines, so it can't be used with --${printing.diff ? 'diff' : mode}.`,
      'Leave one of them out.',
    );

  const style = styleOf(draft, screen);
  const text = canSearchText ? textChoices(draft, style) : undefined;
  return {
    ...printing,
    ...text,
    mode,
    forAgent: concise || (!streams && !json),
    speaksInFlags: !concise && !fields.response_format,
    label: printing.label ?? '<stdin>',
    style,
    canSearchText,
    needsText: text?.texts && (needsText ?? (text.count_matches ? '-o' : text.longContext && 'so much context')),
  };
}
