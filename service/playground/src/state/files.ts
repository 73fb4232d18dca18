import { send } from "../api/client";
import type { Session } from "./format";
import { openCode } from "./navigation";
import { session } from "./session";

const LARGEST_FILE_MIB = 16;
const BITCODE_MAGIC = [0x4243c0de, 0xdec0170b];

export async function openFile(file: File) {
  if (file.size > LARGEST_FILE_MIB << 20)
    throw new Error(`The editor takes ${LARGEST_FILE_MIB} MiB at most. Use \`irforge compile\`.`);
  const bytes = await file.arrayBuffer();
  const bitcode = file.size >= 4 && BITCODE_MAGIC.includes(new DataView(bytes).getUint32(0));
  const source = bitcode ? await disassemble(bytes) : new TextDecoder().decode(bytes);
  if (source.includes("\0")) throw new Error(`${file.name} is neither UTF-8 text nor bitcode.`);
  const language = bitcode ? "llvm" : languageOf(file.name);
  openCode(file.name, source, language);
}

function languageOf(name: string): Session["language"] {
  if (/\.[chi]$/.test(name)) return "c";
  return /\.(cc|cpp|cxx|C|hpp|hh|ii)$/.test(name) ? "c++" : "llvm";
}

async function disassemble(bitcode: ArrayBuffer): Promise<string> {
  const { toolchain } = session.peek().setup;
  const search = new URLSearchParams({ pipeline: "", ...(toolchain && { toolchain }) });
  return (await send(`v1/compile/ir?${search}`, bitcode)).text();
}
