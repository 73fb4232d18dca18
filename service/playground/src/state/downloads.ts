import { ask } from "../api/client";
import type { CompileResult, Emit } from "../api/types";
import { requestFor } from "./requests";
import { session } from "./session";

const EXTENSIONS = { ir: "ll", bitcode: "bc", asm: "s", object: "o" };

export async function download(kind: Emit) {
  const request = JSON.stringify({ ...requestFor(session.peek()), emit: [kind] });
  const output = (await ask<CompileResult>("v1/compile", request)).outputs[kind] ?? "";
  const binary = kind === "bitcode" || kind === "object";
  const content = binary ? Uint8Array.from(atob(output), (byte) => byte.charCodeAt(0)) : output;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content]));
  link.download = `output.${EXTENSIONS[kind]}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
