// Five model-written tasks in ESLint (JavaScript), with grepkit through MCP.
import { sed, type Task } from './task.js';

const TRACE = `AssertionError [ERR_ASSERTION]: Fix objects must not be overlapped in a report.
    at mergeFixes (/srv/app/node_modules/eslint/lib/linter/report-translator.js:168:9)
    at normalizeFixes (/srv/app/node_modules/eslint/lib/linter/report-translator.js:198:16)
    at /srv/app/node_modules/eslint/lib/linter/report-translator.js:365:49
    at Object.report (/srv/app/node_modules/eslint/lib/linter/linter.js:1047:41)
    at Identifier (/srv/app/t.js:2:55)
    at ruleErrorHandler (/srv/app/node_modules/eslint/lib/linter/linter.js:1076:28)
    at /srv/app/node_modules/eslint/lib/linter/safe-emitter.js:45:58
    at Array.forEach (<anonymous>)
    at Object.emit (/srv/app/node_modules/eslint/lib/linter/safe-emitter.js:45:38)
    at NodeEventGenerator.applySelector (/srv/app/node_modules/eslint/lib/linter/node-event-generator.js:297:26)`;

export const ESLINT_TASKS: Task[] = [
  {
    name: 'Get a first look',
    corpus: 'eslint',
    facts: ['loadESLint', 'FlatESLint', 'CLIEngine', 'CodePathAnalyzer', 'RuleTester', 'SourceCode'],
    rg: ['ls . lib', "cat lib/api.js; rg -n '^class ' lib -g '!lib/rules/**'"],
    grepkit: [
      ['outline', {}],
      ['read', { at: ['lib/api.js'] }],
    ],
  },
  {
    name: 'Find how overlapping fixes are handled',
    corpus: 'eslint',
    facts: ['lastPos >= start', 'passNumber < MAX_AUTOFIX_PASSES', 'MAX_AUTOFIX_PASSES = 10'],
    rg: [
      "rg -ni 'overlap|autofix' lib -g '!lib/rules/**'",
      sed('lib/linter/source-code-fixer.js:60-130', 'lib/linter/linter.js:2036-2105'),
    ],
    grepkit: [
      ['find', { query: 'where are overlapping autofixes skipped, and how many times is fixing repeated' }],
      ['read', { symbol: ['Linter.verifyAndFix'] }],
      ['read', { symbol: ['SourceCodeFixer.applyFixes', 'MAX_AUTOFIX_PASSES'] }],
    ],
  },
  {
    name: 'Trace a failed assertion',
    corpus: 'eslint',
    facts: ['fix.range[0] >= lastPos', 'fixes.sort(compareFixesByRange)', 'descriptor.fix(ruleFixer)'],
    rg: [sed('lib/linter/report-translator.js:140-210')],
    grepkit: [
      ['read', { at: [TRACE] }],
      ['read', { at: ['lib/linter/report-translator.js:168', 'lib/linter/report-translator.js:198'] }],
    ],
  },
  {
    name: 'Review a branch that misses a caller',
    corpus: 'eslint',
    facts: ['function severityName', '"warn", "warning"', 'murmurhash-js', '"off" : normalizeSeverityToString('],
    rg: ['git diff main...', 'rg -nw normalizeSeverityToString'],
    grepkit: [
      ['outline', { items: 'changed', changed_since: 'main', view: 'source' }],
      ['references', { symbol: ['normalizeSeverityToString'] }],
      'git diff main...',
    ],
  },
  {
    name: 'Plan to rename one of two namesakes',
    corpus: 'eslint',
    facts: [
      'lib/shared/config-validator.js',
      'lib/rule-tester/rule-tester.js',
      'shared/config-validator")',
      'require("../config/flat-config-helpers")',
    ],
    rg: ['rg -nw getRuleOptionsSchema'],
    grepkit: [['references', { symbol: ['getRuleOptionsSchema'] }]],
  },
];
