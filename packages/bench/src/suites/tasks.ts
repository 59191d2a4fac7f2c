// Replays the tasks, and counts the calls and the tokens, sent and received, that each side needs.
import { basename } from 'node:path';
import { rgPath } from '@vscode/ripgrep';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import type { BenchOptions } from '../bench-options.js';
import type { Row } from '../by-class.js';
import { CLI } from '../contestants.js';
import { corpus } from '../corpora.js';
import { type McpSession, SERVER_CACHE, startMcp } from '../mcp-session.js';
import { expectSame, printTable, timeProcess } from '../measure.js';
import { FIRST_USE_TASKS, TUNED_TREE_TASKS } from '../task-list.js';
import { type Call, quoted, type Task } from '../tasks/task.js';

const SHELL_SETUP = `exec 2>&1
rg() { ${quoted(rgPath)} --no-config "$@"; }
grepkit() { ${quoted(process.execPath)} ${quoted(CLI)} "$@"; }`;

/** The user's own git config could change what a diff looks like. */
const SHELL_ENV = { XDG_CACHE_HOME: SERVER_CACHE, GIT_CONFIG_GLOBAL: '/dev/null' };

/** The MCP servers that have been started, by root. */
type Sessions = Map<string, McpSession>;

interface Cost {
  calls: number;
  tokens: number;
}

type Costs = Record<'rg' | 'grepkit', Cost>;

async function replyTo(call: Call, root: string, sessions: Sessions): Promise<string> {
  if (typeof call === 'string') return timeProcess('bash', ['-c', `${SHELL_SETUP}\n${call}`], root, 1, SHELL_ENV).value;
  const session = sessions.get(root) ?? (await startMcp(root));
  sessions.set(root, session);
  return session.call(...call);
}

/** Makes one side's calls until it has every fact, so a call that a better answer makes needless is not counted. */
async function replay(task: Task, side: keyof Costs, sessions: Sessions): Promise<Cost> {
  const cost: Cost = { calls: 0, tokens: 0 };
  let missing = task.facts;
  for (const call of task[side]) {
    const reply = await replyTo(call, corpus(task.corpus), sessions);
    cost.calls++;
    cost.tokens += countTokens(typeof call === 'string' ? call : JSON.stringify(call)) + countTokens(reply);
    missing = missing.filter((fact) => !reply.includes(fact));
    if (missing.length === 0) break;
  }
  expectSame(`facts missed by ${side} in ${task.corpus}, "${task.name}"`, JSON.stringify(missing), '[]');
  return cost;
}

function rowOf(name: string, costs: Costs[]): Row {
  const row: Row = { task: name };
  for (const unit of ['calls', 'tokens'] as const) {
    const total = (side: keyof Costs): number => costs.reduce((sum, cost) => sum + cost[side][unit], 0);
    row[`rg, ${unit}`] = total('rg');
    row[`grepkit, ${unit}`] = total('grepkit');
    row[`${unit} ÷ rg's`] = total('grepkit') / total('rg');
  }
  return row;
}

async function compare(title: string, list: Task[]): Promise<void> {
  const sessions: Sessions = new Map();
  const costs: Costs[] = [];
  const rows: Row[] = [];
  try {
    for (const task of list) {
      const cost = { rg: await replay(task, 'rg', sessions), grepkit: await replay(task, 'grepkit', sessions) };
      costs.push(cost);
      rows.push(rowOf(`${task.corpus}: ${task.name}`, [cost]));
    }
  } finally {
    for (const { client } of sessions.values()) await client.close();
  }
  printTable(title, [...rows, rowOf(`**all ${list.length}**`, costs)]);
}

export async function tasks({ root }: BenchOptions): Promise<void> {
  await compare('Model-written tasks, from the docs alone, in new projects', FIRST_USE_TASKS);
  // These need the Linux tree, fully parsed, so naming a corpus that is not one of theirs leaves them out.
  if (TUNED_TREE_TASKS.some((task) => task.corpus === basename(root)))
    await compare('Model-written tasks, in the trees that grepkit was tuned on', TUNED_TREE_TASKS);
}
