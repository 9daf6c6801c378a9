"""Encrypts the files in a class folder with libsodium. Only this module loads that library."""

import unicodedata
from functools import lru_cache
from pathlib import Path

from nacl.exceptions import CryptoError
from nacl.pwhash import argon2id
from nacl.secret import SecretBox

from tenwise_class._class_file import Damaged
from tenwise_qt.api import UserError, tr

SALT_BYTES = 16

_MAGIC = b"tenwise-folder 1"
_CHECK_BYTES = 8
"""Derived along with the key, so that another passphrase is not taken for damage."""
_PASSES, _MEMORY = 3, 64 * 1024 * 1024


class WrongPassphrase(UserError):
    def __init__(self, path: Path) -> None:
        super().__init__(tr("The passphrase does not open “{name}”.").format(name=path.name))


def sealed(content: bytes, passphrase: str, salt: bytes) -> bytes:
    box, check = _key(passphrase, salt)
    return _MAGIC + salt + check + box.encrypt(content)


def opened(content: bytes, passphrase: str, path: Path) -> tuple[bytes, bytes]:
    """What was sealed, and the salt. Raises UserError."""
    check_at = len(_MAGIC) + SALT_BYTES
    box_at, salt = check_at + _CHECK_BYTES, content[len(_MAGIC) : check_at]
    if len(content) < box_at or not content.startswith(_MAGIC):
        raise Damaged(path)
    box, check = _key(passphrase, salt)
    if content[check_at:box_at] != check:
        raise WrongPassphrase(path)
    try:
        return box.decrypt(content[box_at:]), salt
    except CryptoError:
        raise Damaged(path) from None


@lru_cache(maxsize=64)
def _key(passphrase: str, salt: bytes) -> tuple[SecretBox, bytes]:
    """It is slow on purpose, so the computers of one folder settle on one salt."""
    typed = unicodedata.normalize("NFKC", passphrase).strip().encode(errors="replace")
    derived = argon2id.kdf(SecretBox.KEY_SIZE + _CHECK_BYTES, typed, salt, _PASSES, _MEMORY)
    return SecretBox(derived[: SecretBox.KEY_SIZE]), derived[SecretBox.KEY_SIZE :]
