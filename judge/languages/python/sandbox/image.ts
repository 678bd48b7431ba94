/** Python is started once, by the build. Its memory is then kept as a file: statics, bytecode, heap. */
import { heapSize, type Pointer, STACK_END } from '../../../wasm/machine.ts';
import { WRITABLE_START } from './build-facts.ts';
import { type CPython, STACK_START } from './machine.ts';

export function imageOf(machine: CPython, bytecodeEnd: Pointer): Uint8Array {
  const low = machine.bytes.subarray(WRITABLE_START, bytecodeEnd);
  const image = new Uint8Array(low.length + heapSize(machine));
  image.set(low);
  image.set(machine.bytes.subarray(STACK_END, STACK_END + heapSize(machine)), low.length);
  return image;
}

export function resumeFrom(machine: CPython, image: Uint8Array): void {
  const [start, end] = machine.statics;
  // The statics say how long the heap is.
  machine.bytes.set(image.subarray(0, end - start), start);
  const heapStart = image.length - heapSize(machine);
  machine.bytes.set(image.subarray(end - start, heapStart), end);
  machine.bytes.set(image.subarray(heapStart), STACK_END);
  machine.api.emscripten_stack_set_limits(STACK_END, STACK_START);
}
