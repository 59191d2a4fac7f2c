// The command table. A command's code is loaded only when it runs.

import { type Action, escapeRegex, SearchError } from '@grepkit/core';
import { Command, Option } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import {
  addFieldFlags,
  addHostFlags,
  addOutputFlags,
  collect,
  type HostFlags,
  type OutputFlags,
  type Request,
} from './flags.js';
import { searchCommand } from './search.js';
import type { ServeFlags } from './serve/command.js';

type SearchFlags = HostFlags & OutputFlags & { regexp?: string[]; pattern?: string };

const examples = (...lines: string[]): string => `\nExamples:\n${lines.map((line) => `  grepkit ${line}`).join('\n')}`;

/** Several `-e` patterns match wherever any of them does. */
function anyOf(patterns: string[], request: Request): Request {
  if (patterns.length === 1) return { ...request, pattern: patterns[0] };
  if (patterns.includes('')) throw new SearchError('INVALID_REQUEST', 'One -e pattern is empty.', 'Leave it out.');
  const regexes = request.literal ? patterns.map(escapeRegex) : patterns;
  return {
    ...request,
    literal: false,
    pattern: regexes.map((regex) => (regex.includes('(?') ? `(?:${regex})` : regex)).join('|'),
  };
}

/** `finish` gets the exit code. `stop` aborts on Ctrl-C. */
export function createProgram(finish: (code: number) => void, stop: AbortSignal): Command {
  const program = new Command('grepkit')
    .description('Code search for AI coding agents and the people who build them.')
    .version(manifest.version)
    .enablePositionalOptions()
    .exitOverride()
    .showHelpAfterError('(add --help for usage)')
    .addHelpText('after', examples('grep TODO src', "list -g '*.test.ts'", 'grep --help'));

  /** `build` moves what the request needs out of the arguments. The rest are paths. */
  function searching(
    action: Action,
    about: string,
    build: (request: Request, args: string[], flags: SearchFlags) => Request,
  ): Command {
    const command = program.command(action).description(about);
    // Declaring every command's flags would take longer than a warm search.
    const request = process.argv.includes(action) ? addFieldFlags(command, action) : {};
    return addOutputFlags(addHostFlags(command)).action(async () => {
      const args = [...command.args];
      const flags = command.opts<SearchFlags>();
      finish(await searchCommand(build(request, args, flags), args, flags, stop));
    });
  }

  searching('grep', 'Print the lines that match a regex', (request, args, { regexp }) =>
    anyOf(regexp ?? [args.shift() ?? ''], request),
  )
    .usage('[options] PATTERN [PATH...]')
    .argument('[args...]')
    .optionsGroup('What to search:')
    .option(
      '-e, --regexp <pattern>',
      'A pattern, even one that starts with -; repeat it to match any of several',
      collect,
    )
    .addHelpText(
      'after',
      `${examples("grep -t ts 'class \\w+Error' src", "grep -F -C2 'save(' -g '!*.test.*'", 'grep price --role call --concise', 'grep error - < build.log')}\n\nExits 0 on a match, 1 on none, and 2 on an error or an incomplete search.`,
    );

  searching('outline', 'Print what files define, or a map of a folder', (request) => request)
    .argument('[path...]')
    .addHelpText(
      'after',
      examples('outline src', 'outline --match Cart.total --view source', 'outline --at src/cart.ts:42'),
    );

  // With a kind or a rule, every argument is a path.
  searching('structural', 'Print the code that has a shape', (request, args, { pattern }) => ({
    ...request,
    pattern: pattern ?? (request.kind || request.rule ? undefined : args.shift()),
  }))
    .usage('[options] PATTERN [PATH...]')
    .argument('[args...]')
    .optionsGroup('What to search:')
    .option('-p, --pattern <pattern>', 'The pattern, when --kind or --rule is given too')
    .addHelpText(
      'after',
      examples("structural 'fetch($URL, $$$)' src", 'structural --kind class_declaration --lang ts'),
    );

  program
    .command('install')
    .description('Install grammars now, not on their first use')
    .argument('<lang...>')
    .addHelpText('after', examples('install kotlin ruby'))
    .action(async (langs: string[]) => finish(await (await import('./install.js')).installCommand(langs)));

  searching('list', 'Print the files that a search would read', (request) => request)
    .argument('[path...]')
    .addHelpText('after', examples('list -t rust', 'list --changed-since main'));

  addHostFlags(program.command('run').description('Answer JSON requests from stdin, one a line'))
    .addHelpText('after', '\nExample:\n  echo \'{"pattern": "TODO"}\' | grepkit run')
    .action(async (flags: HostFlags) => finish(await (await import('./run.js')).runCommand(flags, stop)));

  program
    .command('serve')
    .description('Keep a folder warm, so that commands run in or under it use the index')
    .option('--root <dir>', 'The folder (default: the working folder)')
    .addOption(
      new Option('--detach', 'Run in the background, and return once it is warm').conflicts(['status', 'stop']),
    )
    .addOption(
      new Option('--status', 'Say whether a server covers this folder; exits 1 if none does').conflicts('stop'),
    )
    .option('--stop', 'Stop the server that covers this folder')
    .option('--idle-minutes <n>', 'Exit after this long with no command (default: 60 if detached, else never)')
    .addHelpText('after', examples('serve --detach', 'serve --stop'))
    .action(async (flags: ServeFlags) => finish(await (await import('./serve/command.js')).serveCommand(flags, stop)));

  addHostFlags(program.command('doctor').description('Say which backends work here')).action(async (flags: HostFlags) =>
    finish(await (await import('./doctor.js')).doctorCommand(flags)),
  );

  return program;
}
