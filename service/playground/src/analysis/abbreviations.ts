// The standard library's types as people write them.

const INLINE_NAMESPACES = /(?<=\bstd::)(__cxx11|__1)::|\[abi:\w+\]/g;
const DEFAULT_ARGUMENT = /^std::(?:allocator|char_traits|default_delete|less|hash|equal_to)<(.*)>$/;
const TYPES_WITH_DEFAULTS =
  /std::(basic_\w+|vector|deque|(forward_)?list|(unordered_)?(multi)?(map|set)|unique_ptr)</g;
const OF_CHAR = /\bstd::basic_(string(?:_view|buf)?|\w*stream(?:buf)?|ios)<char>/g;

/** `std::vector<int, std::allocator<int>>` is `std::vector<int>`. */
export function abbreviated(demangled: string): string {
  let name = demangled.replace(INLINE_NAMESPACES, "");
  // From the last, so that each cut leaves the places of the earlier ones as they are.
  for (const { 0: head, index } of [...name.matchAll(TYPES_WITH_DEFAULTS)].reverse()) {
    const start = index + head.length;
    const { parts, end } = argumentsAt(name, start);
    while (parts.length > 1 && isDefault(parts)) parts.pop();
    name = name.slice(0, start) + parts.join(", ") + name.slice(end);
  }
  return name.replace(OF_CHAR, "std::$1");
}

function isDefault(parts: string[]): boolean {
  const [, of] = DEFAULT_ARGUMENT.exec(parts.at(-1) ?? "") ?? [];
  return of === parts[0] || of === `std::pair<${parts[0]} const, ${parts[1]}>`;
}

/** The template arguments that begin at `start`, and the place of their closing bracket. */
function argumentsAt(name: string, start: number): { parts: string[]; end: number } {
  const parts = [];
  let [depth, from, end] = [0, start, start];
  for (; end < name.length && (depth > 0 || name[end] !== ">"); end++) {
    const letter = name.charAt(end);
    depth += Number("<(".includes(letter)) - Number(">)".includes(letter));
    if (depth === 0 && name.startsWith(", ", end)) {
      parts.push(name.slice(from, end));
      from = end + 2;
    }
  }
  return { parts: [...parts, name.slice(from, end)], end };
}

/** Without its scopes and return type, which would fill a narrow place. */
export function unqualified(name: string): string {
  let [depth, start] = [0, 0];
  for (const { 0: token, index } of name.matchAll(/[<(>)]|::(?![<{])/g)) {
    if (token !== "::") depth = Math.max(0, depth + ("<(".includes(token) ? 1 : -1));
    else if (depth === 0) start = index;
  }
  return start ? `…${name.slice(start)}` : name;
}
