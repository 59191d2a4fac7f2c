// Replays the tasks, and counts the calls and the tokens, sent and received, that each side needs.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import type { Row } from '../by-class.js';
import { ripgrep } from '../contestants.js';
import { corpus } from '../corpora.js';
import { type McpSession, startMcp } from '../mcp-session.js';
import { expectSame, printTable } from '../measure.js';
import { TASKS, type Task } from '../task-list.js';

function inShell(call: Task['shell'][number], root: string): string {
  if (Array.isArray(call)) return ripgrep(['-n', ...call], root).value;
  const [path = '', first, last] = call.split(/:|-(?=\d+$)/);
  const lines = readFileSync(join(root, path), 'utf8')
    .split('\n')
    .map((line, i) => `${i + 1}:${line}`);
  return lines.slice(Number(first) - 1, Number(last)).join('\n');
}

export async function tasks(): Promise<void> {
  const sessions = new Map<string, McpSession>();
  const rows: Row[] = [];
  for (const task of TASKS) {
    const root = corpus(task.corpus);
    const session = sessions.get(root) ?? (await startMcp(root));
    sessions.set(root, session);
    const replies = { rg: task.shell.map((call) => inShell(call, root)), grepkit: [] as string[] };
    for (const [tool, request] of task.grepkit) replies.grepkit.push(await session.call(tool, request));
    const row: Row = { task: task.name };
    for (const [side, texts] of Object.entries(replies)) {
      const text = texts.join('\n');
      expectSame(
        `facts missed by ${side} in "${task.name}"`,
        task.facts.filter((fact) => !text.includes(fact)).join(),
        '',
      );
      row[`${side}, calls`] = texts.length;
      row[`${side}, tokens`] = countTokens(JSON.stringify(side === 'rg' ? task.shell : task.grepkit) + text);
    }
    rows.push(row);
  }
  for (const { client } of sessions.values()) await client.close();
  const sums = Object.keys(rows[0] ?? {})
    .slice(1)
    .map((column) => [column, rows.reduce((sum, row) => sum + (row[column] as number), 0)]);
  printTable('Ten tasks', [...rows, { task: '**all ten**', ...Object.fromEntries(sums) }]);
}
