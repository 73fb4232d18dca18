export const REMARK_KINDS = ["passed", "missed", "analysis", "failure"] as const;
export type RemarkKind = (typeof REMARK_KINDS)[number];

export interface Remark {
  kind: RemarkKind;
  pass: string;
  name: string;
  function: string;
  args: { key: string; value: string; location?: Remark["location"] }[];
  location: { file: string; line: number; column: number } | null;
  message: string;
}

/** Equal remarks, joined with those that explain them. */
export interface Finding extends Omit<Remark, "name"> {
  /** In the source. For a header's code, it is where that was inlined. */
  line: number | null;
  reasons: string[];
  remedy: string | null;
  statistic: boolean;
  count: number;
}

export interface Comparison {
  gained: Finding[];
  lost: Finding[];
  function_bytes: Record<"a" | "b", Record<string, number> | null>;
}
