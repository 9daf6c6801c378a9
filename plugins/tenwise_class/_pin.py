"""The PIN, which is kept only as a salted hash."""

import hmac
import os
import unicodedata

SHORTEST = 4

_ROUNDS = 10_000


def hashed(pin: str) -> str:
    salt = os.urandom(16)
    return f"{salt.hex()}:{_pbkdf2(pin, salt).hex()}"


def matches(pin: str, stored: str) -> bool:
    salt, _, digest = stored.partition(":")
    return _pbkdf2(pin, bytes.fromhex(salt)).hex() == digest


def _pbkdf2(pin: str, salt: bytes) -> bytes:
    """PBKDF2-HMAC-SHA256. That of hashlib needs OpenSSL, which the installers leave out."""
    key = unicodedata.normalize("NFKC", pin).strip().encode(errors="replace")
    block, total = salt + (1).to_bytes(4), 0
    for _ in range(_ROUNDS):
        block = hmac.digest(key, block, "sha256")
        total ^= int.from_bytes(block)
    return total.to_bytes(len(block))
