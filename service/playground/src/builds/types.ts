// The answers of /v1/builds and /v1/status.

export const OUTCOMES = {
  hit: "hit",
  back_end_reused: "back end reused",
  miss: "miss",
  local: "local",
  failed: "failed",
};
export type Outcome = keyof typeof OUTCOMES;

export interface BuildEvent {
  id: string;
  kind: "compile" | "link";
  file: string;
  start: number;
  seconds: number;
  seconds_queued: number;
  outcome: Outcome;
  reason: string;
  detail: string;
  remarks_file: string;
  remarks: { source: string; id: string }[];
}

export interface Summary {
  id: string;
  name: string;
  client: string;
  directory: string;
  start: number;
  end: number;
  events: number;
  outcomes: Partial<Record<Outcome, number>>;
  plain_links: number;
  seconds: number;
  seconds_queued: number;
  hit_rate: number | null;
}

export interface Reason {
  reason: string;
  count: number;
  seconds: number;
  file: string;
  detail: string;
}

export interface Build extends Summary {
  timeline: BuildEvent[];
  slowest: BuildEvent[];
  misses: Reason[];
  fallbacks: Reason[];
}

export interface FarmStatus {
  workers: { name: string; slots: number; running: number; toolchains: string[] }[];
  queues: { toolchain: string; build: string; priority: string; depth: number }[];
  running: number;
  queued_bytes: number;
  retained_bytes: number;
  stored_bytes: number;
  hit_rate: number | null;
  used_memory: number;
  max_memory: number;
  evicted_keys: number;
}
