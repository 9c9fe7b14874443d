// The types of what native/module.cpp exports.
import type { HostInfo } from './types/engine.ts';
import type { Inspection } from './types/inspection.ts';
import type { Limits, Schedule, TimingWindow } from './types/options.ts';
import type {
  Decision,
  ItemHistory,
  LimitName,
  PromiseState,
  RunEnd,
  SourceRange,
  Span,
  State,
  StepQuery,
  TraceEvent,
} from './types/trace.ts';

export interface NativeRequest {
  /** An index into `hosts()`. */
  host: number;
  script: Uint8Array;
  html: Uint8Array;
  module: boolean | undefined;
  isPage: boolean | undefined;
  settings: string;
  seed: number;
  schedule: Schedule;
  limits: Limits;
  window: TimingWindow;
  askIntl(question: string): string;
  watchdog(operations: number, steps: number, time: number): LimitName | undefined;
}

export interface NativeEnd extends Pick<RunEnd, 'message' | 'range' | 'exitCode' | 'endless' | 'starved'> {
  /** `library` asks for the guest library `subject`, and another run. */
  reason: RunEnd['reason'] | 'library';
  subject?: string;
}

export interface NativeHint {
  code: string;
  subject: string;
  range?: SourceRange;
}

export interface NativeSummary {
  end: NativeEnd;
  hints: NativeHint[];
  pageText: string;
  module: boolean;
  misfit: boolean;
  schedule: Schedule;
  steps: number;
  items: number;
  duration: number;
  traceBytes: number;
}

export interface NativeOutput {
  bytes: Uint8Array;
  columns: Uint32Array;
  printers: Record<number, string>;
  ranges: Record<number, SourceRange | undefined>;
}

export interface NativeTrace {
  summary(): NativeSummary;
  output(): NativeOutput;
  placesUsed(): string[];
  stateAt(step: number, maxItems: number): State;
  events(from: number, to: number): TraceEvent[];
  findStep(from: number, direction: number, query: Required<StepQuery>): number | undefined;
  stepAtTime(time: number): number;
  item(id: number): ItemHistory;
  causesOf(step: number, max: number): ItemHistory[];
  promisesAt(step: number, max: number): PromiseState[];
  timeline(from: number, to: number, maxSpans: number): Span[];
  paintAt(step: number): string | undefined;
  decisions(): Decision[];
  delete(): void;
}

/** `js::Stack`. */
export interface NativeStack {
  bytes: number;
  callBytes: number;
  /** Calls the table's function `work` with `data`. The memory from `room` to `end` is for frames to pass through. */
  callOnNew(work: number, data: number, room: number, end: number): void;
}

export interface NativeCore {
  hosts(): HostInfo[];
  defaults(): { limits: Omit<Limits, 'realTime' | 'sourceBytes'>; window: TimingWindow };
  addLibrary(name: string, bytecode: ArrayBuffer): void;
  run(request: NativeRequest, everyChoice: boolean): NativeTrace;
  inspect(request: NativeRequest, step: number): Inspection;
}

export interface NativeSearch {
  /** Null if the schedule gave nothing new. */
  next(): NativeTrace | null;
  done(): boolean;
  complete(): boolean;
  runs(): number;
  delete(): void;
}

export interface NativeModule {
  Core: new (stack: NativeStack) => NativeCore;
  Search: new (core: NativeCore, request: NativeRequest) => NativeSearch;
}
