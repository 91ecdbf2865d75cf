import { syncBuiltinESMExports } from "node:module";

/** Replaces properties of globals and of Node's modules, and puts them back afterwards. */
export class Patches {
  readonly #undo: (() => void)[] = [];

  set(target: object, values: Record<string, unknown>) {
    for (const [name, value] of Object.entries(values)) {
      this.define(target, name, { value, writable: true });
    }
  }

  define(target: object, name: string, descriptor: PropertyDescriptor) {
    const original = Object.getOwnPropertyDescriptor(target, name);
    Object.defineProperty(target, name, { ...descriptor, configurable: true });
    this.onRestore(() =>
      original
        ? Object.defineProperty(target, name, original)
        : Reflect.deleteProperty(target, name),
    );
  }

  onRestore(undo: () => void) {
    this.#undo.push(undo);
  }

  restore() {
    for (const undo of this.#undo.splice(0).reverse()) undo();
    syncBuiltinESMExports();
  }
}
