"""The PIN, which is kept only as a salted hash."""

import hashlib
import os
import unicodedata

SHORTEST = 4

_ROUNDS = 10_000


def hashed(pin: str) -> str:
    salt = os.urandom(16)
    return f"{salt.hex()}:{_digest(pin, salt)}"


def matches(pin: str, stored: str) -> bool:
    salt, _, digest = stored.partition(":")
    return _digest(pin, bytes.fromhex(salt)) == digest


def _digest(pin: str, salt: bytes) -> str:
    typed = unicodedata.normalize("NFKC", pin).strip().encode(errors="replace")
    return hashlib.pbkdf2_hmac("sha256", typed, salt, _ROUNDS).hex()
