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
