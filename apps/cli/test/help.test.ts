// `--help`, and the completions in each real shell that is installed.
import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { canRun, IS_WINDOWS } from '../../../test/support/platform.js';
import { tempTree } from '../../../test/support/trees.js';
import { completionScript } from '../src/help/completions.js';
import { helpText } from '../src/help/help-text.js';

test('help opens with examples, groups its flags, and fits the screen', () => {
  const help = helpText('grep', 80);
  expect(help.match(/^\w.*:$/gm).slice(0, 3)).toEqual(['Examples:', 'What to search for:', 'Which files:']);
  const flags = help.slice(help.indexOf('What to search for:')).split('\n');
  expect(flags.filter((line) => line.length > 80)).toEqual([]);
  expect(help).not.toContain('--pre ');
});

/** Each prints the completions of the line in `$LINE`. zsh completes only on a terminal, so it gets one of its own. */
const DRIVERS = {
  bash: `source ./script; read -ra COMP_WORDS <<< "$LINE"; COMP_CWORD=$((\${#COMP_WORDS[@]} - 1))
    _grepkit; echo "\${COMPREPLY[@]}"`,
  fish: 'source ./script; complete -C "$LINE" | cut -f1',
  zsh: `zmodload zsh/zpty; zpty shell zsh -f
    zpty -w shell 'autoload compinit; compinit -uD; source ./script; grepkit() { print -r "$@" > typed; exit }'
    zpty -w shell "$LINE"$'\\t'
    while zpty -r shell _; do :; done; print -r -- \${$(<typed)[-1]}`,
};

test.for(Object.keys(DRIVERS))('%s completes commands, flags and values', (shell, { skip }) => {
  skip(IS_WINDOWS || !canRun(shell, '--version'), `It needs ${shell}.`);
  const cwd = tempTree({ script: completionScript(shell) });
  const completed = (LINE) =>
    execFileSync(shell, ['-c', DRIVERS[shell]], {
      cwd,
      encoding: 'utf8',
      timeout: 60_000,
      env: { ...process.env, HOME: cwd, LINE },
    }).trim();
  const lines = ['grepkit outl', 'grepkit grep x --vimg', 'grepkit grep --color nev', 'grepkit list -t kotl'];
  expect(lines.map(completed)).toEqual(['outline', '--vimgrep', 'never', 'kotlin']);
});
