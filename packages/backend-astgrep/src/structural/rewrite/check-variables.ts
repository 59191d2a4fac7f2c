// Refuses a fix or a transform that can't work. A metavariable that nothing captures would be written as nothing.
import { messageOf } from '@grepkit/core';
import type { RuleCore, Transform } from '../compiled-rule.js';
import { TEMPLATE_VARIABLE } from './template.js';
import { transformText } from './text-transform.js';

const plain = (variable: string): string => variable.replace(/^\$\$(?!\$)/, '$');

function variablesOf({ captures, transform = {} }: RuleCore): string[] {
  return [...captures.map(plain), ...Object.keys(transform).map((name) => `$${name}`)];
}

function checkTransform(name: string, all: Record<string, Transform>, rewriters: Record<string, RuleCore>): void {
  const transform = all[name] as Transform;
  const chain = new Set([name]);
  for (let from = transform.source.slice(1); all[from]; from = (all[from] as Transform).source.slice(1)) {
    if (chain.size === chain.add(from).size) throw new Error(`the transform ${name} depends on itself`);
  }
  if (transform.operation === 'rewrite') {
    const { rewriters: ids, joinBy: _, ...unknown } = transform.options;
    const missing = Array.isArray(ids) ? ids.find((id) => !Object.hasOwn(rewriters, id)) : '';
    if (missing !== undefined)
      throw new Error(`the transform ${name} needs the rewriter "${missing}" in \`rewriters\``);
    for (const key in unknown) throw new Error(`the transform ${name} has the unknown key \`${key}\``);
    return;
  }
  try {
    transformText(transform, '');
  } catch (error) {
    throw new Error(`the transform ${name} is wrong: ${messageOf(error).split('|->').at(-1)}`);
  }
}

/** A rewriter may use the metavariables of the rules around it. */
export function checkVariables(rule: RuleCore, rewriters: Record<string, RuleCore>): void {
  const all = [rule, ...Object.values(rewriters)];
  for (const core of all) {
    const known = (core === rule ? [rule] : all).flatMap(variablesOf);
    const { transform = {}, fix } = core;
    const used = [
      ...(fix?.template.match(TEMPLATE_VARIABLE) ?? []),
      ...Object.values(transform).map(({ source }) => source),
    ];
    const unnamed = fix?.template.match(/\$\$\$(?![$A-Z_])/) ?? [];
    for (const variable of [...used, ...unnamed]) {
      if (!known.includes(plain(variable))) throw new Error(`${variable} is used, but no pattern captures it`);
    }
    for (const name in transform) checkTransform(name, transform, rewriters);
  }
}
