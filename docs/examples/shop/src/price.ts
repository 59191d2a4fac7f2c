export class PriceError extends Error {}

const CENTS: Record<string, number> = { tea: 450, mug: 1200 };

// TODO: read each price from the catalogue
export function price(item: string): number {
  const cents = CENTS[item];
  if (cents === undefined) throw new PriceError(`no price is listed for ${item}`);
  return cents;
}
