"""Short file names for long subjects."""

from _blake2 import blake2b  # hashlib would load OpenSSL.


def of(subject: object) -> str:
    return blake2b(ascii(subject).encode(), digest_size=12).hexdigest()
