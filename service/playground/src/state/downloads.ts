import { ask } from "../api/client";
import type { CompileResult, Emit } from "../api/types";
import { message } from "./messages";
import { requestFor } from "./requests";
import { session } from "./session";

const EXTENSIONS = { ir: "ll", bitcode: "bc", asm: "s", object: "o", recipe: "recipe.json" };

/** Never the source's own name, which the user would be asked to overwrite. */
function nameFor(kind: keyof typeof EXTENSIONS, fileName: string): string {
  const stem = fileName.replace(/\.[^.]*$/, "") || "output";
  const name = `${stem}.${EXTENSIONS[kind]}`;
  return name === fileName ? `${stem}.opt.${EXTENSIONS[kind]}` : name;
}

export async function download(kind: Emit) {
  const { fileName } = session.peek();
  const request = JSON.stringify({ ...requestFor(session.peek()), emit: [kind] });
  const controller = new AbortController();
  const progress = {
    text: `Compiling ${nameFor(kind, fileName)}…`,
    cancel: () => controller.abort(),
  };
  message.value = progress;
  try {
    const { outputs } = await ask<CompileResult>("v1/compile", request, controller.signal);
    saveOutput(kind, outputs[kind] ?? "", fileName);
  } catch (error) {
    if (!controller.signal.aborted) throw error;
  } finally {
    if (message.peek() === progress) message.value = null;
  }
}

/** `output` is as a result holds it, and `fileName` is the source's. */
export function saveOutput(kind: keyof typeof EXTENSIONS, output: string, fileName: string) {
  const binary = kind === "bitcode" || kind === "object";
  const content = binary ? Uint8Array.from(atob(output), (byte) => byte.charCodeAt(0)) : output;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content]));
  link.download = nameFor(kind, fileName);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
