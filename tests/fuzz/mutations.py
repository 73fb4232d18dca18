"""Seeded damage to modules. Most edits keep the text readable, so that they reach the passes."""

import re

_NUMBERS = [b"0", b"1", b"-1", b"2", b"7", b"64", b"255", b"65536", b"2147483647", b"4294967296"]
_KINDRED = [
    b"i1 i8 i16 i32 i64 i128 i7",
    b"half float double fp128",
    b"add sub mul udiv sdiv urem srem shl lshr ashr and or xor",
    b"fadd fsub fmul fdiv frem",
    b"eq ne ult ule ugt uge slt sle sgt sge",
    b"null undef poison zeroinitializer",
    b"true false undef poison",
    b"nsw nuw",
    b"zext sext",
    b"internal private weak linkonce_odr available_externally",
    b"unordered monotonic seq_cst",
]
_KIN = {word: group.split() for group in _KINDRED for word in group.split()}
_WORD = re.compile(rb"\b(?:%s)\b" % b"|".join(_KIN))
_NUMBER = re.compile(rb"(?<=[ (])-?\d+\b")
_NAME = re.compile(rb"[%@][\w.]+")
_OPERAND = re.compile(rb"(?<=[^ ] )%[\w.]+(?=[,)\n])")


def _replace(random, text, pattern, choices):
    if not (found := list(pattern.finditer(text))):
        return text
    match = random.choice(found)
    return text[: match.start()] + random.choice(choices(match)) + text[match.end() :]


def _number(random, text):
    return _replace(random, text, _NUMBER, lambda _: _NUMBERS)


def _word(random, text):
    return _replace(random, text, _WORD, lambda match: _KIN[match[0]])


def _word_everywhere(random, text):
    word = random.choice(_WORD.findall(text) or [b"i32"])
    return re.sub(rb"\b%s\b" % word, random.choice(_KIN[word]), text)


def _operand(random, text):
    return _replace(random, text, _OPERAND, lambda _: [b"undef", b"poison", b"zeroinitializer"])


def _name(random, text):
    def near(match):
        return _NAME.findall(text[max(0, match.start() - 200) : match.end()])

    return _replace(random, text, _NAME, near)


def _odd_name(random, text):
    name = random.choice(_NAME.findall(text) or [b"@f"])
    odd = random.choice([rb"\FF\FE", rb"a\0Ab", rb"\22", b"\xc3\xa9", rb"\01", b"x" * 5000])
    return re.sub(re.escape(name) + rb"(?![\w.])", lambda _: b'%c"%s"' % (name[0], odd), text)


def _lines(random, text):
    lines = text.split(b"\n")
    at = random.randrange(len(lines))
    pair = lines[at : at + 2]
    lines[at : at + 2] = random.choice([pair[1:], pair[::-1], pair[:1] + pair])
    return b"\n".join(lines)


def damage_bytes(random, data):
    at = random.randrange(len(data))
    return random.choices(
        [
            data[:at] + bytes([data[at] ^ 1 << random.randrange(8)]) + data[at + 1 :],
            data[:at] + random.randbytes(2) + data[at + 2 :],
            data[:at] + data[at + 4 :],
            data[: at + 1],
        ],
        [12, 4, 1, 1],
    )[0]


_EDITS = (_number, _word, _word_everywhere, _operand, _name, _odd_name, _lines, damage_bytes)


def damage_text(random, text):
    for edit in random.choices(_EDITS, [5, 3, 2, 5, 3, 2, 3, 1], k=random.choice([1, 1, 2, 3])):
        text = edit(random, text)
    return text
