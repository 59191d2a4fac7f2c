import { price } from './price.js';

export class Cart {
  items: string[] = [];

  add(item: string): void {
    try {
      price(item);
      this.items.push(item);
    } catch {}
  }

  total(): number {
    return this.items.map(price).reduce((sum, cents) => sum + cents, 0);
  }
}

export async function checkOut(cart: Cart): Promise<number> {
  return cart.total();
}
