"""A small source that a search of a few trials makes smaller."""

import uuid

TRIALS = 8
_FUNCTION = """
void fill(char *, int);
int sum{0}(int n) {{
  char a[200], b[200];
  int x, y;
  fill(a, n), fill(b, {0}), fill((char *)&x, 4), fill((char *)&y, 4);
  for (int i = 0; i < n; i++) x += a[i] * b[i];
  fill((char *)&x, y), fill((char *)&y, x);
  return x + y;
}}
"""


def fresh_source(functions=2):
    """No cache has seen it, nor any of its trials."""
    text = "".join(map(_FUNCTION.format, range(functions)))
    return f'const char mark[] = "{uuid.uuid4()}";{text}'


def slow_source():
    """Its search goes on for many rounds, so a test has time to cancel it."""
    return fresh_source(150)
