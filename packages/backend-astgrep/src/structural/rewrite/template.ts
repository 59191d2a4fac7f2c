// Fills in a fix's template, and indents the result as ast-grep does. Only spaces count as indentation there.

export const TEMPLATE_VARIABLE = /(\$\$\$|\$\$?)([A-Z_][A-Z0-9_]*)/g;
/** ast-grep takes a line that starts further back than this to have no indentation. */
const MAX_LINE_LOOKBACK = 512;

/** Text, and the indentation of the line on which it starts. */
export interface Indented {
  text: string;
  indent: number;
}

export function indentAt(text: string, at: number): number {
  const before = text.slice(Math.max(0, at - MAX_LINE_LOOKBACK), at);
  const lineStart = before.lastIndexOf('\n') + 1;
  return lineStart === 0 && at > MAX_LINE_LOOKBACK ? 0 : before.slice(lineStart).search(/[^ ]|$/);
}

/** The text with its later lines moved, as if its first line were indented by `to`. */
export function reindented({ text, indent }: Indented, to: number): string {
  const margin = `\n${' '.repeat(Math.abs(to - indent))}`;
  return to >= indent ? text.replaceAll('\n', margin) : text.replaceAll(margin, '\n');
}

/** `textOf` takes a name with `$` or `$$$`. */
export function filled(template: string, textOf: (variable: string) => Indented): string {
  return template.replace(TEMPLATE_VARIABLE, (_, sigils: string, name: string, at: number) =>
    reindented(textOf(`${sigils === '$$$' ? sigils : '$'}${name}`), indentAt(template, at)),
  );
}
