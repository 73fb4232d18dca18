// The service's messages name the fields of a request. The page has controls for those.

const CONTROLS: Record<string, string> = {
  language: "Language",
  clang_options: "clang",
  strip_optnone: "Strip optnone",
  pipeline: "Pipeline",
  target: "Target",
  triple: "Triple",
  cpu: "CPU",
  features: "Features",
  llvm_options: "LLVM options",
  toolchain: "Toolchain",
  asm: "Assembly",
  function: "Function",
  shrink: "Shrink",
  trials: "Trials",
};
const FIELD = /`(?:target\.)?(\w+)(?:\.\d+)?`/g;
/** These quote the user's own code. */
export const VERBATIM = ["source_error", "clang", "invalid_ir"];

export function inPageTerms(code: string, message: string): string {
  if (VERBATIM.includes(code)) return message;
  return message.replace(FIELD, (written, field: string) =>
    Object.hasOwn(CONTROLS, field) ? `“${CONTROLS[field]}”` : written,
  );
}
