// Just enough of the WebAssembly binary format to write the network's inner loops as nested expressions.

export type Code = readonly number[];
export type WasmFunction = (...addresses: number[]) => void;

interface WasmRuntime {
  Memory: new (limits: { initial: number }) => WasmMemory;
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: { run: WasmFunction } };
}
export interface WasmMemory {
  readonly buffer: ArrayBuffer;
}

const PAGE_BYTES = 65536;
const I32 = 0x7f;
const V128 = 0x7b;
const SIMD = 0xfd;
const END = 0x0b;

function unsigned(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...unsigned(value >> 7)];
}

function sized(bytes: Code): number[] {
  return [...unsigned(bytes.length), ...bytes];
}

function name(text: string): number[] {
  return sized(Array.from(text, (letter) => letter.charCodeAt(0)));
}

export const get = (local: number): Code => [0x20, local];
export const set = (local: number, value: Code): Code => [...value, 0x21, local];
/** For 0 to 8191, as two bytes. */
export const constant = (value: number): Code => [0x41, (value & 0x7f) | 0x80, value >> 7];
export const add = (left: Code, right: Code): Code => [...left, ...right, 0x6a];
export const multiply = (left: Code, right: Code): Code => [...left, ...right, 0x6c];
export const loadInteger = (address: Code): Code => [...address, 0x28, 2, 0];

export const loadFour = (address: Code, offset: number): Code => [...address, SIMD, 0x00, 4, ...unsigned(offset)];
/** One float, in all four lanes. */
export const loadSpread = (address: Code, offset: number): Code => [...address, SIMD, 0x09, 2, ...unsigned(offset)];
export const addFour = (left: Code, right: Code): Code => [...left, ...right, SIMD, ...unsigned(0xe4)];
export const multiplyFour = (left: Code, right: Code): Code => [...left, ...right, SIMD, ...unsigned(0xe6)];
export const divideFour = (left: Code, right: Code): Code => [...left, ...right, SIMD, ...unsigned(0xe7)];
export const rootFour = (value: Code): Code => [...value, SIMD, ...unsigned(0xe3)];

export function storeFour(address: Code, offset: number, value: Code): Code {
  return [...address, ...value, SIMD, 0x0b, 4, ...unsigned(offset)];
}

/** `for (local = from; local < to; local += step) body` */
export function forRange(local: number, from: Code, to: Code, step: number, body: readonly Code[]): Code {
  const leaveWhenDone = [...get(local), ...to, 0x4f, 0x0d, 1];
  const repeat = [...set(local, add(get(local), constant(step))), 0x0c, 0];
  return [...set(local, from), 0x02, 0x40, 0x03, 0x40, ...leaveWhenDone, ...body.flat(), ...repeat, END, END];
}

export interface FunctionSource {
  /** Locals are numbered in this order: integer parameters, further integers, vectors. */
  readonly parameters: number;
  readonly integers: number;
  readonly vectors: number;
  readonly body: Code;
}

function runtime(): WasmRuntime {
  return (globalThis as unknown as { WebAssembly: WasmRuntime }).WebAssembly;
}

/** Throws where WebAssembly is missing. */
export function createMemory(bytes: number): WasmMemory {
  return new (runtime().Memory)({ initial: Math.ceil(bytes / PAGE_BYTES) });
}

/** Throws where WebAssembly or its vector instructions are missing or forbidden. */
export function compile({ parameters, integers, vectors, body }: FunctionSource, memory: WasmMemory): WasmFunction {
  const section = (id: number, entry: Code): Code => [id, ...sized([1, ...entry])];
  const bytes = Uint8Array.from([
    ...[0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    ...section(1, [0x60, ...sized(Array<number>(parameters).fill(I32)), 0]),
    ...section(2, [...name('host'), ...name('memory'), 2, 0, 1]),
    ...section(3, [0]),
    ...section(7, [...name('run'), 0, 0]),
    ...section(10, sized([2, integers, I32, vectors, V128, ...body, END])),
  ]);
  const { Instance, Module } = runtime();
  return new Instance(new Module(bytes), { host: { memory } }).exports.run;
}
