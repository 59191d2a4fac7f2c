import { writeFileSync } from 'node:fs';

const WIDTH = 640;
const LABELS = 190;
const ROW = 26;
const TOP = 44;
/** The axis is logarithmic, from half of ripgrep's speed to a thousand times it. */
const xOf = (ratio: number): number =>
  Math.round(LABELS + (Math.log(Math.max(ratio, 0.5) * 2) / Math.log(2000)) * (WIDTH - LABELS - 50));

/** Writes a bar chart of how many times faster than ripgrep each class is. */
export function drawChart(file: string, bars: [label: string, ratio: number][]): void {
  const bottom = TOP + bars.length * ROW;
  const grid = [1, 10, 100, 1000].map(
    (ratio) =>
      `<path d="M${xOf(ratio)} ${TOP - 6}V${bottom}" stroke="#d0d7de"/><text x="${xOf(ratio)}" y="${bottom + 16}" text-anchor="middle">${ratio === 1 ? 'ripgrep' : `${ratio}×`}</text>`,
  );
  const rows = bars.map(([label, ratio], i) => {
    const y = TOP + i * ROW;
    const figure = `<text x="${xOf(ratio) + 6}" y="${y + 14}">${ratio < 10 ? ratio.toFixed(1) : Math.round(ratio)}×</text>`;
    return `<text x="${LABELS - 8}" y="${y + 14}" text-anchor="end">${label}</text><rect x="${LABELS}" y="${y}" width="${xOf(ratio) - LABELS}" height="18" fill="#0969da"/>${figure}`;
  });
  const title = 'Times faster than rg -n on the Linux tree, through MCP with every default';
  const parts = [
    `<title>${title}</title>`,
    '<rect width="100%" height="100%" fill="#fff"/>',
    `<text x="12" y="22" font-weight="bold">${title}</text>`,
    ...grid,
    ...rows,
  ];
  writeFileSync(
    file,
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${bottom + 28}" font-family="sans-serif" font-size="13" fill="#1f2328">\n${parts.join('\n')}\n</svg>\n`,
  );
}
